"""Books in the arena."""

import io

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import Book, OptionError

LINES = {("e2e4", "e7e5", "g1f3"), ("d2d4", "d7d5", "c2c4")}
GAMES = "1. e4 e5 2. Nf3 * 1. d4 d5 2. c4 *"


def first_moves(result, count=3):
    return [tuple(game.save["moves"][:count]) for game in result.games]


def test_a_book_opens_each_round(tmp_path):
    (path := tmp_path / "book.pgn").write_text(GAMES)
    terms = {"games": 12, "max_plies": 6}
    result = plyboard.match("chess", "random", "random", book=path, workers=2, **terms)
    openings = first_moves(result)
    assert (set(openings), openings[::2]) == (LINES, openings[1::2])
    assert result == plyboard.match(
        "chess", "random", "random", book=Book(path), workers=1, **terms
    )
    short = plyboard.match("chess", "random", "random", book=path, opening_plies=1, **terms)
    assert set(first_moves(short, 1)) == {("e2e4",), ("d2d4",)}
    assert not set(first_moves(short)) & LINES


def test_a_log_belongs_to_its_book(tmp_path):
    def play(text):
        book = text and Book(io.StringIO(text))
        return plyboard.match(
            "chess", "random", "random", games=1, max_plies=4, book=book, log=tmp_path / "log"
        )

    assert play(GAMES) == play(GAMES)
    for other in ("1. a3 *", None):
        with pytest.raises(OptionError, match="another match"):
            play(other)
    with pytest.raises(OptionError, match="no move for the start"):
        play("(;B[aa])")


def test_a_book_supplies_a_players_first_moves():
    player = Book(io.StringIO("1. h4 *")).player("easy")
    terms = {"games": 4, "max_plies": 4}
    result = plyboard.match("chess", player, "random", workers=2, **terms)
    assert first_moves(result, 1)[::2] == [("h2h4",)] * 2
    assert result == plyboard.match("chess", player, "random", workers=1, **terms)
    assert "easy with a book" in str(result)
    game = plyboard.new("chess")
    assert game.play(player(game)).text == "h4"
    assert player(game) in game.legal_moves()


def test_a_board_seats_a_player_with_a_book():
    game = plyboard.new("chess")
    host = plyboard.BoardHost(game, players={"white": Book(io.StringIO("1. h4 *")).player("easy")})
    host.handle({"type": "think", "version": 0})
    assert game.movetext() == "1. h4"


class BookwormGame(TicTacToeGame):
    def __init__(self, *, book="none"):
        plyboard.Game.__init__(self, TicTacToeGame().position, book=book)


def test_a_games_own_option_keeps_its_name():
    result = plyboard.match(BookwormGame, "random", "random", games=1, book="Dune")
    assert result.games[0].save["options"] == {"book": "Dune"}


def test_a_book_opens_a_game_whose_notation_has_other_squares():
    game = plyboard.new("xiangqi")
    game.play("b3b4")  # Read as ICCS, this would start on an empty square.
    book = Book([plyboard.Record.from_game(game, "json")])
    terms = {"games": 1, "max_plies": 1, "workers": 1, "notation": "iccs"}
    result = plyboard.match("xiangqi", "random", "random", book=book, **terms)
    assert first_moves(result) == [("b3b4",)]
