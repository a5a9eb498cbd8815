"""The Python that runs in the page's workers, called here as the page calls it."""

import io
import json
from pathlib import Path

import pytest

import plyboard
from plyboard.apps.publish import in_page, write_board
from plyboard.apps.shared.loading import start_game

SOKOBAN = Path(__file__).parents[3] / "examples" / "sokoban"


def as_json(data):
    return json.loads(json.dumps(data))


class Page:
    def __init__(self, file):
        self.setup, self.state, self.snapshot = as_json(file["setup"]), file["first"], None
        in_page.open_board(0, self.setup, None)

    def search(self, kind, **more):
        message = {"type": kind, "version": self.state["version"], **more}
        wanted = in_page.search_for(0, message)
        return message, wanted and as_json(in_page.search(self.setup, as_json(wanted)))

    def answer(self, message, found):
        answered = as_json(in_page.answer(0, message, found))
        self.snapshot = answered["snapshot"]
        if "view" in answered["reply"]:
            self.state = answered["reply"]
        return answered["reply"]

    def send(self, kind, **more):
        reply = self.answer(*self.search(kind, **more))
        assert "error" not in reply
        return reply

    def play_any(self, index=0, **more):
        return self.send("play", move=self.state["view"]["legal_moves"][index]["move"], **more)

    def reload(self, **more):
        in_page.open_board(0, self.setup, self.snapshot)
        return self.send("show", **more)


@pytest.fixture
def visit(tmp_path, monkeypatch):
    monkeypatch.setattr(in_page, "_hosts", {})
    return lambda shown, **more: Page(write_board(tmp_path / "board.json", shown, **more))


def record(text, name="pgn"):
    return next(plyboard.read(io.StringIO(text), format=name))


def texts(reply):
    return [move["label"]["text"] for move in reply["moves"]]


@pytest.mark.parametrize("name", [*plyboard.games(), "shogi", "xiangqi"])
def test_computers_play_every_game_and_a_reload_keeps_it(visit, name):
    game = start_game(name, {})
    page = visit(game, players=dict.fromkeys(game.players, "random"))
    assert page.send("show")["view"] == as_json(game.view())  # With the dice of the first reply.
    for _ in range(3):
        view = page.send("think")["view"]
    assert view["plies"] >= game.view()["plies"] + 3
    assert page.reload()["view"] == view


def test_a_move_found_for_a_position_that_was_undone_is_dropped(visit):
    page = visit(plyboard.new("chess"), players={"black": "random"})
    page.send("play", move="e4")
    thought = page.search("think")
    page.send("undo")
    page.send("play", move="d4")
    assert texts(page.answer(*thought)) == ["d4"]


