"""A state of match-3 as text and as a picture, which can play out the last swap."""
