"""Playing moves in a record, taking them away, and promoting variations."""

import pytest

import plyboard
from plyboard import Record
from plyboard.apps.web.study import editing
from tests.apps.web.study.readers import Reader, record_of


def movetext(record):
    return record.to_text().split("\n\n")[-1].strip()


def resigned(name, format_name):
    """A record of two moves, after which the player to move has given up."""
    game = plyboard.new(name)
    for _ in range(2):
        game.play(game.legal_moves()[0])
    game.resign()
    return record_of(Record.from_game(game, format_name).to_text(), format_name)


def another_move(reply):
    return reply["view"]["legal_moves"][1]["move"]


def test_a_move_follows_the_record_or_adds_a_variation_at_a_new_place():
    reader = Reader(record := record_of("1. e4 e5 2. Nf3 *"))
    assert (reader.play("e4")["at"], reader.reply["version"]) == (1, 0)
    assert (reader.play("c5", "c3")["at"], reader.place_of("Nf3")) == (5, 3)
    assert movetext(record) == "1. e4 e5 (1... c5 2. c3) 2. Nf3 *"
    assert reader.host.export("pgn", 0) == record.to_text()
    assert reader.send("play", move="d5", version=0)["error"]["reason"] == "stale"
    assert reader.send("play", move="Ke3")["error"]["is_typed"]
    reader.go_to("c5")
    assert (reader.edit("remove")["at"], movetext(record)) == (1, "1. e4 e5 2. Nf3 *")
    assert reader.edit("remove")["error"]["reason"] == "not-added"
    assert reader.edit("promote")["error"]["reason"] == "no-variation"
    assert reader.send("show", at=5)["at"] == 1  # Another page was still at the deleted c3.
    assert reader.play("c5")["at"] == 6


@pytest.mark.parametrize(
    ("name", "format_name"),
    [("chess", "pgn"), ("checkers", "pdn"), ("go", "sgf"), ("shogi", "kif"), ("xiangqi", "pgn")],
)
def test_the_result_stays_with_the_line_that_had_it(name, format_name):
    reader = Reader(record := resigned(name, format_name))
    text, status = record.to_text(), record.status()
    end = reader.moves[-1]["at"]

    def saved():
        return record_of(reader.host.export(format_name, reader.reply["at"]), format_name)

    added = reader.play(another_move(reader.send("show", at=end)))
    assert (saved().status(), len(saved().game().history)) == (status, 2)
    assert max(node.ply for node in saved().root.walk()) == 3
    assert (added["status"]["is_over"], added["edits"]["would_lose_result"]) == (False, True)
    reader.edit("promote")
    assert (saved().status().is_over, len(saved().game().history)) == (False, 3)
    assert (reader.edit("remove")["at"], record.to_text()) == (end, text)


@pytest.mark.parametrize(("variant", "format_name"), [("teams", "pgn4"), (None, "vortex")])
def test_four_player_files_keep_a_variation(variant, format_name):
    (game := plyboard.new("four_player_chess", variant=variant)).play("h3")
    reader = Reader(Record.from_game(game, format_name))
    reader.play("g3", "c7")
    saved = record_of(reader.host.export(format_name, 0), format_name)
    assert [node.ply for node in saved.root.walk()] == [0, 1, 1, 2]


@pytest.mark.parametrize(("name", "format_name"), [("shogi", "csa"), ("chess", "json")])
def test_a_file_without_variations_is_left_whole_and_gives_the_line_in_view(name, format_name):
    reader = Reader(record := resigned(name, format_name))
    text, move = record.to_text(), another_move(reader.reply)
    reply = reader.play(move)
    assert (reply["edits"]["is_trial"], reader.moves[-1]["opens_variation"]) == (True, True)
    assert record.to_text() == reader.host.export(format_name, 0) == text
    line = record_of(reader.host.export(format_name, reply["at"]), format_name).game()
    assert [str(ply.move) for ply in line.history] == [move]


def test_a_result_without_moves_gets_no_main_line():
    reader = Reader(record := record_of("1-0"))
    assert reader.play("e4")["edits"]["is_trial"]
    assert record.main_line() == []


@pytest.mark.parametrize("format_name", ["mat", "sugoroku"])
def test_the_records_dice_can_be_played_otherwise_and_then_new_ones_are_thrown(format_name):
    game = plyboard.new("backgammon", chance="manual")
    for move in "31", "8/5 6/5", "roll", "42", "8/4 6/4":
        game.play(move)
    reader = Reader(record := Record.from_game(game, format_name))
    text = record.to_text()
    assert reader.send("play", move="31")["error"]["reason"] == "roll-due"
    reader.go_to("8/5 6/5")
    assert (reader.play("roll")["view"]["state"]["dice"], reader.reply["version"]) == ([4, 2], 0)
    reply = reader.play("24/22 13/9", "roll")
    assert (reply["view"]["turn"], reply["can_move"]) == ("white", True)
    assert reader.moves[-1]["is_roll"]
    line = record_of(reader.host.export(format_name, reply["at"]), format_name).game()
    assert (line.history[4].text, record.to_text()) == ("24/22 13/9", text)


def test_a_line_is_kept_whole_or_not_at_all_and_within_the_limit(monkeypatch):
    monkeypatch.setattr(editing, "MAX_ADDED_MOVES", 2)
    reader = Reader(record := record_of("1. e4 e5 *"))
    assert "error" in reader.edit("keep", line=["d4", "d4"])
    assert reader.edit("keep", line=["d4", "d5", "c4"])["error"]["reason"] == "record-full"
    reader.edit("keep", line=["e4", "c5", "c3"])
    assert movetext(record) == "1. e4 e5 (1... c5 2. c3) *"
    assert reader.send("play", move="d5")["error"]["reason"] == "record-full"
    reader.edit("remove")
    assert reader.play("d4")["view"]["plies"] == 3


def test_changes_from_python_raise_the_version_and_keep_the_places():
    reader = Reader(record := record_of("1. e4 e5 2. Nf3 *"))
    e4, e5, _ = record.main_line()
    reader.go_to("Nf3")
    changes = [
        lambda: e4.add("c5").promote(),
        lambda: setattr(e4, "arrows", [("g1", "f3")]),
        lambda: record.tags.update(White="Ada"),
    ]
    for change in changes:
        change()
        assert reader.ask("poll")["has_changed"]
        assert (reader.send("show")["at"], reader.place_of("c5")) == (3, 4)
        assert not reader.ask("poll")["has_changed"]
    assert reader.reply["player_names"] == {"white": "Ada"}
    e5.remove()
    assert reader.send("show")["at"] == 1


def test_trials_outlast_a_change_from_python():
    reader = Reader(record := resigned("shogi", "csa"))
    at = reader.play("c3c4", "g7g6")["at"]
    record.root.comment = "Seen"
    assert (reader.send("show")["at"], reader.reply["view"]["plies"]) == (at, 2)


def test_a_variant_that_was_guessed_from_the_main_line_outlasts_that_line():
    # Only the small board has 1-5, but on both a man can go from 31 to 27.
    pdn = '[Result "1-0"] [FEN "W:W24,31:B1"] 1. 24-20 1-5 2. 31-26 5-9 1-0'
    reader = Reader(record_of(pdn, "pdn"))
    variant = reader.host.game_at().position.variant
    reader.send("play", move="31-27")
    assert "error" not in reader.send("edit", edit="promote")
    assert record_of(reader.host.export("pdn", None), "pdn").game().position.variant == variant
