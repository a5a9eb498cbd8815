"""The computer player of any variant."""
