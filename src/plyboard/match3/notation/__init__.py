"""States and swaps as text, what a swap did, and the words of refusals."""
