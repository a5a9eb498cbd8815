"""The list of an opened file's games, its search, and the file with its edits."""

import gzip
import io
import zipfile

import pytest

import plyboard
from plyboard.apps.web.lobby import Lobby, game_file, raw_file

TOURNAMENT = """[Event "Café Open"]
[Date "2019.03.07"]
[White "Müller, Anna"]
[Black "Ng, Bo"]
[Result "1-0"]

1. e4 e5 1-0

[Event "Spring Cup"]
[Date "2020.??.??"]
[White "Ng, Bo"]
[Black "Okoro, Cy"]
[Result "1/2-1/2"]

1. d4 {Solid.} d5 1/2-1/2

[Event "Spring Cup"]
[Date "2020.11.01"]
[White "Okoro, Cy"]
[Black "?"]
[Result "*"]

1. c4 *
"""
NO_POSITION = '[White "No board"]\n[FEN "nonsense"]\n\n1. e4 *\n\n'
ILLEGAL = '[White "Illegal"]\n\n1. e4 e4 *\n\n'
UNPARSED = '[White "Unparsed"]\n\n1. e4 ) e5 ( *\n\n'


class Opened:
    def __init__(self, content, name="a.pgn"):
        self.lobby = Lobby()
        self.first = self.lobby.open(
            content.encode() if isinstance(content, str) else content, name
        )

    def ask(self, route, **request):
        return getattr(self.lobby, route)({"table": self.first["table"], **request})

    def found(self, **search):
        return [game["number"] for game in self.ask("games", search=search)["games"]]

    def board(self, number):
        return self.lobby.table(self.ask("turn_to", number=number)["table"])


@pytest.mark.parametrize(
    ("search", "numbers"),
    [
        ({}, [1, 2, 3]),
        ({"player": "muller"}, [1]),
        ({"player": "bo okoro"}, [2]),
        ({"player": "spring"}, []),
        ({"event": "CAFE"}, [1]),
        ({"date": "2020"}, [2, 3]),
        ({"date": "２０１９/3"}, [1]),
        ({"result": "1/2-1/2"}, [2]),
        ({"player": "anna", "result": "won"}, [1]),
        ({"player": "Ng", "result": "won"}, []),
        ({"player": "Ng", "result": "lost"}, [1]),
        ({"player": "Okoro", "event": "cup", "result": "*"}, [3]),
    ],
)
def test_games_are_found_by_player_event_date_and_result(search, numbers):
    assert Opened(TOURNAMENT).found(**search) == numbers


@pytest.mark.parametrize(
    ("name", "text", "result"),
    [
        ("a.sgf", "(;PW[Bo]PB[Ann]EV[Cup]DT[2020-01-02]RE[B+3.5];B[aa])", "B+"),
        (
            "a.pdn",
            '[Event "Cup"][Date "2020.01.02"][White "Ann"][Black "Bo"][Result "2-0"] 1. 32-28 2-0',
            "1-0",
        ),
        (
            "a.kif",
            "開始日時：2020/01/02 10:00\n棋戦：Cup\n先手：Ann\n後手：Bo\n1 ７六歩(77)\n",
            "*",
        ),
        ("a.csa", "V2.2\nN+Ann\nN-Bo\n$EVENT:Cup\n$START_TIME:2020/01/02\nPI\n+\n+7776FU\n", "*"),
        (
            "a.mat",
            '; [Event "Cup"]\n; [EventDate "2020.01.02"]\n\n1 point match\n\n Game 1\n'
            " Ann : 0                        Bo : 0\n  1) 31: 8/5 6/5\n",
            "*",
        ),
    ],
)
def test_each_formats_own_tags_are_listed(name, text, result):
    search = {"player": "ann", "event": "cup", "date": "2020-01-02", "result": result}
    (game,) = Opened(text, name).ask("games", search=search)["games"]
    assert game["players"] == ("Ann", "Bo")


