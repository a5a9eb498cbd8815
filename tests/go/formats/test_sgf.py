import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyboard
from plyboard import OptionError, ParseError, Record
from plyboard.go.formats import sgf_syntax, sgf_trees
from tests.go.formats.helpers import outline, read, read_all
from tests.go.helpers import FINISHED, KO, SEKI, played, rows


def test_unlabelled_utf8_and_a_named_encoding():
    text = "(;SZ[9]PB[王小明]PW[李华];B[ee])"
    assert read(text).tags["PB"] == "王小明"
    assert read(text.encode("euc_jp", "ignore"), encoding="euc_jp").tags["PB"] == "王小明"


@pytest.mark.parametrize(
    ("info", "komi"),
    [
        ("KM[375]HA[0]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]", 7.5),
        ("KM[0]HA[1]AP[foxwq]", 0),
        ("KM[650]", 6.5),
        ("KM[50]AP[foxwq]", 0.5),
        ("KM[50]", 50),
        ("KM[6,5]", 6.5),
        ("KM[2.75]", 5.5),
    ],
)
def test_server_dialects(info, komi):
    game = read(f"(;SZ[19]{info};B[dd])").game()
    assert (game.options["komi"], game.board.find_coords(), game.turn) == (komi, ["3|3"], "white")


def test_bad_information_blocks_no_move():
    record = read("(;SZ[9]KM[]HA[none];B[ee];W[cc])")
    assert (len(record.game().history), record.game().options["komi"]) == (2, 7.5)
    assert (record.tags["KM"], record.tags["HA"]) == ("", "none")


@pytest.mark.parametrize(
    ("encoding", "label", "name"),
    [
        ("cp932", "", "山田ソ"),  # The last byte is a backslash,
        ("cp932", "CA[Shift_JIS]", "一力評"),  # or a closing bracket.
        ("cp932", "CA[windows-31j]", "髙橋"),
        ("gbk", "", "聂卫平誠"),
        ("gbk", "CA[gb2312]", "芈昱廷"),
        ("gbk", "CA[GBK]", "时越"),
        ("gbk", "CA[GBK]", "谢赫"),
        ("big5", "CA[Big5]", "許功蓋"),
        ("cp949", "CA[UTF-8]", "이세돌"),
        ("cp949", "CA[ks_c_5601-1987]", "李昌鎬"),
        ("cp1250", "CA[windows-1250]", "Łukasz"),
        ("latin-1", "", "Müller"),
        ("latin-1", "CA[unicode_escape]", "André"),
        ("utf-8", "CA[ISO-8859-1]", "Müller"),
        ("utf-8", "CA[GB2312]", "古力"),
        ("utf-8-sig", "CA[Shift_JIS]", "井山"),
        ("utf-16", "CA[UTF-8]", "井山"),
    ],
)
def test_encodings(encoding, label, name):
    game = f"(;PB[{name}]{label}SZ[9](;B[aa]C[{name}) {name}])(;B[bb]))\r\n"
    records = read_all((game * 2).encode(encoding))
    assert [record.tags["PB"] for record in records] == [name] * 2
    assert [node.comment for node in records[1].root.children] == [f"{name}) {name}", ""]
    assert read(records[0].to_text()).tags["PB"] == name


def test_each_game_of_a_collection_has_its_own_encoding():
    names = {"cp949": "이창호", "utf-8": "柯洁", "cp932": "本因坊秀策", "gbk": "马晓春"}
    data = b"".join(f"(;PB[{name}];B[aa])".encode(encoding) for encoding, name in names.items())
    assert [record.tags["PB"] for record in read_all(data)] == list(names.values())


def test_an_encoding_that_shows_only_late_in_a_long_game():
    text = "(;C[" + "x" * 100_000 + "];B[aa]C[この手は可能];W[bb]C[可能])"
    assert read(text.encode("cp932")).main_line()[1].comment == "可能"


def test_utf8_cut_off_in_a_character_keeps_the_rest():
    data = "(;PB[聂卫平]PW[马晓春]C[好".encode()[:-1] + b"])"
    assert read(data).tags["PW"] == "马晓春"


