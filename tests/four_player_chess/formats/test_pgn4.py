"""PGN4, and the choice between it and the PGN of Vortex."""

import pytest

import plyboard
from plyboard import OptionError, ParseError
from plyboard.four_player_chess import FourPlayerChessPosition
from tests.four_player_chess.helpers import OPENING, VORTEX, alive, games, play, points, read


@pytest.mark.parametrize(("variant", "seed"), [(VORTEX, 1), ("ffa", 1), ("ffa", 2), ("teams", 1)])
def test_a_game_comes_back_from_its_pgn_and_each_position_from_its_text(variant, seed):
    game = games(variant, seed)
    text = game.pgn()
    assert (read(text).game().position, read(text).to_text()) == (game.position, text)
    assert read(text).warnings == ()
    for ply in game.history[::5]:
        again = FourPlayerChessPosition.from_text(ply.after.to_text(), variant=variant)
        assert (again.key, again.to_text()) == (ply.after.key, ply.after.to_text())


TEAMS = """[Variant "Teams"]
[RuleVariants "EnPassant"]
[Result "0-1"]
[Termination "Yellow resigned. 0-1"]

1. f2-f3 { clock=63490 } .. b7-c7 .. g13-g12 ( .. e13-e11 .. m8-l8 ) .. m8-l8
2. Qg1xb6+ .. Ka7xQb6 .. Nj14-i12 .. Nn5-l6
3. R
"""


def test_pgn4_with_comments_variations_and_a_resignation_out_of_turn():
    record = read(TEAMS)
    assert record.game().status().winners == ("blue", "green")
    assert record.game().last_ply.player == "yellow"
    again = read(record.to_text())
    assert [(n.move, n.comment) for n in again.root.walk()] == [
        (n.move, n.comment) for n in record.root.walk()
    ]
    assert "\n2. Qg1xb6+ .. Ka7xQb6 .. Nj14-i12 .. Nn5-l6\n3. R" in record.to_text()


def test_without_rule_variants_the_setup_is_the_classic_one():
    text = '[Variant "Teams"]\n\n1. d2-d4 .. b8-c8 .. k13-k11 .. m8-l8\n2. d4-d5 .. Qa7-b8'
    assert read(text).game().piece_at("b8").name == "queen"
    with pytest.raises(ParseError, match=r"line 4.*no queen on a7"):
        read(text, setup="modern").game()


def ffa_record(pieces, movetext):
    start = play("ffa", pieces).fen().replace("/", "/\n")
    return f'[Variant "FFA"]\n[StartFen4 "{start}"]\n\n{movetext}\n'


@pytest.mark.parametrize(
    ("pieces", "movetext", "left", "score", "turn"),
    [
        ("rRe4", "1. Re4-e7+ .. R# .. Kg14-g13", "ryg", (20, 0, 0, 0), "green"),
        ("rRe4", "1. Re4-e7+ .. Ka7-a8R .. T", "rg", (0, 0, 0, 0), "green"),
        ("bKa4 rQd5", "1. Qd5-c5 .. S .. Kg14-g13", "ryg", (0, 20, 0, 0), "green"),
        ("rNg8 bRg5", "1. Ng8-i9+ .. Rg5xKg14#S .. Kn8-n9", "rbg", (0, 20, 0, 0), "red"),
        ("rPe7", "1. e7-e8=D+ .. R .. R\n", "rg", (0, 0, 0, 0), "green"),
        ("rDe4 bDe6", "1. Qe4xQe6 .. Ka7-a8", "rbyg", (1, 0, 0, 0), "yellow"),
    ],
)
def test_the_marks_of_free_for_all(pieces, movetext, left, score, turn):
    game = read(ffa_record(pieces, movetext)).game()
    assert (alive(game), points(game), game.turn) == (left, score, turn)
    assert game.pgn().split("\n\n")[1].split() == movetext.split()


def test_a_resignation_in_check_that_ends_the_game_is_no_mate():
    movetext = "1. Re4-e5 .. R .. R .. Kn8-n9 2. Re5-e9+ .. Ka7-a8 .. Kg14-g13 .. R"
    game = read(ffa_record("rRe4", movetext)).game()
    assert (points(game), game.pgn().split("\n\n")[1].split()) == ((60, 0, 0, 0), movetext.split())


