"""What a host says of the moves of a game or a record."""

from dataclasses import dataclass

import pytest

import plyboard
from plyboard import Record
from tests.apps.web.study.readers import Reader, record_of

MATCH = """3 point match
Game 1
Ada : 0                            Bo : 0
  1) 31: 8/5 6/5                   42: 8/4 6/4
  2)  Doubles => 2                  Takes
  3) 65: 24/13                      Doubles => 4
  4)  Drops                         Wins 2 points
Game 2
Ada : 0                            Bo : 2
  1)                               21: 13/11 6/5
"""


def played(name, moves, **options):
    game = plyboard.new(name, **options)
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("name", "options", "moves", "numbers", "seats"),
    [
        ("chess", {}, "e4 e5 Nf3", [1, 1, 2], [0, 1, 0]),
        ("chess", {"start": "4k3/8/8/8/8/8/8/R3K3 b - - 0 40"}, "Kd7 Ra2", [40, 41], [1, 0]),
        ("four_player_chess", {}, "h3 c7 g12 l8 g3", [1, 1, 1, 1, 2], [0, 1, 2, 3, 0]),
        ("go", {"size": 9, "handicap": 2}, "E5 D4 pass", [1, 2, 3], [1, 0, 1]),
        ("shogi", {}, "c3c4 g7g6 h3h4", [1, 2, 3], [0, 1, 0]),
        ("shogi", {"start": "4k4/9/9/9/9/9/9/9/4K4 w G 58"}, "e9e8 e1e2", [58, 59], [1, 0]),
        ("chess_football", {}, "F3-G4 A2-A8 end A11-A10", [1, 1, 1, 1], [0, 0, 0, 1]),
    ],
)
def test_moves_are_numbered_as_their_players_do(name, options, moves, numbers, seats):
    game = played(name, moves, **options)
    for shown in game, Record.from_game(game), Record.from_game(game, "json"):
        assert [turn[:2] for turn in Reader(shown).turns()] == list(
            zip(numbers, seats, strict=True)
        )


def test_a_match_keeps_each_roll_and_cube_with_its_turn_and_tells_its_games_apart():
    record = record_of(MATCH, "mat")
    for shown in record, record.game():
        reader = Reader(shown)
        texts = ["double", "take", "65", "24/18/13"]
        assert reader.turns()[4:8] == [(2, 0, text) for text in texts]
        assert [turn[:2] for turn in reader.turns()[8:]] == [(2, 1), (2, 1), (1, 1), (1, 1)]
        assert [each["round"] for each in reader.moves] == [1] * 10 + [2] * 2
        assert reader.moves[9]["round_end"]["winners"] == ["black"]
    ended = Reader(record).go_to("drop")
    assert (ended["status"]["winners"], ended["can_move"]) == (["black"], False)


def test_a_records_places_are_those_of_walk_and_its_list_is_sent_once():
    record = record_of("{Start} 1. e4! {[%clk 0:03:00] Best} e5 (1... c5 $5 $14 2. c3) 2. Nf3 *")
    reader = Reader(record)
    assert reader.reply["record"]["comment"] == "Start"
    texts = {each["at"]: each["label"]["text"] for each in reader.moves}
    assert texts == {at: node.move for at, node in enumerate(record.root.walk()) if at}
    e4, _, _, c5, c3 = reader.moves
    assert (e4["glyph"], e4["comment"], c5["glyph"], c5["assessment"]) == ("!", "Best", "!?", "⩲")
    assert (c5["parent"], c5["opens_variation"], "opens_variation" in c3) == (1, True, False)
    assert {"moves", "record"}.isdisjoint(reader.go_to("c3"))


