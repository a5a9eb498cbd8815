"""What we write is read back by us, by sgfmill and by GNU Go, or else is refused."""

import random
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyboard
from plyboard import OptionError, PlyboardError, Record
from plyboard.go import GoGame
from plyboard.go.formats import sgf_writer
from plyboard.go.variants import RULE_SETS
from tests.go.formats.helpers import read
from tests.go.helpers import FINISHED, SEKI, rows, scoring, vertices

AWKWARD = "a]b\\ (;GM[1]) :-) 古力 é \\] ;W[aa] (;SZ[9"


@pytest.fixture
def peer():
    return pytest.importorskip("sgfmill.sgf")


@pytest.fixture
def gnugo(program, tmp_path):
    def load(texts):
        """The turn, the stones and the komi that GNU Go finds in each text."""
        commands = ""
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.sgf").write_text(text, "utf-8")
            commands += f"loadsgf {number}.sgf\nlist_stones black\nlist_stones white\nget_komi\n"
        arguments = [program("gnugo"), "--mode", "gtp"]
        done = subprocess.run(
            arguments, input=commands, cwd=tmp_path, capture_output=True, text=True, check=True
        )
        replies = [reply.split()[1:] for reply in done.stdout.strip().split("\n\n")]
        return [
            (turn, sorted(black), sorted(white), float(komi))
            for (turn,), black, white, (komi,) in zip(*[iter(replies)] * 4, strict=True)
        ]

    return load


def seeded_game(seed):
    """Any rules, with a handicap or a set-up, passes, a change of turn, and one of the endings."""
    rng = random.Random(seed)
    start = rng.choice(
        [
            {},
            {"handicap": rng.randint(2, 4)},
            {"handicap": ["A1", "C5", "G2"], "turn": "black"},
            {"setup": {"C3": "black", "D4": "white"}},
            {"setup": {"C3": "white"}, "turn": "black"},
            {"turn": "white"},
        ]
    )
    rules, komi = rng.choice(list(RULE_SETS)), rng.choice([None, 0, -3, 5.5, 40])
    game = GoGame(size=rng.choice([7, 9, 19]), rules=rules, komi=komi, suicide=False, **start)
    for number in range(rng.choice([0, 15, 70])):
        stones = game.legal_moves()[:-1]
        game.play(rng.choice(stones) if stones and number % 9 != 4 else "pass")
        if number == 6:
            game.set_turn(game.last_ply.player)
    ending = rng.choice(["none", "resignation", "count"])
    if ending == "resignation":
        game.resign()
    while ending == "count" and game.status().state == "playing":
        game.play("pass")
    if game.status().state == "scoring":
        game.mark_dead(game.board.find_coords()[::7])
        game.play("accept")
        game.play("accept")
    return game


@pytest.fixture(scope="module")
def games():
    return [seeded_game(seed) for seed in range(60)]


def summary(game):
    stones = [
        vertices([at for at, stone in game.board.items() if stone.owner == player], game.size)
        for player in game.players
    ]
    return game.position.turn, *stones, game.options["komi"]


def test_we_read_seeded_games_back_with_no_warning(games):
    for game in games:
        record = read(game.sgf(PB=AWKWARD, GC=AWKWARD))
        again = record.game()
        assert (summary(again), again.score()) == (summary(game), game.score())
        assert (record.tags["PB"], record.warnings) == (AWKWARD, ())


def test_gnu_go_reads_seeded_games_back(games, gnugo):
    assert gnugo([game.sgf(PB=AWKWARD) for game in games]) == list(map(summary, games))


def test_sgfmill_reads_seeded_games_back(games, peer):
    from sgfmill.boards import Board

    for game in games:
        theirs = peer.Sgf_game.from_bytes(game.sgf(PB=AWKWARD).encode())
        board, turn = Board(game.size), "b"
        for node in theirs.get_main_sequence():
            board.apply_setup(*node.get_setup_stones())
            colour, point = node.get_move()
            if point:
                board.play(*point, colour)
            turn = (
                node.get("PL")
                if node.has_property("PL")
                else {"b": "w", "w": "b"}.get(colour, turn)
            )
        lines = range(game.size)
        assert ["".join(board.get(r, c) or "." for c in lines) for r in lines][::-1] == rows(game)
        assert (turn, theirs.get_komi()) == (game.position.turn[0], game.options["komi"])
        assert (theirs.get_handicap() or 0) == len(game.options["handicap"])
        assert theirs.get_winner() == (game.status().winner or [None])[0]
        assert theirs.get_player_name("b") == AWKWARD


