"""The rules of any variant, as functions on a `State`. Four-player chess builds on them too."""
