"""The rules of the checkers, the dice, the cube and the score, as functions on a `State`."""
