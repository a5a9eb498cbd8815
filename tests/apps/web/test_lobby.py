"""The tables of a server."""

import gzip

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.web import lobby as lobbies
from plyboard.apps.web.lobby import tables
from plyboard.fairy_chess import Variant


def test_a_file_that_unpacks_hugely_is_refused():
    bomb = gzip.compress(b"1. e4 {" + b"x" * 1_000_000 + b"} *\n") * 400
    with pytest.raises(plyboard.ParseError, match="limit"):
        lobbies.Lobby().open(bomb, "a.pgn.gz")


def test_the_number_of_games_is_bounded(monkeypatch):
    monkeypatch.setattr(tables, "MAX_TABLES", 2)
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


def test_a_record_can_be_analysed_by_an_engine_that_plays_its_game(program):
    lobby = lobbies.Lobby([spec := f"uci:{program('stockfish')}"])
    for text, name, judges in ((b"1. e4 *", "a.pgn", [spec]), (b"(;SZ[9];B[aa])", "a.sgf", [])):
        assert (
            lobby.table(lobby.open(text, name)["table"]).handle({"type": "show"})["judges"]
            == judges
        )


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
    _, variation, _ = lobby.table(table["table"]).handle({"type": "show"})["moves"]
    request = {**table, "at": variation["at"]}
    assert "d4 d5" in lobby.export({**request, "format": "pgn"})["text"].partition("e4")[2]
    saved = plyboard.load(lobby.export({**request, "format": "json"})["text"])
    assert saved.movetext() == "1. d4 d5"


def test_shogi_and_xiangqi_have_cards_unless_a_user_has_the_name(registry):
    lobby = lobbies.Lobby()
    cards = {card["name"]: card["game"] for card in lobby.gallery()["games"]}
    assert cards.keys() - plyboard.games().keys() == {"shogi", "xiangqi"}
    assert cards["shogi"] == cards["xiangqi"] == "fairy_chess"
    table = lobby.new({"game": "minishogi"})
    assert lobby.about(table)["card"] == "shogi"
    plyboard.register(type("Own", (TicTacToeGame,), {"name": "shogi"}))
    cards = lobby.gallery()["games"]
    assert [card["game"] for card in cards if card["name"] == "shogi"] == ["shogi"]
    assert lobby.about(table)["card"] == "fairy_chess"


def test_the_form_offers_the_notations_that_fit():
    def options(name):
        return lobbies.Lobby().setup({"game": name})["options"]

    assert options("shogi")["notation"]["choices"] == ["usi", "japanese"]
    assert options("xiangqi")["notation"]["choices"] == ["wxf", "chinese", "iccs"]
    assert "notation" not in options("horde")


def test_an_engine_is_offered_only_for_what_it_plays(program):
    plain, fairy = engines = [f"uci:{program(name)}" for name in ("stockfish", "fairy-stockfish")]
    lobby = lobbies.Lobby(engines)
    own = Variant.named("gardner").replace(promotion="Q").to_dict()
    own_table = lobby.new({"game": "fairy_chess", "options": {"variant": own}})
    for request, offered in (({"game": "shogi"}, {fairy}), (own_table, set())):
        assert set(lobby.setup(request)["computers"]) & {plain, fairy} == offered


def test_the_button_of_a_move_plays_that_move_in_any_notation():
    host = plyboard.BoardHost(game := plyboard.new("xiangqi", notation="iccs"))
    click = {"type": "click", "clicked": ["7|1"], "coord": "6|1", "confirm": True, "version": 0}
    (choice,) = host.handle(click)["choices"]
    host.handle({"type": "play", "move": choice["move"], "version": 0})
    assert (str(game.last_ply.move), game.last_ply.text) == ("b3b4", "b2b3")


@pytest.mark.parametrize(
    ("name", "text", "notation"),
    [
        ("a.kif", "手合割：平手\n1 ７六歩(77)\n", "japanese"),
        ("a.pgn", '[Game "Chinese Chess"]\n\n1. 傌二進三 *', "chinese"),
        ("a.pgn", '[Game "Chinese Chess"]\n\n1. H2-E2 *', "iccs"),
        ("a.pgn", '[Game "Chinese Chess"]\n\n1. h3e3 *', None),
        ("a.pgn", '[Variant "Crazyhouse"]\n\n1. e4 *', None),
    ],
)
def test_an_opened_record_is_shown_in_the_notation_of_its_moves(name, text, notation):
    lobby = lobbies.Lobby()
    host = lobby.table(lobby.open(text.encode(), name)["table"])
    assert host.game_at(1).options.get("notation") == notation


def test_the_japanese_form_starts_shogi_in_japanese_notation():
    def given(game, **request):
        return lobbies.Lobby().setup({"game": game, "language": "ja", **request})["given"]

    assert given("shogi")["notation"] == "japanese"
    assert given("shogi", options={"notation": "usi"})["notation"] == "usi"
    assert "notation" not in given("shogi", change={"notation": None})
    assert "notation" not in given("xiangqi")
