import gc
import os
import random
import subprocess
import sys
import tracemalloc

import pytest

import plyboard
from plyboard import Board, IllegalMoveError, Item, OptionError, ParseError
from plyboard.chess import ChessGame, ChessPosition
from plyboard.testing import check_game

BUSY = "r3k2r/1P6/8/3pP3/8/2p5/1P1B4/R3K2R w KQkq d6 0 1"


def played(moves, **options):
    game = ChessGame(**options)
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize("variant", ChessGame.variants)
def test_conformance(variant):
    check_game("chess", variant=variant)


@pytest.mark.parametrize(
    ("given", "san"),
    [
        *((text, "O-O") for text in ("0-0", "o-o", "e1g1", "e1h1", "O-O+", ("e1", "7|6"))),
        *((text, "b8=Q+") for text in ("b8Q", "b8=q", "b7b8q", "b7-b8=Q#", "b8(Q)", ("b7", "b8"))),
        ({"from": "b7", "to": "a8", "promotion": "n"}, "bxa8=N"),
        ({"from": "1|1", "to": "0|0", "promotion": "rook"}, "bxa8=R+"),
        ({"from": "e5", "to": "e6", "promotion": "q"}, "e6"),
        *((text, "exd6") for text in ("exd6 e.p.", "ed6", "e5xd6ep")),
        *((text, "Bxc3") for text in ("Bxc3!?", "♗xc3", "Bd2xc3", "Bdc3+", " Bxc3\n")),
        ("bxc3", "bxc3"),
    ],
)
def test_moves_as_people_type_them(given, san):
    assert ChessGame(start=BUSY).play(given).text == san


@pytest.mark.parametrize(
    ("fen", "given", "reason"),
    [
        (BUSY, "e4e5", "no-piece"),
        (BUSY, "Nf3", "no-piece"),
        (BUSY, "bb3", "no-piece"),
        (BUSY, ("d5", "d4"), "not-your-piece"),
        (BUSY, "Bd4", "wrong-movement"),
        (BUSY, "Kg1", "wrong-movement"),
        (BUSY, "Bb4", "blocked"),
        (BUSY, "Bxe3", "no-capture"),
        (BUSY, "exf6", "no-capture"),
        (BUSY, "b8", "promotion-needed"),
        (BUSY, "b7b8", "promotion-needed"),
        (BUSY, "b8=K", "bad-promotion"),
        (BUSY, "e6=Q", "bad-promotion"),
        (BUSY, {"from": "b7", "to": "b8", "promotion": "k"}, "bad-promotion"),
        (BUSY, "e9", "unreadable"),
        (BUSY, ("e1", "e9"), "unreadable"),
        (BUSY, 12, "unreadable"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "king-in-check"),
        ("8/8/8/K2pP2r/8/8/8/7k w - - 0 1", "Kb5b6", "no-piece"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "no-castling-right"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castling-attacked"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1", "O-O-O", "blocked"),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "Kg8", "game-over"),
    ],
)
def test_refusals(fen, given, reason):
    game = ChessGame(start=fen)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(given)
    assert refusal.value.reason == reason
    assert (game.history, game.fen()) == ((), fen)


def test_ambiguous_text_lists_the_candidates():
    with pytest.raises(IllegalMoveError, match="Nbd2, Nfd2"):
        played("d4 d5 Nf3 Nf6 Nd2")


def test_after_refuses_a_move_of_another_position():
    game = ChessGame()
    move = game.play("e4").move
    for position in (game.position, ChessPosition.from_text(game.fen())):
        with pytest.raises(IllegalMoveError):
            position.after(move)


@pytest.mark.parametrize("last", ["Nge7", "Ng8e7"])
def test_needless_disambiguation_is_read_and_not_written(last):  # Pitfall C1
    game = played(f"e4 e5 Nf3 Nc6 Bb5 d6 O-O {last}")
    assert game.fen() == "r1bqkb1r/ppp1nppp/2np4/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 2 5"
    assert game.last_ply.text == "Ne7"


def test_a_pawn_step_is_never_taken_for_a_capture():  # Pitfall C2
    assert "d5 is illegal" in str(played("e4 d5").why_illegal("d5"))


def test_an_unknown_letter_is_never_skipped():  # Pitfall C3
    assert "Sf3" in str(played("d4 d5").why_illegal("Sf3"))
    assert played("d4 d5 ♘f3 nf6").movetext() == "1. d4 d5 2. Nf3 Nf6"