def test_every_game_of_a_long_file_is_reached_a_page_at_a_time():
    file = Opened("".join(f'[White "Player {n}"]\n\n1. e4 *\n\n' for n in range(1, 697)))
    last = file.ask("games", around=696)
    assert (last["found"], last["page"]) == (696, last["last_page"])
    pages = [file.ask("games", page=page)["games"] for page in range(last["last_page"] + 1)]
    assert [game["number"] for page in pages for game in page] == list(range(1, 697))
    about = file.lobby.about(file.ask("turn_to", number=696))["file"]
    assert (about["count"], about["game"]["players"]) == (696, ("Player 696",))


@pytest.mark.parametrize(
    "request_", [{"page": 1}, {"search": {"player": 3}}, {"search": {"site": "x"}}, {"search": []}]
)
def test_a_bad_search_is_refused(request_):
    with pytest.raises(plyboard.OptionError):
        Opened(TOURNAMENT).ask("games", **request_)


def test_a_file_past_the_limit_says_so_and_is_not_written_back_short(monkeypatch):
    monkeypatch.setattr(game_file, "MAX_GAMES_LISTED", 2)
    file = Opened(TOURNAMENT)
    about = file.ask("about")["file"]
    assert (about["count"], about["has_more"], about["whole_format"]) == (2, True, None)
    with pytest.raises(plyboard.OptionError, match="cannot be written"):
        file.ask("export", whole=True)


def test_a_file_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(raw_file, "MAX_FILE_SIZE", 100)
    with pytest.raises(plyboard.ParseError, match="limit of 100 bytes"):
        Opened(gzip.compress(TOURNAMENT.encode()))


def test_bad_games_are_listed_as_bad_and_passed_over():
    file = Opened(NO_POSITION + ILLEGAL + NO_POSITION + TOURNAMENT)
    assert file.first["skipped"]["count"] == 1
    shown = file.ask("about")["file"]["game"]
    assert shown["players"] == ("Illegal",)
    assert "e4" in shown["fault"]
    listed = file.ask("games", check=True)["games"]
    assert [game["number"] for game in listed if game["fault"]] == [1, 2, 3]
    with pytest.raises(plyboard.ParseError, match="game 3"):
        file.ask("turn_to", number=3)
    for step, number in ((1, 4), (-1, 2)):
        assert file.lobby.about(file.ask("turn_to", number=3, step=step))["number"] == number
    with pytest.raises(plyboard.ParseError, match="game 1"):
        Opened(NO_POSITION * 2)


def zipped(text):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("games.pgn", text)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        ("a.pgn", str.encode),
        ("a.pgn.gz", lambda text: gzip.compress(text.encode())),
        ("a.zip", zipped),
    ],
)
def test_variations_last_and_the_whole_file_keeps_them_and_its_bad_games(name, pack):
    file = Opened(pack(ILLEGAL + UNPARSED + TOURNAMENT), name)
    assert "error" not in file.board(4).handle({"type": "play", "move": "g3", "version": 0})
    file.board(5)
    assert "g3" in file.board(4).export("pgn", None)

    download = file.ask("export", whole=True)
    assert download["name"] == "a.pgn"
    assert ILLEGAL + UNPARSED in download["text"]
    _, _, *records = plyboard.read(io.StringIO(download["text"]))
    originals = plyboard.read(io.StringIO(TOURNAMENT))
    assert [
        each.tags.items() >= old.tags.items() for each, old in zip(records, originals, strict=True)
    ] == [True] * 3
    first_moves = [[node.move for node in each.root.children] for each in records]
    assert first_moves == [["e4"], ["d4", "g3"], ["c4"]]
    assert records[1].main_line()[0].comment == "Solid."


def test_a_records_save_is_named_by_its_players_and_has_the_usual_draws():
    pgn = '[White "Müller, Anna"][Black "../Ng"][FEN "8/8/8/4k3/8/8/3p4/4K3 w - - 0 1"] *'
    save = Opened(pgn).ask("export", format="json")
    (game := plyboard.load(save["text"])).play("Kxd2")
    assert (save["name"], game.status().state) == ("Müller-Anna-Ng.json", "draw")
