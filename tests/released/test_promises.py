"""What was released keeps working. If something is new, run scripts/record_release.py."""

import json
from pathlib import Path

import pytest
import record_release
import surface

import plyboard
from plyboard.apps.publish.in_page.host import PageHost

HERE = Path(__file__).parent
SAVES = list(map(json.loads, (HERE / "saves.jsonl").read_text("utf-8").splitlines()))
LOGS = list(map(json.loads, (HERE / "logs.jsonl").read_text("utf-8").splitlines()))
BOARDS = list(map(json.loads, (HERE / "boards.jsonl").read_text("utf-8").splitlines()))


def test_the_public_surface_is_the_recorded_one():
    promised, offered = (
        set((HERE / "surface.txt").read_text("utf-8").splitlines()),
        set(surface.lines()),
    )
    assert not promised - offered, "promised, and now gone or changed"
    assert not offered - promised, "public, and not yet recorded"


@pytest.mark.parametrize("row", SAVES, ids=lambda row: str(row["kind"]))
def test_a_released_save_opens_whole(row):
    game = plyboard.load(row["save"])
    assert record_release.outcome(game) == row["gives"]
    assert len(game.history) == len(row["save"]["moves"])


def test_every_game_and_variant_has_a_save():
    assert not [
        kind for kind in record_release.kinds() if list(kind) not in [r["kind"] for r in SAVES]
    ]


@pytest.mark.parametrize("row", LOGS, ids=lambda row: str(row["kind"]))
def test_a_released_log_opens_whole(row):
    live = plyboard.LiveGame.from_json(json.dumps({"events": row["log"]}))
    assert record_release.live_outcome(live) == row["gives"]
    assert live.revision == row["log"][-1]["revision"]


def test_every_kind_of_live_game_has_a_log():
    assert [row["kind"] for row in LOGS] == record_release.LIVE_KINDS


@pytest.mark.parametrize("row", BOARDS, ids=lambda row: str(row["kind"][0]))
def test_a_visitors_stored_game_goes_on_when_its_board_is_published_again(row):
    what, _ = row["kind"]
    board = record_release.published(what)
    assert board["id"] == row["id"]
    host = PageHost(board["setup"], row["snapshot"])
    assert record_release.board_outcome(host, what) == row["gives"]


def test_every_kind_of_published_board_has_a_stored_game():
    assert [row["kind"] for row in BOARDS] == record_release.BOARD_KINDS
