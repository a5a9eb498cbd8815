"""The three sets of rules, with counts from other engines and values from the rules."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import plyboard
from plyboard import IllegalMoveError, OptionError
from plyboard.four_player_chess import FourPlayerChessGame, FourPlayerChessPosition
from plyboard.testing import check_game
from tests.four_player_chess.helpers import alive, coord, play, points
from tests.moves import refusal, texts

# The counts are those of 4chess for 4player@v1, and of Tetrarch for ffa and teams.
PERFT = list(map(json.loads, Path(__file__).with_name("perft.jsonl").read_text().splitlines()))
VORTEX = "4player@v1"
VARIANTS = FourPlayerChessGame.variants
LADDER = "bKa7 bPb10 rRb4 rRe5"  # Ra5 mates Blue.
CORNERED = "bKa4 rQd5"  # Qc5 stalemates Blue.


@pytest.mark.parametrize("row", PERFT, ids=lambda row: row["variant"])
def test_perft(row):
    position = FourPlayerChessPosition.from_text(row["fen"], variant=row["variant"])
    counts = [count for count in row["counts"] if count < 10_000]
    assert [plyboard.perft(position, depth + 1) for depth in range(len(counts))] == counts
    assert position.to_text() == row["fen"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_contract(variant):
    check_game("four_player_chess", variant=variant, games=1, plies=16)


@pytest.mark.parametrize(
    ("setup", "kings"),
    [
        (None, "h1 a8 h14 n8"),
        ("modern", "h1 a7 g14 n8"),
        ("classic", "h1 a8 g14 n7"),
        ("by", "h1 a7 h14 n7"),
        ("byg", "h1 a7 h14 n8"),
        ("rg", "g1 a8 g14 n8"),
    ],
)
def test_setups(setup, kings):
    game = FourPlayerChessGame(variant="4player", setup=setup)
    assert [game.position.royals(player)[0] for player in game.players] == list(
        map(coord, kings.split())
    )
    assert (len(game.board), len(game.board.items())) == (160, 64)


def test_short_castling_uses_the_nearer_rook():
    rooks = "rRd1 rRk1 bRa4 bRa11 yRd14 yRk14 gRn4 gRn11 rPd2 rPk2 bPb4 bPb11"
    game = play("teams", rooks, "O-O O-O O-O O-O-O")
    assert [str(ply.move) for ply in game.history] == ["h1j1", "a7a5", "g14e14", "n8n6"]
    assert [game.piece_at(square).name for square in ("i1", "a6", "f14", "n7")] == ["rook"] * 4


def test_a_mated_army_vanishes_and_undo_brings_it_back():
    game = play(VORTEX, LADDER)
    before = game.position
    ply = game.play("Ra5")
    assert (ply.text, ply.details.eliminated, game.turn) == ("Ra5#", ("blue",), "yellow")
    assert game.piece_at("b10") is None
    game.undo()
    assert game.position == before


def test_mate_waits_for_the_turn_of_its_victim():
    game = play(VORTEX, "gRb4 gRe5", "Ra5", turn="green")
    assert (alive(game), game.position.is_checkmate("blue")) == ("rbyg", True)
    game.play("Kh2")
    assert alive(game) == "ryg"


def test_eliminations_chain():
    """Yellow is shielded by a blue knight, until Blue is mated."""
    game = play(VORTEX, f"{LADDER} yKd14 bNf14 rRk14 rRk13", "Ra5")
    assert (alive(game), game.turn) == ("rg", "green")


@pytest.mark.parametrize(("variant", "left", "score"), [(VORTEX, "ryg", 0), ("ffa", "ryg", 20)])
def test_stalemate_eliminates(variant, left, score):
    game = play(variant, CORNERED, "Qc5")
    assert (alive(game), points(game)) == (left, (0, score, 0, 0))


@pytest.mark.parametrize(("variant", "score"), [(VORTEX, 0), ("ffa", 20)])
def test_a_king_that_a_third_player_exposes_can_be_captured(variant, score):
    game = play(variant, "rNg8 bRg5 yPd13", "Ni9 Rxg14")
    assert (alive(game), points(game)[1], game.turn) == ("rbg", score, "green")


def test_anyone_may_resign_and_the_last_player_wins():
    game = play(VORTEX)
    for player in ("yellow", "red"):
        game.resign(player)
    assert (game.turn, len(game.board.items()), game.actions("red")) == ("blue", 32, ())
    with pytest.raises(IllegalMoveError, match="out of the game"):
        game.resign("red")
    game.resign("green")
    assert game.status().winner == "blue"
    while game.undo():
        pass
    assert game.position == play(VORTEX).position


def test_en_passant_removes_the_crossing_pawn():
    game = play(VORTEX, "bPb5 yPd6", "Kh2 d5 dxc5")
    assert (game.piece_at("d5"), game.last_ply.details.flags) == (None, "e")


@pytest.mark.parametrize(("variant", "is_open"), [(VORTEX, False), ("ffa", True), ("teams", True)])
def test_only_on_chess_com_does_en_passant_wait_for_each_rival(variant, is_open):
    game = play(variant, "rPe2 gPf4", "e4 Ka8 Kg13")
    assert game.is_legal("f4e3") == is_open
    for move in ("Kn9", "Kh2", "Ka7", "Kg14"):
        game.play(move)
    assert not game.is_legal("f4e3")


def test_en_passant_onto_a_third_players_piece_takes_both():
    game = play("ffa", "rPe2 gPf4 bNc4", "e4 Ne3 Kg13 f4xe3")
    assert (game.captures["green"], points(game)[3]) == (("knight", "pawn"), 4)


def test_two_pawns_of_one_file_give_their_full_origin():
    game = play(VORTEX, "bPb4 bPb6 rNc5", turn="blue")
    assert refusal(game, "bxc5").reason == "ambiguous"
    assert game.play("b4c5").text == "b4xc5"


@pytest.mark.parametrize(
    ("variant", "pawn", "move", "choices"),
    [(VORTEX, "e13", "e14", "bnqr"), ("teams", "e10", "e11", "bnqr"), ("ffa", "e7", "e8", "d")],
)
def test_promotion(variant, pawn, move, choices):
    game = play(variant, f"rP{pawn}")
    assert texts(game.legal_moves(pawn)) == [pawn + move + letter for letter in choices]
    for given in (move, f"{move}=Q", (pawn, move), {"from": pawn, "to": move, "promotion": "q"}):
        assert "queen" in game.copy().play(given).move.promotion


@pytest.mark.parametrize(
    ("pieces", "holds"),
    [("", True), ("rNe4", True), ("rBe4 bBe6", True), ("rBe4 bBe5", False), ("rPe4", False)],
)
def test_draws_are_reported_and_do_not_end_a_game_of_vortex(pieces, holds):
    game = play(VORTEX, f"yK- gK- {pieces}")
    assert game.draw_conditions() == ("insufficient-material",) * holds
    assert not game.status().is_over


@pytest.mark.parametrize(
    ("variant", "options", "state", "scores"),
    [
        (VORTEX, {}, "playing", ()),
        (VORTEX, {"draw_rules": {"repetition": 3}}, "draw", ()),
        ("teams", {}, "draw", ()),
        ("ffa", {}, "draw", (15,) * 4),
        ("ffa", {"scoring": "help-pages"}, "draw", (10,) * 4),
    ],
)
def test_repetition(variant, options, state, scores):
    game = play(variant, moves="Nf3 Nc6 Nf12 Nl6 Ne1 Na5 Ne14 Nn5 " * 2, **options)
    assert (game.status().state, game.status().scores) == (state, scores)
    assert game.draw_conditions() == ("repetition",)


def test_fifty_moves_count_for_each_living_player():
    start = play("ffa", "bK- rRe5").fen().replace("-0,0,0,0-0-", "-5,0,0,0-149-")
    game = play("ffa", moves="Re6", start=start)
    assert game.status() == plyboard.Status("won", ("red",), "fifty-move", (18, 0, 13, 13))


def test_partners_neither_capture_nor_check_each_other():
    game = play("teams", "yRh5 rRe5")
    assert (game.is_check(), refusal(game, "Rxh5").reason) == (False, "blocked")


@pytest.mark.parametrize(
    ("pieces", "moves", "winners", "reason"),
    [
        (LADDER, "Ra5", ("red", "yellow"), "checkmate"),
        (CORNERED, "Qc5", (), "stalemate"),
        ("rNg8 bRg5", "Ni9 Rxg14", ("blue", "green"), "king-captured"),
    ],
)
def test_endings_of_teams(pieces, moves, winners, reason):
    status = play("teams", pieces, moves).status()
    assert (status.is_over, status.winners, status.reason) == (True, winners, reason)


def test_a_resignation_loses_for_the_team():
    game = play("teams")
    game.resign("yellow", reason="timeout")
    assert (game.status().winners, game.status().reason) == (("blue", "green"), "timeout")


@pytest.mark.parametrize(("letter", "worth"), [*zip("PDNBRQ", (1, 1, 3, 5, 5, 9), strict=True)])
def test_the_points_of_a_capture(letter, worth):
    assert play("ffa", f"rRe4 y{letter}e9").play("Rxe9").details.points == worth


def test_in_free_for_all_mate_is_at_once_and_the_dead_stay_for_nothing():
    game = play("ffa", "bPb10 gRb4 gRe5", "Ra5", turn="green")
    assert (alive(game), points(game)) == ("ryg", (0, 0, 0, 20))
    assert game.piece_at("a7") == plyboard.Item("king", "blue", data="dead")
    game.play("Kh2"), game.play("Kg13")
    assert refusal(game, "Ra8").reason == "blocked"
    assert game.play("Rxa7").details.points == 0


@pytest.mark.parametrize(
    ("pieces", "move", "scoring", "bonus"),
    [
        ("rRe4", "Re7", None, 0),
        ("rRg4", "Rg7", None, 1),
        ("rRg4", "Rg7", "help-pages", 5),
        ("rQg4", "Qg7", "help-pages", 1),
        ("rRg4 gKn7", "Rg7", None, 5),
        ("rRg4 gKn7", "Rg7", {"triple_check_without_queen": 20}, 20),
        ("rRe4 rRg5", "Re7", None, 0),
    ],
)
def test_newly_checking_several_kings(pieces, move, scoring, bonus):
    game = play("ffa", pieces, move, scoring=scoring)
    assert points(game)[0] == bonus
    assert plyboard.load(game.to_json()).position == game.position


def test_a_walking_king_takes_its_turns_and_is_worth_twenty():
    game = play("ffa", LADDER)
    game.resign("blue")
    assert (game.piece_at("b10").data, game.position.is_walking("blue")) == ("dead", True)
    assert points(play("ffa", moves="Ra5", start=game.position)) == (20, 0, 0, 0)
    game.play("Kh2")
    assert (game.turn, texts(game.legal_moves())) == ("blue", ["a7a6", "a7a8"])


@pytest.mark.parametrize(("scoring", "share"), [(None, 7), ("help-pages", 10)])
def test_the_living_share_a_stalemated_walking_king(scoring, share):
    game = play("ffa", CORNERED, scoring=scoring)
    game.resign("blue")
    game.play("Qc5")
    assert points(game) == (share, 0, share, share)


def test_resigning_in_check_pays_the_checker_once_and_the_last_player_gets_the_other_kings():
    game = play("ffa", "rRe4 gPm5", "Re7")
    game.resign("blue")
    assert (points(game), game.turn) == ((20, 0, 0, 0), "yellow")
    game.resign("red"), game.resign("yellow", reason="timeout")
    assert game.status() == plyboard.Status("won", ("green",), "points", (20, 0, 0, 40))


def test_a_position_with_nobody_left_is_over():
    start = play("ffa", "").fen().replace("-0-x", "-0-{'resigned':(true,true,true,true)}-x")
    assert refusal(play("ffa", start=start), "Kh2").reason == "game-over"


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_computer_mates_in_one_and_takes_what_is_free(variant, level):
    game = play(variant, LADDER + " gPm4")
    assert game.play(game.best_move(level, seed=1)).text == "Ra5#"
    assert str(play(variant, "rRe4 gNe9 bPb8").best_move(level, seed=1)) == "e4e9"


def test_the_computer_does_not_take_what_a_third_player_guards():
    assert str(play(VORTEX, "rQe4 bPe9 gRk9").best_move("easy", seed=1)) != "e4e9"


@pytest.mark.parametrize("player", ["red", "blue", "yellow", "green"])
def test_the_picture_turns_to_any_seat(player):
    game = play("ffa")
    picture = ElementTree.fromstring(game.svg(view=player))
    heights = {
        each.get("data-coord"): float(each.get("y"))
        for each in picture.iter()
        if each.get("data-coord")
    }
    assert heights[game.position.royals(player)[0]] == max(heights.values())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "solo"}, "unknown variant"),
        ({"setup": ["modern"]}, "unknown setup"),
        ({"scoring": "help-pages"}, "has no points"),
        ({"variant": "ffa", "scoring": {"draw": -1}}, "draw must be"),
        ({"variant": "ffa", "setup": "classic", "start": "4PC"}, "not the classic set-up"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(OptionError, match=cause):
        FourPlayerChessGame(**options)


def test_of_two_left_with_bare_kings_the_last_to_move_gets_the_walking_king():
    game = play("ffa", "gK- bRh2")
    game.resign("yellow")
    game.play("Kxh2")
    assert game.status().scores == (5 + 10 + 20, 10, 0, 0)