def test_untidy_files():
    text = (
        "From: Ada (see [1]) ;-)\n(\nSiZe[3] AddBlack [aa]\n[ba:cb] B[ac];;\nWhite[bc];W[tt])\nBye"
    )
    record = read(text)
    assert [node.move for node in record.main_line()] == ["B[ac]", None, "W[bc]", "W[tt]"]
    assert (rows(record.game()), record.line) == (["bbb", ".bb", "bw."], 2)
    assert read("(;SZ[20];B[tt])").game().board.find_coords() == ["19|19"]


def test_text_and_unknown_properties_survive_writing():
    record = read(
        "(;PB[A\nB]GC[one\ntwo]XX[1][2]YY[a\nb]AP[x:1]AP[y]C[a\\]\\\\ soft\\\nbreak\nhard]"
        ";B[aa]LB[aa:x\\:y]ZZ[]C[one]C[two](;W[bb];B[cc])(;W[]PB[Late]))"
    )
    assert record.tags == {"PB": "A B", "GC": "one\ntwo", "AP": "x:1\ny"}
    assert record.root.comment == "a]\\ softbreak\nhard"
    assert record.root.properties == {"XX": ["1", "2"], "YY": ["a\nb"]}
    assert record.main_line()[0].properties == {"LB": ["aa:x:y"], "ZZ": [""]}
    again = read(record.to_text())
    assert outline(again) == outline(record)
    assert again.tags == record.tags | {"FF": "4", "GM": "1", "CA": "UTF-8"}
    assert "LB[aa:x\\:y]" in record.to_text()


def test_set_up_in_mid_game_captures_nothing_and_is_written_apart_from_a_move():
    record = read("(;SZ[3];B[aa];AW[ba][ab];AE[ab]PL[B];AB[cc]W[bb])")
    positions = [node.position.to_text()[:15] for node in record.main_line()]
    assert positions == ["b2/3/3 w - 0 0 ", "bw1/w2/3 w - 0 ", "bw1/3/3 b - 0 0", "bw1/1w1/2b b - "]
    assert ";AB[cc];W[bb]" in record.to_text()


@pytest.mark.parametrize(
    ("moves", "board", "captures"),
    [
        ("AB[ab][ba]AW[bb][ca];W[aa];B[ba]", [".bw", "bw.", "..."], (1, 1)),  # Ko.
        ("AB[ab][ba];W[aa]", [".b.", "b..", "..."], (1, 0)),  # Suicide.
        (";B[aa];W[aa]", ["w..", "...", "..."], (0, 0)),
        (";B[aa];B[bb]", ["b..", ".b.", "..."], (0, 0)),
        (";B[];W[];B[];W[aa]", ["w..", "...", "..."], (0, 0)),
        ("RU[Tromp-Taylor];B[];W[];B[aa]", ["b..", "...", "..."], (0, 0)),
    ],
)
def test_moves_against_the_rules_are_carried_out_saved_and_written(moves, board, captures):
    record = read(f"(;SZ[3]{moves})")
    game = record.game()
    assert (rows(game), tuple(game.captures.values())) == (board, captures)
    assert plyboard.load(game.to_json()).view() == game.view()
    written = read(game.sgf())
    assert (written.game().position, written.warnings) == (game.position, ())
    assert [n.move for n in written.main_line() if n.move] == [n.move for n in record.main_line()]


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "aga", "handicap": 2},
        {"rules": "new-zealand", "ko": "simple", "suicide": False, "compensation": 2},
        {"rules": "territory", "komi": 3.75, "setup": {"A1": "white"}, "turn": "black"},
        {"rules": "tromp-taylor", "komi": -3},
        {"komi": 650},
        {"komi": 1e-7},
        {"komi": 6.123456789},
    ],
)
def test_options_survive(options):
    game = played("E5", size=9, **options)
    record = read(game.sgf())
    assert (record.game().to_dict(), record.warnings) == (game.to_dict(), ())


def test_marks_survive_as_territory():
    game = played("pass pass", start=FINISHED)
    game.mark_dead(["B3", "F5"])
    game.play("accept")
    game.play("accept")
    record = read(game.sgf())
    assert (record.tags["RE"], record.game().dead_stones) == ("W+14.5", game.dead_stones)
    seki = played("pass pass", start=SEKI, rules="japanese")
    seki.toggle_seki("A9")
    assert read(seki.sgf()).game().score() == seki.score()


def test_a_tree_can_be_edited():
    record = Record.from_game(played(KO, size=5))
    with pytest.raises(plyboard.IllegalMoveError, match="ko"):
        record.main_line()[-1].add("B3")
    record.root.add("pass").add("pass").add("A1")
    assert "(;B[];W[];B[ae])" in record.to_text()
    record.tags["Black"] = "Ada"
    with pytest.raises(OptionError, match="capitals"):
        record.to_text()


