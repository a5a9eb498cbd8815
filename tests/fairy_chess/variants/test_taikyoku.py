"""Taikyoku shogi against a brute force that reads the data and shares nothing with the engine."""

import json
import random
import subprocess
import sys
from collections import Counter
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import plyboard
from plyboard.fairy_chess import FairyChessPosition, Variant
from plyboard.rules.library import state_of
from tests.fairy_chess.helpers import play, wander
from tests.moves import refusal, texts

DATA = json.loads(files("plyboard.fairy_chess.variants").joinpath("taikyoku.json").read_bytes())
PIECES = DATA["pieces"]
FILES = [*"abcdefghijklmnopqrstuvwxyz", *("a" + letter for letter in "abcdefghij")]
AROUND = list(DATA["directions"].values())
LETTERS = [code for code, piece in PIECES.items() if piece["count"]]
LETTERS += ["+" + code for code in LETTERS if PIECES[code]["promotes_to"]]
SPECIAL = ("leap_slide", "hook", "hop3", "range_capture", "lion", "igui")


def kind(letter):
    return PIECES[PIECES[letter[1:]]["promotes_to"] if letter[0] == "+" else letter]


def name(square):
    return f"{FILES[square[0]]}{square[1] + 1}"


def fen(board, turn="b"):
    """`board` maps (file, rank) to a colour and a letter."""
    rows = ([board.get((x, y), ("1",)) for x in range(36)] for y in reversed(range(36)))
    return "/".join(",".join(map("".join, row)) for row in rows) + f" {turn}"


def squares_of(position):
    board = {}
    for y, row in enumerate(reversed(position.to_text().split()[0].split("/"))):
        cells = [
            c for cell in row.split(",") for c in ([""] * int(cell) if cell.isdigit() else [cell])
        ]
        board |= {(x, y): (cell[0], cell[1:]) for x, cell in enumerate(cells) if cell}
    return board


