"""The rules of chess-football, as functions on a `State`."""
