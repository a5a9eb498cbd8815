"""What becomes of an exception that a user's game raises while a page is being answered."""

import logging

_LOG = logging.getLogger("plyboard")


def report(error: Exception) -> str:
    """Log an exception with its traceback, and return the text that the page shows of it."""
    _LOG.error("a game behind the page raised an exception", exc_info=error)
    return f"{type(error).__name__}: {error}"