def test_a_claim_is_for_the_present_position_only():  # Pitfall C7
    game = played("Nc3 Nc6 Nb1 Nb8 " * 2, draw_rules="fide")
    assert game.can_claim_draw()
    game.claim_draw()
    assert plyboard.load(game.to_json()).status().reason == "repetition"
    game.undo()
    game.play("d4")
    assert not game.can_claim_draw()
    with pytest.raises(IllegalMoveError, match="claimed"):
        game.claim_draw()


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("7k/8/8/8/8/8/1B6/K7 w - - 0 1", "the side not to move, is in check"),  # Pitfall C8
        ("8/8/8/8/8/8/8/Kk6 w - - 0 1", "in check"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "black has no king"),
        ("k7/8/8/8/8/8/8/KK6 w - - 0 1", "white has more than one king"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "back rank, on h8"),
        ("k7/8/8/8/8/8/K7 w - - 0 1", "7 ranks"),
        ("k8/8/8/8/8/8/8/K7 w - - 0 1", "9 squares"),
        ("k6x/8/8/8/8/8/8/K7 w - - 0 1", "'x'"),
        ("k7/8/8/8/8/8/8/K7 x - - 0 1", "side to move"),
        ("k7/8/8/8/8/8/8/K7 w X - 0 1", "castling"),
        ("k7/8/8/8/8/8/8/RK6 w A - 0 1", "chess960"),
        ("k7/8/8/8/8/8/8/K7 w - e6 0 1", "no pawn can just have passed"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "counters"),
        ("k7/8/8/8/8/8/8/K7", "fields"),
    ],
)
def test_impossible_fens(fen, cause):
    with pytest.raises(ParseError, match=cause):
        ChessGame(start=fen)


def test_epd_and_rights_without_a_rook():
    assert (
        ChessGame(start="4k3/8/8/8/8/8/8/4K2R w KQkq -").fen() == "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
    )


def test_every_view_agrees_after_a_double_step():  # Pitfall C9
    game = played("e4 a6 e5 d5")
    assert game.fen() == "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"
    assert game.board["3|3"] == game.piece_at("d5") == Item("pawn", "black")
    view = game.view()
    assert "2|3" not in view["items"]
    assert (view["items"]["3|3"]["name"], view["state"]["en_passant"]) == ("pawn", "2|3")
    assert game.play("exd6").details.kind == "en-passant"
    assert game.captures == {"white": ("pawn",), "black": ()}


def test_draw_rules():
    shuffle = "Nf3 Nf6 Ng1 Ng8 " * 2
    assert played(shuffle).status().reason == "repetition"
    assert played(shuffle).why_illegal("e4").reason == "game-over"
    assert not played(shuffle, draw_rules={"repetition": False}).status().is_over
    # The first of these stands after a double step that no pawn can take.
    assert played("e4 " + "Nf6 Nf3 Ng8 Ng1 " * 2).status().reason == "repetition"
    late = "7k/8/6K1/8/8/8/8/R7 w - - 99 80"
    assert played("Ra8", start=late).status().reason == "checkmate"
    assert played("Ra7", start=late).status().reason == "fifty-move"


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "atomic"},
        {"start": 7},
        {"start": 960, "variant": "chess960"},
        {"start": [1]},
        {"seed": []},
        {"draw_rules": {"repetition": True}},
        {"draw_rules": {"fifty": 1}},
        {"draw_rules": "uscf"},
        {"fen": ""},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError):
        ChessGame(**options)


def test_from_board():
    kings = {"0|4": Item("king", "black"), "7|4": Item("king", "white")}
    board = Board(8, 8, items=kings | {"7|0": Item("rook", "white")})
    assert (
        ChessPosition.from_board(board, turn="black").to_text() == "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"
    )
    board["3|3"] = Item("dragon", "white")
    with pytest.raises(OptionError, match="dragon"):
        ChessPosition.from_board(board)


def test_ymir_saves_load():
    rules = {"repetition": False, "halfMoves": 100, "insufficientMaterial": True}
    save = {"start": ChessGame().fen(), "moves": ["e2e4", "e7e5"], "drawRules": rules}
    game = plyboard.load(save)
    assert (game.movetext(), game.options["draw_rules"]["repetition"]) == ("1. e4 e5", False)
    with pytest.raises(ParseError, match="move 2"):
        plyboard.load(save | {"moves": ["e2e4", "e2e4"]})


def test_the_hash_is_the_same_in_every_process():
    code = "import plyboard; print(plyboard.new('chess').position.stable_hash())"
    other = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "9"}
    )
    assert int(other) == played("Nf3 Nf6 Ng1 Ng8").position.stable_hash()
    assert int(other) != played("Nf3").position.stable_hash()


def test_a_game_keeps_under_600_bytes_a_ply():
    def random_games():
        games = [ChessGame() for _ in range(10)]
        for seed, game in enumerate(games):
            rng = random.Random(seed)
            while not game.status().is_over:
                game.play(rng.choice(game.legal_moves()))
        return games

    random_games()  # Fills the shared tables.
    tracemalloc.start()
    games = random_games()
    plies, held = sum(len(game.history) for game in games), tracemalloc.get_traced_memory()[0]
    del games
    gc.collect()
    held -= tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 100 < held / plies < 600
