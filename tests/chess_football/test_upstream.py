"""The JSON of chess-football-engine, both ways."""

import copy
import json
from contextlib import suppress

import pytest

import plyboard
from plyboard import IllegalMoveError, ParseError
from plyboard.chess_football import BOTS, ChessFootballGame, upstream
from tests.chess_football.helpers import pitch, play
from tests.chess_football.traces import TIME, TRACES, action_of, new_game, summary

MIDGAME = TRACES[1]["final_json"]


@pytest.mark.parametrize("trace", TRACES, ids=lambda trace: trace["id"])
def test_apply_gives_the_states_of_the_original(trace):
    state = upstream.dump(new_game(trace))
    options = {"goals": trace["goal_target"], "offside": trace["offside"]}
    assert summary(state) == trace["start"]
    for action, _, _, event, expected in trace["steps"]:
        if action == "kickoff":
            state = upstream.dump(upstream.load(state, **options))
        else:
            result = upstream.apply(state, action_of(action, state), at=TIME, **options)
            scorer = state["turn"] if event == "goal" else None
            state, kind = result.pop("boardState"), event.partition("+")[0]
            passed = {"forcedTurnEnd": kind != "pass", "goalScored": kind == "goal"}
            assert result == (
                passed if ">" in action else {"moveType": kind} if "-" in action else {}
            )
            assert upstream.scorer(state) == scorer
        assert summary(state) == expected
    assert state == trace.get("final_json", state)


def test_a_played_game_is_written_as_the_original_writes_it():
    game = new_game(TRACES[1])
    play(game, " ".join(step[0] for step in TRACES[1]["steps"] if step[0] != "kickoff"))
    assert upstream.dump(game, at=TIME) == MIDGAME


def test_ids_and_history_survive_our_own_save():
    state = json.loads(json.dumps(MIDGAME).replace("_rook_", "_tower_"))
    game = plyboard.load(json.dumps(state))
    game.play("end")
    game = plyboard.load(game.to_json())
    game.undo()
    assert upstream.dump(game) == state


def test_a_winning_goal_is_counted_once():
    game = plyboard.load(TRACES[0]["final_json"])
    assert (game.status().winner, game.status().scores) == ("white", (3, 0))
    for finished in (game, pitch("RE5", "E5", goals=1)):
        with suppress(IllegalMoveError):
            finished.play("E5>E11")
        assert plyboard.load(upstream.dump(finished)).status() == finished.status()


def test_rules_that_the_state_shows_are_kept():
    state = upstream.dump(ChessFootballGame(setup="swapped", action_points=2))
    options = upstream.load(state | {"score": {"white": 3, "black": 1}}).options
    assert (options["setup"], options["action_points"], options["goals"]) == ("swapped", 2, 10)


def test_the_history_keeps_sixty_entries():
    game = pitch("RA5", "I5", action_points=1)
    play(game, "A5-A6 end A6-A5 end " * 40)
    assert [entry["turnNumber"] for entry in upstream.dump(game)["moveHistory"]] == [
        *range(41, 160, 2)
    ]


@pytest.mark.parametrize("bot", BOTS)
def test_a_plan_can_be_applied(bot):
    state = before = copy.deepcopy(MIDGAME)
    for action in upstream.plan(state, bot):
        state = upstream.apply(state, action)["boardState"]
    assert state["turn"] != before["turn"]
    assert before == MIDGAME


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"type": "move", "pieceId": "white_rook_0_1", "to": {"x": 1, "y": 2}}, "wrong-movement"),
        ({"type": "pass", "pieceId": "white_rook_0_1", "to": {"x": 0, "y": 2}}, "no-ball"),
        ({"type": "move", "pieceId": "nobody", "to": {"x": 0, "y": 2}}, "unreadable"),
        ({"type": "pass", "to": {"x": 9, "y": 2}}, "unreadable"),
        (None, "unreadable"),
    ],
)
def test_actions_are_checked(action, reason):
    with pytest.raises(IllegalMoveError) as caught:
        upstream.apply(upstream.dump(ChessFootballGame()), action)
    assert caught.value.reason == reason


def places(data):
    for key in data if isinstance(data, dict) else range(min(len(data), 1)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@pytest.mark.parametrize("junk", [[[]], -1, 10**30, "junk", float("nan")])
def test_junk_anywhere_is_a_parse_error(junk):
    state = copy.deepcopy(MIDGAME)
    for holder, key in list(places(state)):
        kept, holder[key] = holder[key], junk
        with pytest.raises(ParseError, match="the chess-football state"):
            plyboard.load(state)
        holder[key] = kept


def test_piece_keys():
    assert upstream.PIECE_KEYS["king"] == ("king", "kingShort")
