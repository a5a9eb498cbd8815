"""The computer player: two ways to score a board, the choice of a play, and the cube."""