def test_gnu_go_reads_set_ups_in_mid_game(gnugo):
    game = GoGame(size=9, ko="positional")
    game.play("E5")
    game.set_up({"A1": "black", "B2": "white"})
    game.play("C3")
    game.set_turn("white")
    assert gnugo([game.sgf()]) == [("white", ["A1", "E5"], ["B2", "C3"], 7.5)]


TURNS = {
    "AB[cc][dc]AW[cd][dd]": "black",
    "AW[cc]": "black",
    "AB[cc]AW[dd]PL[W]": "white",
    "AB[cc]PL[B]": "black",
    "HA[1]": "black",
    "HA[2]AB[cc][gg]": "white",
    "HA[2]AB[cc][gg]AW[aa]": "white",
    "HA[2];AB[cc][gg]": "white",
    ";AB[cc]AW[dd]": "black",
    ";B[aa];AB[cc]": "white",
    "AB[cc]AW[dd];W[aa]": "black",
}


def test_who_moves_after_a_set_up():
    assert {nodes: read(f"(;GM[1]SZ[9]{nodes})").game().turn for nodes in TURNS} == TURNS
    assert read("(;SZ[9]AB[cc][gg])").game().turn == "white"  # A handicap with no HA.


def test_gnu_go_agrees_on_who_moves(gnugo):
    loaded = gnugo([f"(;GM[1]SZ[9]{nodes})" for nodes in TURNS])
    assert [turn for turn, *_ in loaded] == list(TURNS.values())


def test_marks_that_territory_cannot_show_survive():
    open_board = scoring("b1w/1w1/b2", rules="japanese")
    open_board.mark_dead(["A1"])  # Its point touches both colours, so it is nobody's territory.
    all_in_seki = scoring("1b1w1/bb1ww/5/5/5", rules="japanese")
    all_in_seki.toggle_seki("A5")
    for game in (open_board, all_in_seki):
        assert read(game.sgf()).game().position == game.position
    usual = scoring(FINISHED)
    usual.mark_dead(["B3", "F5"])
    seki = scoring(SEKI, rules="japanese")
    seki.toggle_seki("A9")
    assert "XDEAD" not in usual.sgf() + seki.sgf()


def test_a_move_after_a_dispute_is_written_with_no_doubt():
    game = scoring()
    game.play("accept")
    game.set_turn(game.turn)
    game.play("A1")
    record = read(game.sgf())
    assert (record.game().position, record.warnings) == (game.position, ())


def test_a_turn_beside_a_move_changes_nothing_when_written():
    record = read("(;SZ[3];B[aa]PL[W];W[]PL[W];B[]PL[W])")
    assert record.to_text().endswith(";B[aa];PL[W];W[];B[])\n")


def test_numbers_are_written_as_other_programs_read_them():
    text = read("(;SZ[9x9]KM[6½]HA[2子]PL[White]AB[cc][gg])").to_text()
    assert text == "(;FF[4]GM[1]CA[UTF-8]SZ[9]KM[6.5]HA[2]PL[W]AB[cc][gg])\n"


@pytest.mark.parametrize("info", ["KM[6.50]", "KM[650]", "KM[six]", "SZ[19:13]", "GM[11]"])
def test_a_files_own_tags_go_back_as_they_came(info):
    assert info in read(f"(;{info};B[aa])").to_text()


