"""What the tests of records share. PGN stands in for every format."""

import io

import plyboard

ANNOTATED = """[Event "Café \\"Zürich\\""]
[White "Lékó"]
[Annotator "A"]

{Opening words} 1. e4 $1 {[%clk 0:03:00] Best.} e5 (1... c5!? {Sharp} 2. Nf3 (2. c3 d5) 2... d6)
({Or} 1... e6) 2. Nf3 ; to the line's end }
% an escape line
Nc6 3. Bb5 -- 4. Bxc6 1-0
"""


def read(text, **options):
    return list(
        plyboard.read(io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text), **options)
    )


def outline(record):
    return [
        (n.move, n.comment, n.comment_before, n.nags, len(n.children)) for n in record.root.walk()
    ]
