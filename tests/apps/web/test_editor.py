"""Setting positions up and pasting them, through the editor's routes."""

import json
import random
import re
from dataclasses import dataclass, replace

import pytest

import plyboard
from plyboard import FrozenBoard, Game, Item, Position, Status
from plyboard.apps.web import editor
from plyboard.apps.web.editor.pasting import MAX_PASTED
from plyboard.apps.web.lobby import Lobby

KINDS = [
    (name, variant)
    for name, entry in plyboard.games().items()
    for variant in entry.variants or [None]
    if variant != "taikyoku"  # It is slow to draw, and has a test of its own.
]
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
TSUME = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
OPENING = "white=24:2,13:5,8:3,6:5 black=24:2,13:5,8:3,6:5 bar=0,0 reserve=0,0 off=0,0"
XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
WORDS = (plyboard.BoardHost.assets / "page/editor-words.js").read_text(encoding="utf-8")


def ask(route, lobby=None, **request):
    answer = editor.routes(lobby or Lobby())[f"/api/private/editor/{route}"]
    return json.loads(json.dumps(answer(json.loads(json.dumps(request)))))


class Editor:
    """A page's part: it hands the sheet back with each edit."""

    def __init__(self, game, **options):
        self.view = ask("open", game=game, options=options)
        self.coord = self.game().from_square

    def __getitem__(self, key):
        return self.view[key]

    def edit(self, kind, **edit):
        reply = ask("edit", sheet=self["sheet"], edit={"type": kind, **edit})
        self.view = {"palette": self["palette"], "refusal": None} | reply
        return self

    def place(self, piece, *squares):
        names = [f"{each['owner'] or ''} {each['name']}".strip() for each in self["palette"]]
        for square in squares:
            self.edit("place", piece=names.index(piece), target=self.coord(square))
        return self

    def move(self, origin, target):
        return self.edit("move", origin=self.coord(origin), target=self.coord(target))

    def set(self, key, value):
        return self.edit("field", key=key, value=value)

    def field(self, key):
        return next(field for field in self["fields"] if field["key"] == key)

    def game(self):
        return plyboard.new(self["game"], **self["options"])


def variant_options(variant):
    return {"variant": variant} if variant else {}


@pytest.mark.parametrize(("name", "variant"), KINDS)
def test_every_game_is_set_up_as_it_is_drawn(name, variant):
    page = Editor(name, **variant_options(variant))
    start, first = page["text"], page.game()
    assert editor.can_set_up(first)
    assert all(re.search("<(use|circle|path|rect)", each["picture"]) for each in page["palette"])
    assert page.edit("turn", turn=page["turn"])["text"] == start
    assert page.game().board == first.board
    luck, squares = random.Random(1), list(page["standing"]) or ["0|0"]
    offered = [number for number, each in enumerate(page["palette"]) if each["is_offered"]]
    page.edit("clear").edit("place", piece=luck.choice(offered), target=luck.choice(squares))
    assert page["picture"].startswith("<svg")
    assert (page["options"] is None) == (page["problem"] is not None)
    if problem := page["problem"]:
        assert WORDS.count(f'"editor-why-{problem["reason"]}"') == 2
    for field in page["fields"]:
        assert re.search(f'"editor-(field|group)-{field["name"].split()[0]}"', WORDS)


def test_taikyoku_has_a_picture_of_every_piece():
    view = ask("open", game="taikyoku")
    assert len(view["standing"]) == 804
    assert all("<text" in piece["picture"] for piece in view["palette"])


def test_a_chess_position_is_drawn_before_it_is_legal():
    page = Editor("chess").edit("clear").place("white king", "e1").place("white rook", "h1")
    assert page["text"] == "8/8/8/8/8/8/8/4K2R w - - 0 1"
    assert (page["options"], page["problem"]["message"]) == (None, "black has no king")
    assert re.findall(r'data-item="(.*?)"', page["picture"]) == ["7|4", "7|7"]
    assert page.set("white queenside", True)["refusal"]["reason"] == "bad-value"
    page.place("black king", "e8").set("white kingside", True)
    assert page.game().play("O-O").text == "O-O"
    assert page.move("h1", "g1")["text"] == "4k3/8/8/8/8/8/8/4K1R1 w - - 0 1"