def test_an_sgf_record_is_in_words_with_its_markup_and_clocks():
    reader = Reader(
        record_of(
            "(;GM[1]FF[4]CA[UTF-8]SZ[9]PB[Ada]BR[3d]PW[Bo]KM[6.5]TM[600]RE[W+R]"
            ";B[ee]BL[590]BM[2]LB[cc:Zed];W[gg]WL[570];B[cg]BL[555])",
            "sgf",
        )
    )
    tags = [each.get("player") or each["key"] for each in reader.reply["record"]["tags"]]
    assert tags == ["black", "white", "result", "size", "komi", "time-control"]
    assert reader.reply["player_names"] == {"black": "Ada (3d)", "white": "Bo"}
    assert (reader.moves[0]["label"]["text"], reader.moves[0]["glyph"]) == ("E5", "??")
    first = reader.go_to("E5")
    assert [first["clocks"][seat]["remaining"] for seat in ("black", "white")] == [590, 600]
    assert "Zed" in first["svg"]
    assert "Zed" not in reader.go_to("G3")["svg"]


@pytest.mark.parametrize(
    ("text", "format_name", "winner", "reason"),
    [
        ("1. e4 (1. d4) e5 0-1", "pgn", "black", "resignation"),
        ("(;SZ[9]RE[B+3.5];B[ee](;W[];B[])(;W[cc]))", "sgf", "black", "score"),
        ("手合割：平手\n1 ７六歩(77)\n2 投了\n", "kif", "white", "resignation"),
    ],
)
def test_the_end_of_the_main_line_has_the_records_result(text, format_name, winner, reason):
    reader = Reader(record_of(text, format_name))
    end = 0
    for each in reader.moves:
        if each["parent"] == end and "opens_variation" not in each:
            end = each["at"]
    statuses = {each["at"]: reader.send("show", at=each["at"])["status"] for each in reader.moves}
    assert (statuses[end]["winners"], statuses[end]["reason"]) == ([winner], reason)
    assert [at for at, status in statuses.items() if status["is_over"]] == [end]


def test_a_bad_move_is_told_where_it_is_and_the_rest_can_be_read():
    reader = Reader(record_of("1. e4 e5\n2. Ke3 (2. Nf3) Nc6 {Later} 1-0"))
    _, _, bad, later, _ = reader.moves
    assert bad["fault"].startswith("line 2: game 1: Ke3 is illegal")
    assert (later["comment"], later["is_unplayable"], "fault" in later) == ("Later", True, False)
    reply = reader.go_to("Nc6")
    assert (reply["error"]["message"], reply["view"]["plies"]) == (bad["fault"], 2)
    assert reader.send("play", move="Nf3")["error"]["reason"] == "bad-record"
    assert reader.go_to("Nf3")["can_move"]


def test_a_records_warnings_are_passed_on():
    record = record_of("1. e4 e5 3. Bc4 *")
    assert Reader(record).reply["record"]["warnings"] == list(record.warnings) != []


@dataclass(frozen=True)
class Gamble(plyboard.Position[str]):
    """The player to move throws a die, and goes on unless it shows a 1."""

    players = ("ann", "bob")
    thrower: int = 0
    is_rolling: bool = False

    @property
    def turn(self):
        return plyboard.CHANCE if self.is_rolling else self.players[self.thrower]

    def legal_moves(self):
        return list("123456") if self.is_rolling else ["roll"]

    def after(self, move):
        return Gamble(1 - self.thrower if move == "1" else self.thrower, move == "roll")

    def status(self):
        return plyboard.Status()

    def to_board(self):
        return plyboard.FrozenBoard(1, 1)


class GambleGame(plyboard.Game[Gamble]):
    name = "gamble"

    def __init__(self, *, chance="manual"):
        super().__init__(Gamble(), chance=chance)


def test_a_roll_that_ends_a_turn_is_listed_under_the_player_who_threw(registry):
    game = plyboard.register(GambleGame)()
    for die in "6115":
        game.play("roll")
        game.play(die)
    for shown in game, Record.from_game(game):
        rolls = [turn for turn in Reader(shown).turns() if turn[2] != "roll"]
        assert rolls == [(1, 0, "6"), (1, 0, "1"), (1, 1, "1"), (2, 0, "5")]