def ends_of(board, origin):
    """Each way that a piece can move, as its last square and the squares that it empties."""
    colour, letter = board[origin]
    piece, sign = kind(letter), 1 if colour == "b" else -1

    def line(start, step, length=35):
        far = [
            (start[0] + n * sign * step[0], start[1] + n * sign * step[1])
            for n in range(1, length + 1)
        ]
        return [(x, y) for x, y in far if 0 <= x < 36 and 0 <= y < 36]

    def may_end(square):
        return square not in board or board[square][0] != colour

    def slide(squares, passing=0):
        return [
            s
            for n, s in enumerate(squares)
            if may_end(s) and sum(t in board for t in squares[:n]) <= passing
        ]

    def steps(key):
        return [DATA["directions"][way] for way in piece.get(key, ())]

    plain = []
    for way, length in piece.get("slide", {}).items():
        plain += slide(line(origin, DATA["directions"][way], length))
    for leap in piece.get("leap", ()):
        plain += slide(line(origin, leap, 1))
    for dx, dy, more in piece.get("leap_slide", ()):
        far = max(abs(dx), abs(dy))
        plain += slide(line(origin, (dx // far, dy // far))[far - 1 : far + more])
    for dx, dy in steps("hook"):
        plain += (straight := slide(line(origin, (dx, dy))))
        for corner in set(straight) - set(board):
            plain += slide(line(corner, (dy, -dx))) + slide(line(corner, (-dy, dx)))
    for step in steps("hop3"):
        plain += slide(line(origin, step), passing=3)
    if piece.get("lion"):
        near = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]
        plain += [end for step in near for end in slide(line(origin, step, 1))]
    found = {(end, frozenset({end} & set(board))) for end in plain}
    for step in steps("range_capture"):
        squares = line(origin, step)
        for n, end in enumerate(squares, 1):
            taken = frozenset(squares[:n]).intersection(board)
            if may_end(end) and all(
                kind(board[s][1]).get("rank", 0) < piece["rank"] for s in taken
            ):
                found.add((end, taken))
    if piece.get("lion") or piece.get("igui"):
        for first in (s for step in AROUND for s in slide(line(origin, step, 1))):
            seconds = [s for step in AROUND for s in slide(line(first, step, 1))]
            for end in [origin, *seconds * piece.get("lion", False)]:
                found.add((end, frozenset({first, end} & set(board) - {origin})))
    return found


def brute_force(board, origin):
    """The moves of a piece as (last square, captured squares, whether it promotes)."""
    colour, letter = board[origin]
    can = letter[0] != "+" and PIECES[letter]["promotes_to"]
    return {
        (end, taken, promotes)
        for end, taken in ends_of(board, origin)
        for promotes in (False, True)
        if not promotes or (can and (end[1] >= 25 if colour == "b" else end[1] <= 10))
    }


def engine_moves(position, origin):
    """The same of the engine's moves, with the captures read off the boards before and after."""
    found, before = [], state_of(position).board
    for move in position.legal_moves():
        if move.origin == f"{35 - origin[1]}|{origin[0]}":
            after = state_of(position.after(move)).board
            rows = [r for r in range(36) if before[36 * r :][:36] != after[36 * r :][:36]]
            changed = [
                (x, r)
                for r in rows
                for x in range(36)
                if "\0" != before[36 * r + x] != after[36 * r + x]
            ]
            row, col = map(int, move.target.split("|"))
            taken = frozenset((x, 35 - r) for x, r in changed) - {origin}
            found.append(((col, 35 - row), taken, bool(move.promotion)))
    return found


def compare(position, board, origin):
    assert Counter(engine_moves(position, origin)) == Counter(brute_force(board, origin)), (
        f"{board[origin]} on {name(origin)}"
    )


def scattered(rng, letters, crowd):
    """Both kings, pieces of every rank about them, and the pieces under test, of one colour."""
    colour = rng.choice("bw")
    squares = rng.sample([(x, y) for x in range(36) for y in range(36)], crowd + len(letters) + 2)
    others = [*["P"] * 30, "GG", "VG", "AG", "CP"]
    board = {square: (rng.choice("bw"), rng.choice(others)) for square in squares}
    board |= {squares[-1]: ("b", "K"), squares[-2]: ("w", "K")}
    board |= {square: (colour, letter) for square, letter in zip(squares, letters, strict=False)}
    position = FairyChessPosition.from_text(fen(board, colour), variant="taikyoku")
    return position, board, squares[: len(letters)]


@pytest.mark.parametrize("first", range(0, len(LETTERS), 50))
def test_every_kind_moves_as_the_data_says(first):
    position, board, origins = scattered(random.Random(first), LETTERS[first : first + 50], 170)
    for origin in origins:
        compare(position, board, origin)


@pytest.mark.parametrize("way", SPECIAL)
@pytest.mark.parametrize("crowd", [250, 800])
def test_each_special_way_of_moving(way, crowd):
    letters = [letter for letter in LETTERS if way in kind(letter)]
    position, board, origins = scattered(random.Random(crowd), (letters * 8)[:12], crowd)
    for origin in origins:
        compare(position, board, origin)


def test_the_start_has_402_pieces_a_side_turned_about():
    board = squares_of(play("taikyoku").position)
    assert Counter(letter for colour, letter in board.values() if colour == "b") == {
        code: piece["count"] for code, piece in PIECES.items() if piece["count"]
    }
    assert len(board) == 804
    assert [board[x, 0][1] for x in range(36)] == DATA["start_rows"][0].split()
    assert all(board[35 - x, 35 - y][1] == letter for (x, y), (_, letter) in board.items())
    assert len({kind(letter)["name"] for letter in LETTERS}) == 301


def test_a_game_lists_as_many_moves_as_the_brute_force():
    for number, position in enumerate(wander(play("taikyoku"), 1, 42)):
        if number in (0, 41):
            board = squares_of(position)
            own = [square for square in board if board[square][0] == position.turn[0]]
            moves = position.legal_moves()
            assert len(moves) == sum(len(brute_force(board, square)) for square in own)
            for move in moves[::7]:
                assert position.parse_move(position.format_move(move)) == move
                assert position.parse_move(str(move)) == move


def small(*pieces):
    board = {(0, 0): ("b", "K"), (35, 35): ("w", "K")}
    board |= {(x, y): (text[0], text[1:]) for text, x, y in pieces}
    return play("taikyoku", fen({square: cell for square, cell in board.items() if cell[1]}))


def test_a_lion_captures_twice_or_without_moving_or_passes():
    game = small(("bL", 4, 4), ("wP", 4, 5), ("wD", 5, 6))
    assert game.play("e5e6f7").text == "Le5xe6xf7"
    assert game.captures["black"] == ("pawn", "dog")
    game.undo()
    assert game.play(("e5", "e6", "e5")).text == "Le5xe6-e5"
    assert (game.piece_at("e5").name, game.piece_at("e6")) == ("lion", None)
    game.undo()
    assert game.play("Le5-e5").details.kind == "pass"


def test_a_range_capture_takes_friends_and_stops_short_of_its_equal():
    game = small(("bFLG", 3, 1), ("bP", 3, 2), ("wD", 3, 4), ("wAG", 3, 7))
    assert refusal(game, "d2d8").reason == "blocked"
    assert game.play("d2d7").details.captured_pieces == ("pawn", "dog")


def test_promotion_is_optional_and_happens_once():
    game = small(("bP", 2, 34), ("b+P", 6, 30))
    assert texts(game.legal_moves("c35")) == ["c35c36", "c35c36+"]
    assert not any(move.promotion for move in game.legal_moves("g31"))
    assert game.piece_at("g31").name == "gold general"


def test_the_game_is_won_by_taking_every_royal_piece():
    game = small(("bHM", 35, 20), ("w+DE", 30, 35))
    game.play("aj21aj36")
    assert not game.status().is_over
    game.play("ae36af36")
    game.play("aj36af36")
    assert (game.status().winner, game.status().reason) == ("black", "royals-captured")


def test_the_computer_takes_a_free_piece_or_the_last_royal_one():
    assert str(small(("bL", 4, 4), ("wD", 5, 6)).best_move("easy", seed=1)) == "e5f7"
    game = small(("bHM", 9, 9), ("wGG", 9, 12))
    game.play(game.best_move("easy", seed=1))
    assert game.status().winner == "black"


def test_a_file_named_x_is_not_taken_for_a_capture():
    game = small(("bHM", 0, 4), ("wP", 23, 4))
    assert game.play("a5x5").text == "HMa5xx5"


def test_each_piece_has_its_name_as_a_tooltip():
    picture = ElementTree.fromstring(play("taikyoku").svg())
    titles = {
        each.get("data-item"): each[0].text for each in picture.iter() if each.get("data-item")
    }
    assert (len(titles), titles["35|17"], titles["0|17"]) == (
        804,
        "black king",
        "white crown prince",
    )


def test_it_cannot_be_saved_under_another_name():
    with pytest.raises(plyboard.OptionError, match="by its name alone"):
        Variant.named("taikyoku").replace(name="mine")


def test_no_other_variant_loads_it():
    script = "import plyboard, sys; plyboard.new('fairy_chess').view(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "plyboard.fairy_chess.game" in modules
    assert {"plyboard.fairy_chess.variants.taikyoku", "plyboard.chess"}.isdisjoint(modules)
