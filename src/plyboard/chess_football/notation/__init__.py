"""States and moves as text and as JSON, what a move did, and the words of refusals."""
