"""What happens to PGN, PDN and PGN4 on the way to a reader: it is pasted, retyped or cut."""

import re
import textwrap

from plyboard import ParseError
from tests.records.helpers import outline, read

_MAIL = (
    "From: Ada <ada@example.org>\nSubject: 1. e4 e5\nDate: Mon, 1 Jan 2024 10:30\n\nHi Bo,\n\n"
    "here it is (with notes; {sorry :-)\n\n"
)
SURROUNDINGS = {
    "title": lambda text: f"Ada - Bo, Wijk aan Zee 1999, 1-0\n\n{text}",
    "title with no blank line": lambda text: f"My best game\n{text}",
    "numbered title": lambda text: f"1. Ada against Bo\n{text}",
    "title with moves": lambda text: f"Ruy Lopez: 1. e4 e5 2. Nf3 Nc6 3. Bb5\n{text}",
    "date": lambda text: f"2024.01.05\n==========\n{text}",
    "heading": lambda text: f"# 第1局\n\n[Game 1]\n\n{text}",
    "mail": lambda text: f"{_MAIL}{text}\nWas Qg7 so bad?\n\n-- \nAda\n",
    "signature": lambda text: f"{text}\n-- \nAda\n",
    "last word": lambda text: f"{text}Thanks, Ada\n",
    "quoted mail": lambda text: f"Ada wrote:\n{textwrap.indent(text, '> > ', bool)}\nWell done!\n",
    "fence": lambda text: f"```pgn\n{text}```\n",
    "forum": lambda text: f"Look at this: [pgn]{text.strip()}[/pgn] Nice, no?\n",
    "forum quote": lambda text: f'[quote="Ada"]\n[code]\n{text}[/code]\n[/quote]\n',
    "web page": lambda text: f'<pre class="game">{text.strip()}</pre>\n',
}
RETYPED = {
    "curly quotes": lambda text: re.sub(r'"(.*)"', r"“\1”", text),
    "low quotes": lambda text: re.sub(r'"(.*)"', r"„\1“", text),
    "no-break spaces": lambda text: re.sub(r' (?=")|(?<=[\d.]) ', "\xa0", text),
    "dashes": lambda text: text.replace("-", "–"),
}


def contents(records):
    """All that some records hold."""
    return [(each.format, each.tags, outline(each), each.game().position) for each in records]


def cuts_that_spoil_the_next(first, second, joint, **options):
    """The starts of one game after which a second game is not read whole, and by itself.

    A first game that is cut after its first tag is left out where the second follows at once with
    the same tag, since those two lines are also how one tag of two lines is saved.
    """
    expected = contents(read(second, **options))
    first_tag = first.partition("\n")[0]
    spoilt = []
    for end in range(1, len(first)):
        start = first[:end] + joint
        if start in (first_tag, f"{first_tag}\n"):
            continue
        _, *others = read(start + second, **options)
        try:
            if contents(others) != expected:
                spoilt.append(start)
        except ParseError:
            spoilt.append(start)
    return spoilt
