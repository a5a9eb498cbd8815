"""The text of a position that is being set up."""
