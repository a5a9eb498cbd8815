"""The player that judges by `Weights`: `easy`, and all levels where the networks do not apply."""
