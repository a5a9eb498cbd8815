"""A page's analysis and review."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import BoardHost
from plyboard.search.effort import Effort
from tests.apps.web.study.readers import SCHOLARS_MATE, Judge, Reader, record_of
from tests.toys import PigGame

SMALL = {"go": {"size": 5}, "fairy_chess": {"variant": "minishogi"}}


def reviewed(reader, **fields):
    """The verdicts of as many requests as the review takes."""
    verdicts, done = [], 0
    while done < reader.moves[-1]["plies"]:
        part = reader.ask("review", at=reader.moves[-1]["at"], done=done, **fields)["findings"]
        assert part["done"] > done
        verdicts, done = verdicts + part["verdicts"], part["done"]
    return verdicts


@pytest.mark.parametrize("name", list(plyboard.games()))
def test_every_games_analysis_is_drawn_and_its_line_shown_without_a_change(name):
    game = plyboard.new(name, **SMALL.get(name, {}))
    reader, saved = Reader(game, seconds=0), game.to_json()
    plain = reader.reply
    found = reader.ask("analyse", is_quick=True)["findings"]
    assert not found["is_final"]
    drawn = {"position": found["position"], "look": found["look"]}
    if any(found["look"]["candidates"]):
        assert reader.send("show", study=drawn)["svg"] != plain["svg"]
    assert reader.send("show", study={**drawn, "position": "another"})["svg"] == plain["svg"]
    line = {"position": found["position"], "line": found["lines"][0]["moves"]}
    shown = reader.send("show", study=line)
    assert shown["view"]["plies"] >= plain["view"]["plies"] + len(line["line"])
    assert (shown["in_line"], shown["can_move"]) == (True, False)
    refused = reader.send("play", move=line["line"][0], study=line)
    assert (refused["error"]["reason"], refused["in_line"]) == ("in-a-line", True)
    assert game.to_json() == saved


def test_a_review_in_parts_agrees_with_the_whole_one():
    record, judge = record_of(SCHOLARS_MATE), Judge()
    verdicts = reviewed(Reader(record, players={"white": judge}, seconds=0), judge="Judge")
    whole = plyboard.review(record, engine=judge, progress=False)
    assert [each["judgement"] for each in verdicts] == [each.judgement for each in whole.plies]
    assert (verdicts[5]["plies"], verdicts[5]["judgement"]) == (6, "blunder")
    assert verdicts[5]["better"]["line"]["labels"][0]["text"] == whole.plies[5].best.text
    marks = [each["mark"] for each in verdicts if each["player"] == "black"]
    assert sum(marks) / len(marks) == pytest.approx(whole.accuracy["black"])


def test_a_review_passes_over_dice_and_actions():
    game = plyboard.new("backgammon", chance="manual")
    for move in "31", "8/5 6/5", "roll", "42", "8/4 6/4":
        game.play(move)
    game.resign()
    assert [each["plies"] for each in reviewed(Reader(game, seconds=0))] == [2, 5]


def test_a_player_without_values_gives_a_move_and_judges_nothing():
    class FirstMove(PigGame):
        def think(self, moves, effort):
            return moves[0]

    (game := FirstMove(seed=1)).play(game.legal_moves()[0])
    reader = Reader(game)
    (line,) = reader.ask("analyse")["findings"]["lines"]
    assert (line["chance"], line["score"]) == (None, None)
    assert [(each["value"], each["mark"]) for each in reviewed(reader)] == [(None, None)]


def test_a_move_is_answered_during_a_search_and_stops_it():
    has_begun, has_moved, deadlines = threading.Event(), threading.Event(), []

    class Slow(TicTacToeGame):
        def think(self, moves, effort: Effort):
            has_begun.set()
            has_moved.wait(60)
            deadlines.append(effort.deadline)
            return moves[0]

    reader = Reader(game := Slow())
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(reader.ask, "analyse")
        assert has_begun.wait(60)
        reader.play(str(game.legal_moves()[0]))
        has_moved.set()
    assert (answer.result(), deadlines) == ({"is_outdated": True}, [0])
    assert reader.ask("analyse", version=0) == {"is_outdated": True}


def test_only_an_offered_engine_can_be_chosen(program):
    stockfish = f"uci:{program('stockfish')}"
    host = BoardHost(record_of(SCHOLARS_MATE), seconds=0)
    host.offer_engines([stockfish])
    reader = Reader(host)
    assert reader.reply["judges"] == [stockfish]
    assert "unknown judge" in reader.ask("analyse", judge="gtp:gnugo")["error"]["message"]
    best = reader.ask("analyse", judge=stockfish, at=6)["findings"]["lines"][0]
    assert (best["labels"][0]["text"], best["wins_in"]) == ("Qxf7#", 1)


def test_an_engine_that_fails_is_told_and_spoils_nothing():
    class Dying(Judge):
        def analyse(self, game, **asked):
            raise plyboard.EngineError("the engine has died")

    reader = Reader(plyboard.new("chess"), players={"black": Dying()}, seconds=0)
    assert reader.ask("analyse", judge="Dying")["error"]["message"] == "the engine has died"
    assert reader.ask("analyse")["findings"]["lines"]


def test_a_game_with_clocks_has_no_analysis_until_it_is_over():
    reader = Reader(BoardHost.timed(plyboard.new("chess"), "600", players={}, seconds=0))
    reasons = [reader.ask(kind)["error"]["reason"] for kind in ("analyse", "review")]
    assert reasons == ["no-advice"] * 2
    reader.send("act", action={"action": "resign", "player": "white", "args": []})
    assert "findings" in reader.ask("analyse")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("analyse", {"at": 99}),
        ("analyse", {"is_quick": "yes"}),
        ("review", {"done": -1}),
        ("edit", {"edit": "burn"}),
        ("edit", {"edit": "keep", "line": [1]}),
        ("show", {"study": [1]}),
        ("show", {"study": {"line": ["Nf3", "Nf6", "Ng1", "Ng8"] * 7}}),
        ("show", {"study": {"look": {"size": 9}}}),
        ("show", {"study": {"look": {"candidates": [["6|4", "4|4"]] * 4}}}),
    ],
)
def test_a_bad_field_is_refused_and_the_board_still_shown(kind, fields):
    reader = Reader(record_of("1. e4 *"), players={"white": Judge(depth=1)})
    if isinstance(study := fields.get("study"), dict):
        position = reader.ask("analyse", judge="Judge")["findings"]["position"]
        fields = {"study": {**study, "position": position}}
    reply = reader.ask(kind, **fields)
    assert (reply["error"]["reason"], reply["view"]["plies"]) == ("bad-request", 0)
