"""Small records, and what the tests of both formats ask of them."""

import io

import plyboard
from plyboard import Record

MATCH = """\
; [Site "Café de la Régence"]
; [Player 1 "Ada Lovelace"]

 3 point match

 Game 1
 Ada : 0                        Bo Li : 0
  1)                             14: 24/20 24/23
  2) 33: 8/5*(2) 6/3(2)          53: Cannot Move
  3)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Ada : 1                        Bo Li : 0
  1) 65: 24/13                    Doubles => 2
; A bold cube.
  2)  Takes                      21: ????
  3)  Wins 2 point and the match
  4)
"""

HEAD = "sugoroku 1\nvariant backgammon\npoints 5\ncube on\n"
UNFINISHED = "# (The match is unfinished.)\n"
# The seed 1 throws 4 1, then 4 6, 6 2, 4 5 and 3 6.
GAME = """\
game 1
open 4 1
white 41: 24/23 13/9
black 46: 24/18 13/9
white 62: 24/18 13/11
black doubles
white drops
result black drop single 1
game 2
open 4 5
"""


def read(text, **options):
    source = io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text)
    (record,) = plyboard.read(source, **options)
    return record


def written(game, name):
    return Record.from_game(game, name).to_text()


def outline(game):
    return [(each.winner, each.how, each.points, each.turns) for each in game.results]
