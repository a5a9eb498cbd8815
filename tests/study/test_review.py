"""Reviews of games whose errors the rules or an independent program settle."""

import io
import json
import pickle
from xml.etree import ElementTree

import chess.pgn
import pytest
from sgfmill import sgf

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import Engine, OptionError
from tests.backgammon.helpers import MONEY, ask_gnubg, manual
from tests.toys import PigGame

SCHOLAR = """[White "Ada"]

1. e4 {Best by test. [%clk 0:05:00]} e5 2. Qh5 $5 Nc6 (2... d6 3. Bc4) 3. Bc4 Nf6 4. Qxf7# 1-0
"""
OPTIONS = {"go": {"size": 7}, "backgammon": {"seed": 1, **MONEY}, "match3": {"seed": 1}}


def read(text, **options):
    return next(plyboard.read(io.StringIO(text), **options))


def after(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def judgements(review):
    return {each.ply.text: each.judgement for each in review.plies if each.judgement}


@pytest.fixture(scope="module")
def scholar():
    return plyboard.review(read(SCHOLAR), depth=3)


def test_the_move_that_allows_mate_is_the_blunder(scholar):
    blunder = scholar.plies[5]
    assert (blunder.ply.text, blunder.judgement, blunder.played.wins_in) == ("Nf6", "blunder", -1)
    assert blunder.loss == blunder.best.chance > 0.4
    assert (scholar.plies[6].loss, scholar.plies[6].judgement) == (0, None)
    assert scholar.accuracy["white"] > scholar.accuracy["black"]
    assert ["6", "black", "Nf6", "blunder"] in [
        row.split()[:4] for row in str(scholar).splitlines()
    ]


def test_python_chess_reads_the_annotations_beside_all_that_was_there(scholar):
    game = chess.pgn.read_game(io.StringIO(scholar.record().to_text()))
    e4, _, qh5, nc6, bc4, nf6, _ = game.mainline()
    assert (game.headers["White"], game.errors) == ("Ada", [])
    assert (e4.clock(), "Best by test." in str(game)) == (300, True)
    assert qh5.nags == {chess.pgn.NAG_SPECULATIVE_MOVE}
    assert "d6" in [each.san() for each in qh5.variations]
    assert nf6.nags == {chess.pgn.NAG_BLUNDER}
    assert nf6.eval().white() == chess.engine.Mate(1)
    assert nc6.eval().black().score() == scholar.plies[3].played.score
    assert scholar.record().main_line()[-1].comment == ""
    assert [each.san() for each in bc4.variations] == ["Nf6", scholar.plies[5].best.text]


def test_the_record_that_was_given_is_untouched_and_a_second_review_adds_nothing():
    record = read(SCHOLAR)
    before = record.to_text()
    once = plyboard.review(record, depth=2).record()
    assert record.to_text() == before
    assert plyboard.review(once, depth=2).record().to_text() == once.to_text()


def test_beside_a_glyph_our_verdict_is_a_second_opinion():
    record = plyboard.review(read(SCHOLAR.replace("Nf6", "Nf6!")), depth=2).record()
    node = record.main_line()[5]
    assert (node.nags, "A second opinion: Blunder." in node.comment) == ((1,), True)


def test_stockfish_judges_too(program):
    with Engine(["uci", program("stockfish")], depth=8) as engine:
        review = plyboard.review(read(SCHOLAR), engine=engine)
    assert [text for text, name in judgements(review).items() if name == "blunder"] == ["Nf6"]


def test_a_solved_game_loses_exactly_its_half_points():
    # Against the centre an edge loses. X then lets the win go, by a move that forces nothing.
    review = plyboard.review(after(TicTacToeGame(), "1|1 0|1 2|1"))
    assert [each.judgement for each in review.plies[1:]] == ["blunder", "blunder"]


def test_backgammon_is_judged_by_equity_with_the_cube():
    # White fails to double with 19 throws of 36. Black then takes a double that is lost for sure.
    game = manual("roll", "21", "5/3 2/1", start="white=5:1,2:1 black=1:2", **MONEY)
    after(game, "double take")
    review = plyboard.review(game)
    no_double, _, double, take = review.plies
    assert (no_double.loss, no_double.judgement) == (pytest.approx(2 / 36), "inaccuracy")
    assert (no_double.best.text, double.loss) == ("double", 0)
    assert (take.loss, take.judgement, take.best.text) == (1, "blunder", "drop")


def test_gnubg_imports_an_annotated_match_without_complaint(program, tmp_path):
    game = plyboard.new("backgammon", preset="backgammon-3", seed=3)
    for seed in range(40):
        game.play(game.best_move("random", seed=seed))
    record = plyboard.review(game, "medium").record()
    assert "Blunder. Best is" in record.to_text()
    assert read(record.to_text()).game().position == game.position
    plyboard.write(record, tmp_path / "match.mat")
    said = ask_gnubg(program("gnubg"), tmp_path, [f"import mat {tmp_path / 'match.mat'}"])
    assert "Unrecognised" not in said


def test_sgfmill_reads_the_values_and_the_better_move():
    game = plyboard.new("go", start="7/bbbbb2/wwwww2/bbbbb2/wwwww2/7/7", komi=0.5)
    review = plyboard.review(after(game, "G1"))
    root = sgf.Sgf_game.from_string(review.record().to_text()).get_root()
    played, better = root
    assert (played.get("BM"), played.get("V")) == (2, round(review.plies[0].played.score, 1))
    assert better.get_move() == ("b", (4, 5))


@pytest.mark.parametrize("name", plyboard.games())
def test_every_game_is_reviewed_drawn_and_annotated(name):
    game = plyboard.new(name, **OPTIONS.get(name, {}))
    for seed in range(6):
        game.play(game.best_move("random", seed=seed))
    game.resign()
    game.undo()
    before, calls = game.to_dict(), []
    review = plyboard.review(game, "easy", progress=lambda *done: calls.append(done))
    assert (game.to_dict(), game.can_redo) == (before, True)
    assert [each.ply for each in review.plies] == [p for p in game.history if p.player != "chance"]
    assert calls == [(done, 6) for done in range(1, 7)]
    assert all(each.loss >= 0 for each in review.plies)
    assert all(0 < review.accuracy[each.ply.player] <= 1 for each in review.plies)
    graph = ElementTree.fromstring(review.svg(theme="dark"))
    marked = [each.get("data-judgement") for each in graph.findall(".//*[@data-judgement]")]
    assert sorted(marked) == sorted(each.judgement for each in review.plies if each.judgement)
    assert json.loads(json.dumps(review.to_dict(), allow_nan=False)) == review.to_dict()
    assert pickle.loads(pickle.dumps(review)) == review
    record = review.record()
    assert record.game().position == game.position
    assert any(node.comment or "V" in node.properties for node in record.main_line())
    assert all(node.position for node in record.root.walk())
    if record.format != "json":
        assert read(record.to_text(), format=record.format).game().position == game.position


def test_unseeded_dice_stay_as_they_fell():
    game = PigGame()
    for _ in range(8):
        game.play("hold" if game.position.pot > 6 else "roll")
    review = plyboard.review(game, "easy")
    assert [each.ply for each in review.plies] == [p for p in game.history if p.player != "chance"]
    assert review.record().game().history == game.history


def test_without_values_nothing_is_judged():
    class Stubborn(TicTacToeGame):
        def think(self, moves, effort):
            return moves[0]

    review = plyboard.review(after(Stubborn(), "0|0 2|2"))
    assert [(each.loss, each.judgement) for each in review.plies] == [(None, None)] * 2
    assert review.accuracy == {"x": None, "o": None}
    assert str(review).endswith("2 of 2 moves got no values to judge by")
    assert "<svg" in review.svg()


def test_a_game_without_moves_has_an_empty_review():
    review = plyboard.review(plyboard.new("chess"))
    assert (review.plies, review.accuracy) == ((), {"white": None, "black": None})
    assert "<svg" in review._repr_html_()
    assert review.record().main_line() == []


def test_an_interruption_leaves_the_game_as_it_was():
    def interrupt(done, total):
        raise KeyboardInterrupt

    game = after(plyboard.new("chess"), "e4 e5")
    with pytest.raises(KeyboardInterrupt):
        plyboard.review(game, "easy", progress=interrupt)
    assert (len(game.history), game.can_redo) == (2, False)


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"level": "random"}, "level"),
        ({"seconds": -1}, "seconds"),
        ({"engine": "uci:stockfish"}, "must be a plyboard.Engine"),
        ({"engine": plyboard.new("chess")}, "must be a plyboard.Engine"),
        ({"progress": "yes"}, "progress"),
    ],
)
def test_bad_arguments(keywords, complaint):
    with pytest.raises(OptionError, match=complaint):
        plyboard.review(plyboard.new("chess"), **keywords)
    with pytest.raises(OptionError, match="a game or one record"):
        plyboard.review("games.pgn")
