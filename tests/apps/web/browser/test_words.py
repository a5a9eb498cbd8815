"""What the board says: choices, news, refusals, guides, and other languages."""

import io
import json
from dataclasses import dataclass, replace

import pytest
from playwright.sync_api import expect

import plyboard
from plyboard import BoardHost, FrozenBoard, IllegalMoveError, Status

JAPANESE = "board.lang = 'ja'"


@dataclass(frozen=True)
class Queue(plyboard.Position):
    """Its seats are named like the interface's keys, and like what every JavaScript object has."""

    players = ("first", "last", "you", "constructor")
    turn: str = "first"

    def legal_moves(self):
        return ["0|0", "explode"]

    def after(self, move):
        if move == "explode":
            raise KeyError("<b>fuse</b>")
        return replace(self, turn=self.players[self.players.index(self.turn) - 1])

    def parse_move(self, text):
        if text == "jump":
            raise IllegalMoveError("first may not jump the last fence at 0|1", "no-jumping")
        return super().parse_move(text)

    def status(self):
        return Status()

    def to_board(self):
        return FrozenBoard(2, 2)


class QueueGame(plyboard.Game):
    """Wait <i>your</i>
    turn.

    Then:
    - stand
    - shuffle
      along
    """

    name = "queue"

    def __init__(self):
        super().__init__(Queue())


def played(name, moves="", **options):
    game = plyboard.new(name, **options)
    for move in moves.split():
        game.play(move)
    return game


def click(sitter, game, squares):
    sitter.click(*map(game.position.from_square, squares.split()))


def type_move(sitter, move):
    sitter.board.evaluate("(board, move) => board.play(move)", move)


def says(sitter, part, text):
    expect(sitter.board.locator(part)).to_have_text(text)


def test_choices_are_words_and_pictures(embed):
    sitter = embed(BoardHost(game := played("shogi", "c3c4 g7g6")))
    says(sitter, ".status", "Sente to play")
    click(sitter, game, "b2")
    says(sitter, ".notice", "Sente Bishop on b2")
    click(sitter, game, "h8")
    expect(sitter.board.locator(".chooser svg text")).to_have_text(["角", "馬"])
    sitter.board.get_by_role("button", name="Promote", exact=True).click()
    assert sitter.last_text() == "Bxh8+"

    sitter = embed(BoardHost(game := played("chess_football")))
    click(sitter, game, "E6 E4")
    says(sitter, ".chooser .main", ["Move", "Pass"])

    sitter = embed(BoardHost(game := played("chess", start="7k/P7/8/8/8/8/8/K7 w - - 0 1")))
    click(sitter, game, "a7 a8")
    says(sitter, ".chooser .pictured", ["Queen", "Rook", "Bishop", "Knight"])
    sitter.board.get_by_role("button", name="Rook").click()
    says(sitter, ".status", "Black to play · Check!")


@pytest.mark.parametrize(
    ("script", "notice", "last"),
    [
        ("", "White doubled the stakes.", "Concede backgammon"),
        (JAPANESE, "白がダブルしました。", "バックギャモン負け"),
    ],
)
def test_a_double_is_announced_and_the_ways_to_give_up_fit(embed, script, notice, last):
    start = "white=24:2,13:13 black=24:2,13:13"
    game = played("backgammon", "double", start=start, points=5, cube=True, gammons=True)
    sitter = embed(BoardHost(game), script)
    says(sitter, ".notice", notice)
    says(sitter, ".actions button >> nth=3", last)
    overflows = """row => {
        row.style.width = "340px";
        return [...row.children].map(
            (b) => b.scrollWidth > b.clientWidth || b.scrollHeight > b.clientHeight);
    }"""
    assert sitter.board.locator(".actions").evaluate(overflows) == [False] * 4


def test_endings_and_turns_are_in_players_words(embed):
    puzzle = played("match3", "2|2-2|3", start=["ygrb", "borg", "rrbr", "goyp"], seed=1, target=30)
    sitter = embed(BoardHost(puzzle))
    says(sitter, ".status", "You won · Target reached")
    expect(sitter.board.locator(".reading")).to_contain_text("Blue (2, 2) ↔ Red")
    says(embed(BoardHost(played("backgammon", chance="manual"))), ".status", "The dice are due")

    [record] = plyboard.read(io.StringIO("(;SZ[5]RE[W+R];B[cc];W[bb])"))
    sitter = embed(BoardHost(record))
    sitter.board.evaluate("board => board.goTo(2)")
    says(sitter, ".status", "White won · Resignation")


