"""The rules of Go, as functions on a `State` whose sets of points are integers."""