def test_information_below_the_root_and_the_rules_option():
    text = "(;SZ[9];B[aa](;KM[2.5]RU[JP]W[bb])(;KM[9]W[cc]))"
    assert [read(text).game().options[name] for name in ("komi", "rules")] == [2.5, "japanese"]
    assert read(text, rules="aga").game().options["rules"] == "aga"


def test_every_move_nested_needs_no_recursion():
    record = read("(;SZ[9]" + "(;B[](;W[]" * 1500 + ")" * 3001)
    assert len(read(pickle.loads(pickle.dumps(record)).to_text()).main_line()) == 3000


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ("(;GM[2];B[aa])", "another game"),
        ("(;SZ[19:13])", "rectangular"),
        ("(;SZ[26])", "2 to 25"),
        ("(;SZ[big])", "no size"),
        ("(;SZ[9.5])", "no size"),
        ("(;SZ[9]SZ[13])", "more than one size"),
        ("(;SZ[9];B[aa]\n;W[jj])", "line 3.*'jj' is not a point"),
        ("(;SZ[9];B[D4])", "not a move"),
        ("(;SZ[9]AB[a:bb])", "not a point"),
        ("(;SZ[9];B[aa]\nwhat?;W[bb])", "line 3.*cannot read 'what"),
        ("(;SZ[9];B[aa]W[bb]B[cc])", "; is missing"),
        ("(;SZ[9];B[aa];W[bb]", "cut off"),
        ("(;SZ[9];B[aa]);W[bb])", "too many"),
    ],
)
def test_a_bad_game_says_why_and_hides_no_other(bad, complaint):
    first, second, third = read_all(f"(;GM[1];B[aa])\n{bad}\n(;GM[1];B[bb])")
    with pytest.raises(ParseError, match=complaint) as caught:
        second.game()
    assert "game 2" in str(caught.value)
    assert [each.game().last_ply.text for each in (first, third)] == ["A19", "B18"]


def test_a_game_that_is_cut_off_anywhere_hides_no_other():
    whole = r"(;GM[1]SZ[9]PB[Ada];B[aa]C[see (;GM[1\]SZ[9\]) :-)](;W[bb])(;W[cc]))"
    assert read(whole).main_line()[0].comment == "see (;GM[1]SZ[9]) :-)"
    for end in range(len("(;G"), len(whole)):
        cut, after = read_all(f"{whole[:end]}\n(;PB[Bo]FF[4];B[bb])")
        with pytest.raises(ParseError, match="cut off"):
            cut.game()
        assert (after.tags["PB"], after.game().last_ply.text) == ("Bo", "B18")


def test_a_file_of_other_text_is_refused_and_an_empty_one_has_no_games():
    assert read_all(" \n") == []
    with pytest.raises(ParseError, match="no SGF game"):
        read("<html>Not found</html>").game()


def test_limits(monkeypatch):
    with pytest.raises(ParseError, match="nested"):
        read("(;" * 10_002 + ")" * 10_002).game()
    with pytest.raises(ParseError, match="200,000 variations"):
        read_all("(;B[aa]" + "()" * 200_001)
    monkeypatch.setattr(sgf_syntax, "MAX_NODES", 10)
    with pytest.raises(ParseError, match="10 nodes"):
        read("(" + ";" * 11 + ")").game()
    monkeypatch.setattr(sgf_trees, "MAX_RECORD_SIZE", 100_000)
    large, small = read_all("(;C[" + "x" * 200_000 + "])(;B[aa])")
    with pytest.raises(ParseError, match="100,000 bytes"):
        large.game()
    assert small.game().turn == "white"


PIECES = rb"( ) ; [ ] \ B[aa] W[] AB[aa:bb] SZ[2] TB[ab] PL[W] HA[4] KM CA[gbk] C[ PLYBOARD[ko=x]"


@given(st.lists(st.sampled_from([*PIECES.split(), b"\x95", b"\xff", b"\n"]), max_size=12))
def test_any_text_is_read_or_refused_with_our_error(pieces):
    for record in read_all(b"(;" + b"".join(pieces) + b")"):
        try:
            game = record.game()
        except ParseError:
            continue
        assert read(record.to_text()).game().position == game.position
