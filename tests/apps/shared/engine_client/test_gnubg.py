"""GNU Backgammon as a player and an analyst."""

import pytest

import plyboard
from plyboard import Engine, EngineError, OptionError
from tests.backgammon.helpers import MONEY, START, manual, rolled_positions, vectors


@pytest.fixture(scope="module")
def gnubg(program, tmp_path_factory):
    with Engine(["gnubg", program("gnubg"), "-s", tmp_path_factory.mktemp("gnubg")]) as engine:
        yield engine


def values(analysis):
    return {each.text: each.score for each in analysis.candidates}


def test_it_plays_whole_matches(program):
    with Engine(["gnubg", program("gnubg")], depth=0) as engine:
        result = plyboard.match(
            "backgammon", engine, "easy", games=2, workers=1, preset="backgammon-3"
        )
    assert [each.fault for each in result.games] == [None, None]


def test_each_of_its_plays_is_one_of_ours(program):
    with Engine(["gnubg", program("gnubg")], depth=0) as engine:
        for position in rolled_positions("backgammon", 1, 4):
            game = plyboard.new("backgammon", start=position)
            candidates = engine.analyse(game, lines=None).candidates
            assert {each.move for each in candidates} == set(game.legal_moves())


def test_its_cube_values_are_those_of_the_vectors(gnubg):
    for row in vectors("equity-cube")[:4]:
        game = manual(start=row["id"], **MONEY)
        expected = {"roll": row["no_double"], "double": min(row["take"], row["drop"])}
        assert values(gnubg.analyse(game)) == pytest.approx(expected, abs=0.005)
        game.play("double")
        expected = {"take": -row["take"], "drop": -1}
        assert values(gnubg.analyse(game)) == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("moves", "rules"),
    [
        ("", MONEY),
        ("", {"points": 0}),
        ("double", {"beaver": True, **MONEY}),
        ("double beaver", {"beaver": True, **MONEY}),
        ("double take", MONEY),
        ("roll 21", MONEY),
        ("", {"preset": "backgammon-5"}),
        ("double", {"preset": "backgammon-5"}),
    ],
)
def test_it_agrees_with_our_exact_values_in_every_phase(gnubg, moves, rules):
    game = manual(*moves.split(), start="white=5:1,2:1 black=4:1,1:1", **rules)
    theirs, ours = gnubg.analyse(game), game.analyse()
    assert values(theirs) == pytest.approx(values(ours), abs=0.03)
    assert theirs.details.win == pytest.approx(ours.details.win, abs=0.001)
    assert theirs.candidates[0].chance == pytest.approx(ours.candidates[0].chance, abs=0.01)


@pytest.mark.parametrize("moves", ["", "double"])
@pytest.mark.parametrize("score", ["score=4,2", "score=3,0 cube=2,white"])
def test_a_double_that_can_gain_nothing_has_a_value(gnubg, moves, score):
    start = f"white=5:1,2:1 black=4:1,1:1 {score}"
    game = manual(*moves.split(), start=start, preset="backgammon-5", crawford=False)
    theirs, ours = gnubg.analyse(game), game.analyse()
    assert values(theirs) == pytest.approx(values(ours), abs=0.05)
    assert theirs.candidates[0].text == ("take" if moves else "roll")


def test_a_chance_that_it_prints_as_minus_zero_loses_no_play(gnubg):
    game = manual(start="white=6:2,5:3,4:2,3:2,2:2,1:3 black=1:1 dice=33")
    candidates = gnubg.analyse(game, lines=None).candidates
    assert {each.move for each in candidates if each.chance == 0} == set(game.legal_moves())


def test_a_roll_that_cannot_be_played_has_a_value(gnubg):
    game = manual(start="white=6:14 black=6:2,5:2,4:2,3:2,2:2,1:2 bar=1,0 dice=63")
    (blocked,) = gnubg.analyse(game).candidates
    assert (blocked.line, blocked.chance < 0.05) == (("-",), True)


@pytest.mark.parametrize(
    "options", [{"variant": "tabula"}, {"variant": "hypergammon"}, {"points": 5}, {"points": 99}]
)
def test_what_it_cannot_judge_is_refused(gnubg, options):
    with pytest.raises(OptionError, match="GNU Backgammon"):
        gnubg(plyboard.new("backgammon", **options))


def test_commands_and_options(gnubg, program):
    gnubg.analyse(manual(start=START))
    with pytest.raises(EngineError, match="Unknown keyword"):
        gnubg.ask("frobnicate")
    assert "4HPwATDgc/ABMA" in gnubg.ask("show board")
    with Engine(["gnubg", program("gnubg")], options={"threads": 1}) as engine:
        assert "1 calculation thread" in engine.ask("show threads")
    with pytest.raises(OptionError, match="'frobnication' is refused"):
        Engine(["gnubg", program("gnubg")], options={"frobnication": 1}).ask("show version")