@pytest.mark.parametrize(
    ("name", "variant", "fen"),
    [
        ("chess", "standard", "4k3/8/8/3pP3/8/8/8/4K3 w - {} 3 20"),
        ("fairy_chess", "atomic", "4k3/8/8/3pP3/8/8/8/4K3 w - {} 3 20"),
    ],
)
def test_en_passant_is_offered_only_where_a_pawn_could_take(name, variant, fen):
    page = Editor(name, variant=variant).edit("text", text=fen.format("-"))
    assert page.field("en-passant")["choices"] == ["", "d6"]
    assert page.set("en-passant", "d6")["text"] == fen.format("d6")
    assert not page.edit("turn", turn="black").field("en-passant")["is_open"]


def test_chess960_castles_with_rooks_on_any_file():
    page = Editor("chess", variant="chess960")
    page.edit("text", text="1rk5/8/8/8/8/8/8/1RK4R w Hb - 0 1").place("white pawn", "a2")
    assert page["text"] == "1rk5/8/8/8/8/8/P7/1RK4R w Kq - 0 1"
    assert not page.field("black kingside")["is_open"]


@pytest.mark.parametrize(
    ("name", "text", "reason", "squares"),
    [
        ("chess", "4k3/8/8/8/8/8/8/K3K3 w", "many-kings", ["a1", "e1"]),
        ("chess", "P3k3/8/8/8/8/8/8/4K3 w", "cannot-stand", ["a8"]),
        ("chess", "4k3/8/8/8/8/8/8/K3R3 w", "waits-in-check", ["e8"]),
        ("chess", "7k/6Q1/6K1/8/8/8/8/8 b", "over", []),
        ("shogi", "P3k4/9/9/9/9/9/9/9/4K4 b - 1", "cannot-stand", ["a9"]),
        ("shogi", "4k4/4G4/9/9/9/9/9/9/4K4 b P 1", "waits-in-check", ["e9"]),
        ("xiangqi", "k8/9/9/9/9/9/9/9/9/4K4 w", "cannot-stand", ["a10"]),
        ("horde", "4k3/8/8/8/8/8/8/4K3 w", "plays-kingless", ["e1"]),
        ("racing-kings", "8/8/8/8/8/8/k7/r6K w", "forbidden-check", ["h1"]),
        ("chess_football", "9/4k4/9/9/9/9/4K4/9/9/9/9/9 w E6", "cannot-stand", ["E6"]),
        ("chess_football", "9/9/9/9/9/9/9/9/9/9/4K4/9 w E6", "no-king", []),
    ],
)
def test_a_typed_position_that_cannot_be_used_says_why(name, text, reason, squares):
    page = Editor(name).edit("text", text=text)
    assert (page["refusal"], page["options"], page["problem"]["reason"]) == (None, None, reason)
    assert page["problem"]["squares"] == [page.coord(square) for square in squares]
    assert WORDS.count(f'"editor-why-{reason}"') == 2


def test_shogi_has_hands_and_promoted_pieces():
    page = Editor("shogi").edit("clear").place("black king", "5a").place("white tokin", "5c")
    page.edit("count", key="white hand G", by=1).set("black hand P", 17)
    assert page["text"] == "4k4/9/4+P4/9/9/9/9/9/9 b G17p 1"
    assert page.edit("count", key="white hand R", by=-1)["refusal"]["reason"] == "bad-value"
    (game := page.game()).play("G*5b")
    assert game.status().reason == "checkmate"


def test_checkers_stand_on_the_dark_squares():
    page = Editor("checkers").edit("clear").place("white king", "46").place("black man", "5")
    assert page.edit("turn", turn="black")["text"] == "B:WK46:B5"
    refusal = page.place("white man", "0|0")["refusal"]
    assert (refusal["reason"], refusal["squares"]) == ("unused-square", ["0|0"])


