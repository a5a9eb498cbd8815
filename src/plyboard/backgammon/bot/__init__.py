"""The computer player: what a board is worth, with and without the cube, and the choice of move."""