@pytest.mark.parametrize(
    ("value", "tag", "parts"),
    [
        ("CGoban:3", "CGoban:3", ("CGoban", "3")),
        (r"a:1\:0", "a:1:0", ("a", "1:0")),
        (r"a\\b\]:1", "a\\b]:1", ("a\\b]", "1")),
        (r"a\:b:1.0", r"a\:b:1.0", ("a:b", "1.0")),
        (r"a\\:1\:0", r"a\\:1:0", ("a\\", "1:0")),
        (r"a\:b", r"a\:b", ("a:b", "")),
    ],
)
def test_composed_values_survive(value, tag, parts, peer):
    record = read(rf"(;AP[{value}]LB[aa:x\:y][bb:\\\]]FG[1:a\:b])")
    assert record.tags == {"AP": tag, "FG": "1:a:b"}
    assert record.root.properties == {"LB": ["aa:x:y", "bb:\\]"]}
    assert f"AP[{value}]" in record.to_text()
    root = peer.Sgf_game.from_bytes(record.to_text().encode()).get_root()
    assert (root.get("AP"), root.get("FG")) == (parts, (1, "a:b"))
    assert root.get("LB") == [((18, 0), "x:y"), ((17, 1), "\\]")]


TEXTS = st.lists(st.sampled_from([*"a]\\[:;()\n é古", "(;GM[1", ";W[aa"]), max_size=8).map("".join)


@given(TEXTS)
def test_any_text_is_read_back(text):
    record = Record.from_game(GoGame(size=9))
    line = text.replace("\n", "")
    record.tags["PB"] = line
    record.root.add("E5", comment=text).properties["LB"] = [f"aa:{line}"]
    again = read(record.to_text())
    (node,) = again.main_line()
    assert (again.tags["PB"], node.comment, node.properties["LB"]) == (line, text, [f"aa:{line}"])
    assert again.warnings == ()


def test_sgfmill_reads_any_comment_back(peer):
    @given(TEXTS)
    def check(text):
        record = Record.from_game(GoGame(size=9))
        record.tags["C"], record.root.comment = "First", text + "."
        theirs = peer.Sgf_game.from_bytes(record.to_text().encode())
        assert theirs.get_root().get("C") == f"First\n{text}."

    check()


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda root: root.record.tags.update(SZ="big"), "no size"),
        (lambda root: root.record.tags.update(SZ="26"), "2 to 25"),
        (lambda root: root.record.tags.update(SZ="4"), "'ee' is not a point of the 4x4"),
        (lambda root: root.record.tags.update(GM="2"), "another game"),
        (lambda root: root.record.tags.update(KM="six"), "cannot be read as komi"),
        (lambda root: root.record.tags.update(HA="two"), "no number of stones"),
        (lambda root: root.record.tags.update(B="aa"), "B cannot be a tag"),
        (lambda root: root.record.tags.update(Name="Ada"), "use capitals"),
        (lambda root: root.properties.update(AW=["D4"]), "'D4' is not a point"),
        (lambda root: root.children[0].properties.update(B=["aa"]), "B cannot be a property"),
        (lambda root: setattr(root.children[0], "move", "B[E5]"), "not a move"),
        (lambda root: setattr(root, "move", "B[aa]"), "the root cannot hold"),
        (lambda root: setattr(root, "comment", "古" * 1_400_000), "4,000,000 bytes"),
    ],
)
def test_what_could_not_be_read_back_is_refused(edit, complaint, tmp_path):
    record = read("(;SZ[9];B[ee])")
    edit(record.root)
    with pytest.raises(PlyboardError, match=complaint):
        plyboard.write(record, tmp_path / "a.sgf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("limit", "most"), [("MAX_NODES", 5), ("MAX_NESTING", 2)])
def test_a_tree_over_a_limit_is_refused(limit, most, monkeypatch):
    record = read("(;(;B[aa](;W[bb])(;W[cc]))(;B[bb]))")
    monkeypatch.setattr(sgf_writer, limit, most)
    assert record.to_text()
    monkeypatch.setattr(sgf_writer, limit, most - 1)
    with pytest.raises(OptionError, match=f"over.* {most - 1} "):
        record.to_text()


def test_an_old_name_with_a_digit_goes_back_as_it_came():
    assert read(read("(;SZ[9]P1[Ada];B[aa]X2[b])").to_text()).tags["P1"] == "Ada"