def test_go_keeps_its_rules_and_takes_the_size_of_a_text():
    page = Editor("go", size=9, komi=0.5, handicap=2).edit("text", text="wb1/3/3 w")
    page.place("black stone", "0|2").set("white prisoners", 4)
    assert page["text"] == "wbb/3/3 w - 0 4 play"
    assert (page.game().options["komi"], len(page.view["standing"])) == (0.5, 3)


def test_backgammon_checkers_come_from_the_tray_and_go_back():
    page = Editor("backgammon", points=7, cube=True)
    assert page["other_texts"]["GNU ID"].startswith("4HPwATDgc/ABMA:")
    assert page.place("white checker", "5")["refusal"]["reason"] == "no-checker-left"
    assert page.move("24", "19")["refusal"]["reason"] == "held-point"
    page.move("24", "0|12").move("6", "off").edit("remove", origin=page.coord("6"))
    assert page.set("die 1", "2")["problem"]["reason"] == "some-dice"
    page.move("off", "5").set("die 2", "5").set("cube", "2").set("cube-owner", "black")
    assert page["text"] == (
        "white=24:1,13:5,8:3,6:3,5:1 black=24:2,13:5,8:3,6:5 bar=1,0 reserve=0,0 off=1,0 "
        "dice=52 cube=2,black points=7 rules=cube,crawford"
    )
    assert page.game().position.dice == (5, 2)
    assert page.set("white score", 7)["problem"]["reason"] == "bad-score"
    assert page.edit("restart")["text"] == f"{OPENING} points=7 rules=cube,crawford"


def test_a_checker_that_leaves_the_bar_leaves_the_reserve():
    page = Editor("backgammon", variant="tabula").move("bar", "20")
    assert "bar=0,0 reserve=14,15" in page["text"]
    assert "bar=1,0 reserve=14,15" in page.move("20", "bar")["text"]


def test_the_ball_goes_with_its_holder_and_stays_on_the_pitch():
    page = Editor("chess_football").move("E6", "A6")
    assert page.game().position.holder == Item("queen", "white")
    assert page.place("ball", "I6").game().position.holder is None
    assert page.edit("remove", origin=page.coord("I6"))["refusal"]["reason"] == "ball-stays"


def test_match3_needs_a_full_board_with_a_swap():
    page = Editor("match3", rows=3, cols=3).edit("text", text="rrg/gbr/by?")
    assert page["problem"]["squares"] == ["2|2"]
    assert page.place("blue", "2|2").move("0|2", "2|1").game().position.kinds() == [
        ["red", "red", "yellow"],
        ["green", "blue", "red"],
        ["blue", "green", "blue"],
    ]
    page.edit("text", text="roy/gbp/ro?").place("yellow", "2|2")
    assert page["problem"]["reason"] == "no-swap"


def test_four_players_need_their_kings_unless_they_are_out():
    page = Editor("four_player_chess", variant="ffa").edit("clear")
    page.place("red king", "h1").place("yellow king", "g14").place("red rook", "k1")
    assert page.set("red score", 12).game().position.points["red"] == 12
    assert page.place("blue pawn", "b7")["problem"]["player"] == "blue"


def test_a_table_is_opened_with_all_that_its_text_says():
    lobby, game = Lobby(), plyboard.new("go", start="1bw1/bw1w/1bw1/4 b")
    game.play("C3")
    view = ask("open", lobby, **lobby.open(game.to_json().encode(), "ko.json"))
    assert plyboard.new("go", **view["options"]).position.ko_point == "1|1"


@dataclass(frozen=True)
class Marks(Position[str]):
    players = ("x", "o")
    turn: str = "x"
    marks: str = "...."

    @classmethod
    def from_board(cls, board, *, turn):
        marks = "".join(board[at].owner if board[at] else "." for at in board)
        if marks.count("x") > 2:
            raise ValueError("x has <b>too many</b> marks")
        return cls(turn, marks)

    def to_text(self):
        return f"{self.marks}!{self.turn}"

    def legal_moves(self):
        return [f"0|{col}" for col, mark in enumerate(self.marks) if mark == "."]

    def after(self, move):
        col = int(move[-1])
        marks = self.marks[:col] + self.turn + self.marks[col + 1 :]
        return replace(self, turn="o" if self.turn == "x" else "x", marks=marks)

    def status(self):
        return Status() if "." in self.marks else Status("draw")

    def to_board(self):
        marked = [(col, mark) for col, mark in enumerate(self.marks) if mark != "."]
        return FrozenBoard(1, 4, items={f"0|{col}": Item("mark", mark) for col, mark in marked})


