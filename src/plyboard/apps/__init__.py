"""The ways in, one folder each. What several of them need lies below them, in `shared`."""
