"""What the page needs to say things in the words of players, in any language."""

from plyboard.apps.web.wording.guides import guide

__all__ = ["guide"]
