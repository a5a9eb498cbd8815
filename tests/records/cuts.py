"""Cutting a file short at every byte, to find a loss that the reader does not speak of."""

from itertools import accumulate

from plyboard import ParseError
from tests.records.helpers import outline, read


def silent_cuts(games, **options):
    """The starts of a file that lose something, and yet read with no error and no warning.

    The file is the texts of some clean games, joined. A cut between two of them loses nothing
    that a reader could know of. A test holds each start that is returned against its format's own
    rule of what is complete.
    """
    data = "".join(games).encode()
    whole = _read_in_silence(data, options)
    assert whole is not None, "the whole file must be clean"
    assert len(whole) == len(games)
    starts = [0, *accumulate(len(game.encode()) for game in games)]
    found = []
    for length in range(len(data)):
        begun = sum(1 for start in starts if data[start:length].strip())
        if _read_in_silence(data[:length], options) not in (None, whole[:begun]):
            found.append(data[:length].decode(errors="replace"))
    return found


def _read_in_silence(data, options):
    """All that a file's records hold, or `None` if the reader raises or warns."""
    try:
        records = read(data, **options)
        contents = [(each.game().position, each.tags, outline(each)) for each in records]
    except ParseError:
        return None
    return None if any(each.warnings for each in records) else contents