def test_the_result_of_free_for_all_lists_the_points():
    game = read(ffa_record("rRe4", "1. R .. R .. R")).game()
    assert read(game.pgn()).tags["Result"] == "Red: 0 - Blue: 0 - Yellow: 0 - Green: 60"


def test_rules_that_we_do_not_play_are_refused_and_hide_no_other_game(tmp_path):
    path = tmp_path / "games.pgn4"
    path.write_text(TEAMS.replace("EnPassant", "DuckChess") + "\n" + TEAMS, encoding="utf-16")
    first, second = plyboard.read(path)
    with pytest.raises(ParseError, match="'DuckChess' is not supported"):
        first.game()
    assert len(second.game().history) == 9


def test_each_variant_is_written_in_its_own_format(tmp_path):
    plyboard.write(play(VORTEX, moves=OPENING), tmp_path / "game.txt")
    assert next(plyboard.read(tmp_path / "game.txt")).format == "vortex"
    (tmp_path / "game.pgn").write_text(play(VORTEX, moves=OPENING).pgn())
    assert next(plyboard.read(tmp_path / "game.pgn")).game().turn == "blue"
    with pytest.raises(OptionError, match="choose from vortex"):
        plyboard.write(play(VORTEX), tmp_path / "game.pgn4")
    with pytest.raises(OptionError, match="written as pgn4"):
        play("ffa").pgn(style="verbose")


def test_format_is_not_taken_for_a_tag():
    with pytest.raises(OptionError, match="pass style='4player'"):
        play(VORTEX).pgn(format="4player")


ROUND = "1. j2-j3 .. b8-c8 .. e13-e12 .. m10-l10"


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        (ROUND, "FFA from the classic setup"),
        (f"{ROUND} 2. h2-h3 .. Qa8-b8", "FFA from the modern setup"),
        (f"{ROUND} 2. R 0-1", "Teams from the classic setup"),
    ],
)
def test_with_no_tags_the_rules_are_guessed_and_then_written(text, guess):
    record = read(text)
    (warning,) = record.warnings
    assert f"{guess} was guessed" in warning
    again = read(record.to_text())
    assert (again.game().position, again.warnings) == (record.game().position, ())


def test_what_the_reader_was_told_is_written():
    record = read(ROUND, variant="teams", setup="by")
    assert record.warnings == ()
    assert read(record.to_text()).game().position == record.game().position


def test_only_a_result_that_the_moves_do_not_reach_needs_a_marker():
    game = play("teams")
    assert read(game.pgn()).warnings == ()
    game.play("h3")
    adjudicated = game.pgn(Result="1-0")
    assert adjudicated.endswith("1. h2-h3 1-0\n")
    assert read(adjudicated).warnings == ()
    (warning,) = read(adjudicated.removesuffix("1-0\n")).warnings
    assert "may be cut short" in warning


@pytest.mark.parametrize("variant", ["ffa", "teams"])
def test_a_draw_by_rule_is_complete_without_a_marker(variant):
    game = play(variant)
    for move in ["Nf3", "Nc6", "Nf12", "Nl6", "Ne1", "Na5", "Ne14", "Nn5"] * 2:
        game.play(move)
    assert game.status().reason == "repetition"
    text = game.pgn()
    assert (text.split()[-1], read(text).warnings) == ("Nl6-n5", ())
    assert "may be cut short" in read(text.rpartition("\n4.")[0]).warnings[0]


@pytest.mark.parametrize(("move", "text"), [("h1j1", "O-O"), ("h1f1", "O-O-O")])
def test_castling_is_written_by_its_wing(move, text):
    start = FourPlayerChessPosition.from_text(
        play("teams").position.to_text().replace("rR,rN,rB,rQ,rK,rB,rN,rR", "rR,3,rK,2,rR"),
        variant="teams",
    )
    game = play("teams", moves=move, start=start)
    assert f"1. {text}\n" in game.pgn()
    assert read(game.pgn()).game().position == game.position
