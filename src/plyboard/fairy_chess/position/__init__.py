"""The public faces of a state and of a definition, which check their arguments."""
