"""The computer player: an evaluation, and a search that uses it."""