def test_hints_and_analysis_are_of_the_position_in_view(visit):
    page = visit(plyboard.new("chess", start="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), seconds=0.2)
    assert page.send("hint")["hint"]["move"] == "a1a8"
    assert page.send("analyse")["findings"]["lines"][0]["moves"] == ["a1a8"]
    analysed = page.search("analyse", is_quick=True)
    page.send("play", move="Kd1")
    assert page.answer(*analysed) == {"is_outdated": True}


def test_a_suggested_line_is_shown_though_the_other_worker_hashes_differently(visit, monkeypatch):
    monkeypatch.setattr("plyboard.apps.web.study.findings.position_id", lambda game: "foreign")
    page = visit(record('[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Kd1 *'), seconds=0.2)
    analysis = page.send("analyse")["findings"]
    (verdict,) = page.send("review", at=1)["findings"]["verdicts"]
    for finding in (analysis, verdict["better"]):
        study = {"position": finding["position"], "line": ["a1a8"]}
        assert page.send("show", study=study)["status"]["reason"] == "checkmate"


def test_a_puzzle_is_solved_with_one_search(visit, registry):
    page = visit(start_game(str(SOKOBAN), {}))
    page.send("solve", is_on=True)
    page.send("think")
    while page.state["computer_is_due"]:
        message, found = page.search("think")
        assert found is None
        page.answer(message, found)
    assert page.state["status"]["winners"]


def test_a_reload_keeps_the_redo_list(visit):
    page = visit(plyboard.new("chess"))
    for move in ("e4", "e5", "Nf3"):
        page.send("play", move=move)
    page.send("undo")
    page.send("undo")
    assert texts(page.reload()) == ["e4"]
    page.send("redo")
    assert texts(page.send("redo")) == ["e4", "e5", "Nf3"]


def test_undo_and_reload_give_no_other_dice(visit):
    page = visit(plyboard.new("backgammon"))
    dice = [page.play_any()["view"]["state"]["dice"] for _ in range(4)]
    for _ in dice:
        page.send("undo")
    again = []
    for _ in dice:
        page.reload()
        again.append(page.play_any(-1)["view"]["state"]["dice"])
    assert again == dice


def test_a_reload_keeps_the_edits_of_a_record_and_they_can_still_be_deleted(visit):
    page = visit(record("1. e4 e5 1-0"))
    after_the_end = page.send("play", move="Nf3", at=2)["at"]
    page.send("edit", edit="remove", at=after_the_end)
    place = page.send("play", move="c5", at=1)["at"]
    page.send("edit", edit="promote", at=place)
    reply = page.reload(at=place)
    assert texts(reply) == ["e4", "c5", "e5"]
    assert texts(page.send("edit", edit="remove", at=place)) == ["e4", "e5"]


def test_a_reload_keeps_the_dice_of_a_variation_that_its_format_cannot_hold(visit):
    game = plyboard.new("backgammon", seed=1)
    for _ in range(2):
        game.play(game.legal_moves()[0])
    page = visit(plyboard.Record.from_game(game, "mat"))
    page.send("show", at=page.state["moves"][0]["at"])
    for _ in range(3):
        reply = page.play_any(-1, at=page.state["at"])
    assert reply["edits"]["is_trial"]
    assert page.reload(at=reply["at"])["view"] == reply["view"]


def test_starting_again_deals_anew_unless_a_seed_or_a_position_was_published(visit):
    dealt = visit(game := plyboard.new("match3"), options={}).setup
    assert plyboard.load(in_page.new_game(dealt)["save"]).position != game.position
    seeded = visit(plyboard.new("match3", seed=1), options={"seed": 1}).setup
    assert in_page.new_game(seeded) is None
    (begun := plyboard.new("chess")).play("e4")
    assert in_page.new_game(visit(begun).setup) is None


def test_the_file_has_the_first_picture_as_a_phone_will_draw_it(tmp_path):
    file = write_board(tmp_path / "board.json", game := plyboard.new("backgammon"))
    look = {"orientation": "portrait", "theme": "dark", "flipped": True}
    (drawn,) = (each["reply"] for each in file["looks"] if each["look"] == look)
    assert drawn["svg"] == plyboard.BoardHost(game).handle({"type": "show", "look": look})["svg"]


def test_a_stored_game_outlasts_new_seats_dice_and_comments_but_no_other_moves(tmp_path):
    def identity(shown, **more):
        return write_board(tmp_path / "board.json", shown, **more)["id"]

    deals = [plyboard.new("match3"), plyboard.new("match3")]
    assert identity(deals[0], options={}) == identity(deals[1], options={}, seconds=2)
    assert identity(plyboard.new("go", size=9)) != identity(plyboard.new("go", size=13))
    assert identity(record("1. e4 *")) == identity(record("1. e4 {Best} *"))
    assert identity(record("1. e4 *")) != identity(record("1. e4 (1. d4) *"))


def test_a_snapshot_cannot_overrule_the_dice_of_a_seed(visit):
    page = visit(plyboard.new("backgammon", seed=1))
    page.send("show")
    with pytest.raises(plyboard.ParseError, match="no rolls to throw again"):
        in_page.open_board(0, page.setup, page.snapshot | {"rolls": ["41"]})
