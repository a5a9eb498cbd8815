"""A state of any variant as text and as a picture."""
