"""The rules of match-3, as functions on a board of letters and on the `State` around it."""
