"""How the build fails."""


class BuildError(Exception):
    """The site cannot be built. The message says what to correct."""
