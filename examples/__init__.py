"""Programs built on the public API of plyboard alone, written to be read."""