class MarksGame(Game[Marks]):
    name = "marks"

    def __init__(self, *, start="....!x"):
        marks, turn = start.split("!")
        super().__init__(Marks(turn, marks), start=start)


class FixedGame(Game[Marks]):
    name = "fixed"

    def __init__(self):
        super().__init__(Marks())


@pytest.mark.usefixtures("registry")
def test_a_users_game_is_served_through_from_board():
    plyboard.register(MarksGame)
    plyboard.register(FixedGame)
    page = Editor("marks").place("x mark", "0|0", "0|1").edit("turn", turn="o")
    assert page.game().position == Marks("o", "xx..")
    assert page.place("x mark", "0|2")["problem"]["message"] == "x has <b>too many</b> marks"
    assert page["picture"].count("data-item") == 3
    assert [each["game"] for each in ask("identify", text=" xo..!x\n")["choices"]] == ["marks"]
    assert not editor.can_set_up(FixedGame())
    with pytest.raises(plyboard.OptionError, match="fixed cannot"):
        ask("open", game="fixed")


@pytest.mark.parametrize(
    "damage",
    [
        {"pieces": {"9|9": 0}},
        {"pieces": {"0|0": 99}},
        {"pieces": {"0|0": 0}, "heights": {"0|0": 10**9}},
        {"pieces": []},
        {"turn": "chance"},
    ],
)
def test_a_damaged_sheet_is_refused(damage):
    sheet = Editor("backgammon").edit("clear")["sheet"]
    with pytest.raises(plyboard.PlyboardError):
        ask("edit", sheet=sheet | {"draft": sheet["draft"] | damage}, edit={"type": "show"})


