"""The tables of a server."""

import gzip

import pytest

import plyboard
from plyboard.apps.web import lobby as lobbies


def test_a_file_that_unpacks_hugely_is_refused():
    bomb = gzip.compress(b"1. e4 {" + b"x" * 1_000_000 + b"} *\n") * 400
    with pytest.raises(plyboard.ParseError, match="limit"):
        lobbies.Lobby().open(bomb, "a.pgn.gz")


def test_the_number_of_games_is_bounded(monkeypatch):
    monkeypatch.setattr(lobbies, "MAX_TABLES", 2)
    lobby = lobbies.Lobby()
    first, second = (lobby.new({"game": "chess"})["table"] for _ in range(2))
    lobby.table(first)
    lobby.new({"game": "chess"})
    lobby.table(first)
    with pytest.raises(plyboard.OptionError, match="no longer"):
        lobby.table(second)


def test_an_engine_that_it_was_started_with_can_be_seated(program):
    lobby = lobbies.Lobby([spec := f"uci:{program('stockfish')}"])
    assert spec in lobby.setup({"game": "chess"})["computers"]
    table = lobby.new({"game": "chess", "players": {"white": spec}, "seconds": 0.01})["table"]
    assert lobby.table(table).handle({"type": "think", "version": 0})["view"]["turn"] == "black"


def test_a_game_tells_its_set_up_and_exports_all_its_moves():
    lobby = lobbies.Lobby()
    table = lobby.new({"game": "chess", "players": {"black": "easy"}, "seconds": 2})
    about = lobby.about(table)
    assert (about["computers"], about["seconds"], about["number"]) == ({"black": "easy"}, 2, None)
    lobby.table(table["table"]).handle({"type": "play", "move": "e4", "version": 0})
    file = lobby.export({**table, "format": "pgn", "at": 0})
    assert (file["name"], file["text"].split()[-3:]) == ("chess.pgn", ["1.", "e4", "*"])


def test_a_record_exports_whole_in_its_own_format_and_one_line_in_another():
    lobby = lobbies.Lobby()
    first = lobby.open(b'[White "A"]\n\n1. c4 *\n\n[White "B"]\n\n1. e4 (1. d4 d5) *\n', "two.pgn")
    table = lobby.turn_to({**first, "number": 2})
    about = lobby.about(table)
    assert (about["computers"], about["number"], about["titles"]) == (None, 2, ["1 · A", "2 · B"])
    _, variation = lobby.table(table["table"]).handle({"type": "show"})["branches"]
    request = {**table, "at": variation["at"]}
    assert "d4 d5" in lobby.export({**request, "format": "pgn"})["text"].partition("e4")[2]
    saved = plyboard.load(lobby.export({**request, "format": "json"})["text"])
    assert saved.movetext() == "1. d4 d5"
