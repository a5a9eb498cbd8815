"""The rules of every variant, as functions on a `State` of bitboards."""