@pytest.mark.parametrize(
    ("text", "kind", "start"),
    [
        (f"\ufeff  {AFTER_E4}\u200b\r\n", "standard", AFTER_E4),
        (f'FEN: "{AFTER_E4.replace(" ", chr(160))}"', "standard", AFTER_E4),
        (AFTER_E4.replace("/", "/\n"), "standard", AFTER_E4),
        (f"```\n{AFTER_E4[:30]}\n{AFTER_E4[30:]}\n```", "standard", AFTER_E4),
        (f"https://lichess.org/editor/{AFTER_E4.replace(' ', '_')}?a=b", "standard", AFTER_E4),
        ("4k3/8/8/8/8/8/8/R3K3", "standard", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
        (f"position sfen {TSUME}", "shogi", TSUME),
        ("3k5/9/9/9/9/9/9/9/4H4/4K4 r", "xiangqi", "3k5/9/9/9/9/9/9/9/4N4/4K4 w - - 0 1"),
        ("W: W31, 32, K46 :B1,2.", "international", "W:W31,32,K46:B1,2"),
        ("4HPwATDgc/ABMA", "backgammon", OPENING),
        (
            " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n      Match ID   : cAkqAAAAAAAA\n +-13-",
            "backgammon",
            f"{OPENING} dice=42",
        ),
        (f"{XGID}\n\nX:Player 1   O:Player 2", "backgammon", f"{OPENING} dice=52"),
        ("wb1/3/3 w", "go", "wb1/3/3 w - 0 0 play"),
        (AFTER_E4.replace("- 0", "- 2+3 0"), "three-check", AFTER_E4.replace("- 0", "- 2+3 0")),
        ("4PC", "ffa", "R-0,0,0,0-1,1,1,1"),
        ("9/4k4/9/9/9/9/4Q4/9/9/9/4K4/9 w E6", "chess_football", "9/4k4/9/9/9/9/4Q4/9/9/9/4K4/9"),
        ("rrg/gbr/byb", "match3", "rrg/gbr/byb"),
    ],
)
def test_a_pasted_position_is_known_by_its_text(text, kind, start):
    first = ask("identify", text=text)["choices"][0]
    assert (first["variant"] or first["game"]) == kind
    assert first["options"]["start"].startswith(start)
    assert plyboard.new(first["game"], **first["options"]).legal_moves()


def test_the_game_in_view_comes_first_and_the_others_are_offered():
    lobby = Lobby()
    table = lobby.new({"game": "atomic"})
    variants = [
        each["variant"] for each in ask("identify", lobby, text=AFTER_E4, **table)["choices"]
    ]
    assert variants[:3] == ["atomic", "standard", "chess960"]
    assert variants.count("atomic") == 1


def test_a_pasted_position_without_a_king_can_be_mended():
    first, *others = ask("identify", text="8/8/8/8/8/8/p7/4K3 w - - 0 1")["choices"]
    assert (first["game"], first["options"], first["problem"]["reason"]) == (
        "chess",
        None,
        "no-king",
    )
    assert "antichess" in [each["variant"] for each in others]
    assert len(ask("open", sheet=first["sheet"])["standing"]) == 2


@pytest.mark.parametrize(
    ("text", "family", "words"),
    [
        (AFTER_E4.replace("4P3", "4P4"), "chess", "has 9 squares"),
        (AFTER_E4.replace("/8/8", "/8"), "chess", "7 ranks"),
        (AFTER_E4.replace("- 0 1", "d3 0 1"), "chess", "en passant"),
        (TSUME.replace("4P4", "4Z4"), "shogi", "'Z'"),
        ("W:W31,32,77:B1,2", "checkers", "'77'"),
        (XGID.replace("-b-", "-c-"), "backgammon", "16 checkers"),
        ("4HPwATDgc/ABM", "backgammon", "14"),
        ('[White "A"]\n\n1. e4 e5 2. Ke3', None, "Ke3"),
        ("19/19/19/3b15/19/19/19/19/19/19/19/19/19/19/19/3x15/19/19/19 b", "go", "'x'"),
        ("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABN w", "xiangqi", "has 8"),
        ("hello", None, ""),
        ("Dear Sir, how are you today?", None, ""),
    ],
)
def test_a_text_that_nothing_reads_gets_the_likeliest_error(text, family, words):
    reply = ask("identify", text=text)
    assert (reply["choices"], reply["problem"].get("family")) == ([], family)
    assert words in reply["problem"]["message"]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("chess", "pgn"),
        ("chess", "json"),
        ("checkers", "pdn"),
        ("go", "sgf"),
        ("backgammon", "mat"),
        ("shogi", "kif"),
        ("shogi", "csa"),
        ("xiangqi", "pgn"),
        ("teams", "pgn4"),
    ],
)
def test_a_pasted_record_is_opened(name, form):
    lobby, game = Lobby(), plyboard.new(name)
    for seed in range(3):
        game.play(game.best_move("random", seed=seed))
    text = "\n\n" + plyboard.Record.from_game(game, form).to_text().replace("\n", "\r\n") + " \n"
    (choice,) = ask("identify", lobby, text=text)["choices"]
    assert choice["record"] == {"format": form, "are_several": False}
    assert lobby.table(ask("open-record", lobby, text=text)["table"]).game_at().name == game.name


def test_several_games_or_lines_of_epd_are_records():
    for text in ('[Event "A"]\n\n1. e4 *\n\n[Event "B"]\n\n1. d4 *', f"{AFTER_E4}\n{AFTER_E4}"):
        (choice,) = ask("identify", text=text)["choices"]
        assert choice["record"]["are_several"]


def test_pasted_text_is_not_decoded_again():
    lobby = Lobby()
    table = ask("open-record", lobby, text="(;CA[Shift_JIS]SZ[9]PB[本因坊];B[cc])")["table"]
    assert "本因坊" in lobby.table(table).export("sgf", None)


def test_pasted_text_is_bounded():
    with pytest.raises(plyboard.ParseError, match="open it as a file"):
        ask("identify", text=" " * (MAX_PASTED + 1))
