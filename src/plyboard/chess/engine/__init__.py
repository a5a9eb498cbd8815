"""The FIDE rules, and those of Chess960, as functions on a `State` of bitboards."""