def test_a_refusal_is_a_sentence_with_the_seats_by_their_names(embed):
    sitter = embed(BoardHost(game := played("xiangqi")))
    says(sitter, ".seat .name", ["Red", "Black"])
    click(sitter, game, "a1 a6")
    says(sitter, ".notice", "The chariot on a1 is blocked on its way to a6.")
    type_move(sitter, "a10a9")
    expect(sitter.board.locator(".notice")).to_contain_text(
        "The chariot on a10 is not Red's. Nearest legal moves: "
    )


@pytest.mark.crashes
def test_a_users_game_keeps_its_own_names_and_words(embed):
    sitter = embed(BoardHost(QueueGame()))
    says(sitter, ".seat .name", ["First", "Last", "You", "Constructor"])
    type_move(sitter, "jump")
    expect(sitter.board.locator(".notice")).to_contain_text("First may not jump the last fence")
    sitter.click("1|1")
    expect(sitter.board.locator(".notice.error")).not_to_contain_text("|")

    sitter.board.get_by_role("button", name="How to play").click()
    says(sitter, ".guide p >> nth=0", "Wait <i>your</i> turn.")
    says(sitter, ".guide li", ["stand", "shuffle along"])
    sitter.page.keyboard.press("Escape")

    sitter = embed(BoardHost(QueueGame()), JAPANESE)
    type_move(sitter, "jump")
    says(sitter, ".notice", "その操作はここではできません。")
    type_move(sitter, "explode")
    expect(sitter.board.locator(".notice")).to_contain_text("KeyError: '<b>fuse</b>'")


@pytest.mark.parametrize(
    ("game", "squares", "notice"),
    [
        (played("chess_football", "A2-A5"), "A5 A6", "そのルークはこの手番ですでに動いています。"),
        (played("four_player_chess", variant="teams"), "e2", "赤のポーン（e2）"),
        (played("go", "C3 pass", size=5), "C3", "そこにはすでに石があります。"),
        (played("minishogi"), "e1", "先手の飛車（e1）"),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_the_japanese_board_is_japanese_throughout(embed, game, squares, notice):
    sitter = embed(BoardHost(game), JAPANESE)
    click(sitter, game, squares)
    says(sitter, ".notice", notice)
    sitter.press("guide")
    english = """table => {
        const texts = [...table.querySelectorAll(":not(style)")].flatMap((each) => [
            ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name)),
            ...[...each.childNodes].map((node) => node.nodeValue),
        ]);
        return [...new Set(texts.join(" ").match(/[A-Za-z]{3,}/g))];
    }"""
    assert set(sitter.board.locator(".table").evaluate(english)) <= {"Tab", "Enter", "Escape"}


def test_a_page_replaces_words_and_adds_a_language(embed):
    strings = {
        "de": {
            "undo": "Zurück",
            "hint": "Tipp",
            "seat-white": "Weiß",
            "status-to-play": "{player} am Zug",
            "refusal-blocked": "Der Weg nach {target} ist versperrt.",
            "guide-chess": "# Ziel\nSetze matt.",
        },
        "de-AT": {"hint": "Ezzes"},
        "en": {"refusal-wrong-movement": "No {piece} goes there."},
    }
    game = played("chess")
    sitter = embed(BoardHost(game), f"board.lang = 'de-AT'; board.strings = {json.dumps(strings)}")
    says(sitter, ".general button", ["Zurück", "Redo", "Ezzes"])
    says(sitter, ".status", "Weiß am Zug")
    click(sitter, game, "a1 a4")
    says(sitter, ".notice", "Der Weg nach a4 ist versperrt.")
    sitter.press("guide")
    says(sitter, ".guide > *", ["Ziel", "Setze matt."])
    sitter.page.keyboard.press("Escape")

    sitter.board.evaluate("board => { board.lang = 'en' }")
    click(sitter, game, "b1 b4")
    says(sitter, ".notice", "No knight goes there.")
