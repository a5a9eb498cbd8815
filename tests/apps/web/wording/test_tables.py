"""The page's tables of words cover all that a host can send, in English and in Japanese."""

import ast
import re
import typing
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

import plyboard
from examples.hnefatafl import HnefataflGame
from examples.reversi import ReversiGame
from examples.sokoban.game import SokobanGame
from examples.tactics import TacticsGame
from plyboard.apps.web.wording.labels import describe_words
from plyboard.backgammon.engine.match import CubeBan
from plyboard.records import endings

ROOT = Path(__file__).parents[4]
STATIC = plyboard.BoardHost.assets
EXAMPLES = (ReversiGame, HnefataflGame, TacticsGame, SokobanGame)
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
ENTRY = re.compile(r'^  "?([^"\s:][^":]*)"?:\s+(["\'])(.*)\2,$', re.MULTILINE)
# Where a call has a code: by the function's name, the place among its arguments.
REFUSALS = {"IllegalMoveError": 1, "refusal": 1, "_refusal": 2, "Cause": 0}
ENDINGS = {"Status": 2, "won_by": 2, "lost_by": 2, "Ending": 1, "ending_by_points": 1}


def table(path, language):
    body = (
        path.read_text("utf-8").partition(f"export const {language} = {{")[2].partition("\n};")[0]
    )
    return {key: words for key, _, words in ENTRY.findall(body)}


TABLES = sorted(STATIC.rglob("*words*.js"))
EN, JA = ({k: v for path in TABLES for k, v in table(path, code).items()} for code in ("en", "ja"))


@cache
def sources():
    paths = [*(ROOT / "src").rglob("*.py"), *(ROOT / "examples").rglob("*.py")]
    return [path.read_text("utf-8") for path in paths]


@cache
def calls():
    wanted = re.compile(rf"\b({'|'.join([*REFUSALS, *ENDINGS, 'Action'])})\(")
    trees = (ast.parse(text) for text in sources() if wanted.search(text))
    nodes = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [node for node in nodes if isinstance(node.func, ast.Name)]


def codes_in_calls(places):
    fitting = (call for call in calls() if call.func.id in places)
    args = (arg for call in fitting for arg in call.args[places[call.func.id] :][:1])
    return {arg.value for arg in args if isinstance(getattr(arg, "value", None), str)}


def codes_like(pattern):
    return {code for text in sources() for code in re.findall(pattern, text)}


def without_japanese(names, prefix="term-"):
    return sorted(name for name in names if not JAPANESE.search(JA.get(prefix + name, "")))


def games():
    for entry in plyboard.games().values():
        for options in [{"variant": variant} for variant in entry.variants] or [{}]:
            yield entry.cls(**options)
    yield from (cls() for cls in EXAMPLES)


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.name)
def test_a_table_has_the_same_keys_and_slots_in_both_languages(path):
    en, ja = (
        {key: set(re.findall(r"\{\w+\}", words)) for key, words in table(path, code).items()}
        for code in ("en", "ja")
    )
    assert en
    assert list(en) == list(ja)
    if path.name != "words-refusals.js":  # Every refusal is given the same slots, to use or not.
        assert en == ja


def test_no_two_tables_have_the_same_key():
    keys = [key for path in TABLES for key in table(path, "en")]
    assert len(keys) == len(set(keys))


def test_every_key_that_a_module_names_has_words():
    code = "\n".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    assert set(re.findall(r'\bt\(\s*"([^"]+)"', code)) - set(EN) == set()


def test_every_refusal_has_japanese():
    codes = codes_in_calls(REFUSALS) | set(typing.get_args(CubeBan))
    codes |= codes_like(r'(?m)^ +reason(?:, cause)? = "([a-z-]+)"')
    codes |= codes_like(r'"reason"[:,] "([a-z-]+)"(?:, "squares": \{|\))')
    assert {"ko", "no-ball", "bar-first", "crawford", "crash", "bad-request", "no-match"} <= codes
    # The editor words its own refusals, and `reason` is also the variable for some endings.
    elsewhere = {code for code in codes if f"editor-why-{code}" in JA} | {
        "fifty-move",
        "move-count",
    }
    assert without_japanese(codes - elsewhere, "refusal-") == []


def test_every_ending_has_japanese():
    reasons = codes_in_calls(ENDINGS) | codes_like(r'(?:\W|end_)reason="([a-z-]+)"')
    reasons |= set(re.findall(r'(?m)^    "([a-z-]+)": ', Path(endings.__file__).read_text("utf-8")))
    for page in ("fairy-chess.md", "four-player-chess.md"):
        listed = re.search(
            r"A status's `reason` is(.*?)\.\n", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL
        )
        reasons |= set(re.findall("`([a-z-]+)`", listed[1]))
    assert {"perpetual-chase", "false-declaration", "exit-fort", "turn-limit", "death"} <= reasons
    assert without_japanese(reasons) == []


def test_every_action_has_japanese():
    constants = "|".join({call.args[0].id for call in calls() if _is_action_by_constant(call)})
    names = codes_in_calls({"Action": 0}) | codes_like(rf'(?m)^(?:{constants}) = "([a-z-]+)"')
    assert {"resign", "toggle-dead", "claim-draw", "declare", "shuffle", "abandon"} <= names
    assert without_japanese(names) == []


def _is_action_by_constant(call):
    return call.func.id == "Action" and isinstance(call.args[0], ast.Name)


@pytest.mark.parametrize(
    "game", list(games()), ids=lambda game: game.options.get("variant", game.name)
)
def test_all_names_of_a_game_have_japanese(game):
    words = describe_words(game, "ja-JP")
    names = {game.name, *game.variants, *game.presets, *game.picture_options}
    names.update(value for values in game.picture_options.values() for value in values)
    names.update(item["name"] for item in game.view()["items"].values())
    if pieces := getattr(getattr(game.position, "variant", None), "pieces", None):
        names.update(piece.name for piece in pieces.values())
    names.update(text for text in map(str, game.legal_moves()) if re.fullmatch("[a-z]{3,}", text))
    assert without_japanese(n for n in names if f"term-{n}" not in words["game_words"]["ja"]) == []
    seats = [words["seat_names"].get(seat, seat) for seat in game.players]
    assert without_japanese(seats, "seat-") == []


def pictured_games():
    yield from (game for game in games() if game.options.get("variant") != "taikyoku")
    yield plyboard.new("match3", move_limit=5, target=500)
    for name, options, moves in [
        ("go", {"size": 5}, "C3 pass"),
        ("go", {"size": 5}, "C3 pass pass"),
        ("chess_football", {}, "A2-A5 end E7-E6"),
        ("chess_football", {"goals": 1}, "A2-A5 end E7-E6 E6>E2"),
        ("backgammon", {"start": "white=6:2 black=6:2", "points": 5, "cube": True}, "double"),
        ("backgammon", {"start": "white=6:2 black=6:2", "points": 2, "cube": True}, "double drop"),
    ]:
        game = plyboard.new(name, **options)
        for move in moves.split():
            game.play(move)
        yield game


def test_every_word_in_a_picture_can_be_translated():
    phrases = set()
    for game in pictured_games():
        for element in ElementTree.fromstring(game.svg()).iter():
            is_text = element.tag.endswith(("}text", "}title"))
            if is_text and re.search("[A-Za-z]{3}", element.text or ""):
                assert element.get("data-word"), (game.name, element.text)
            phrases.update(each.partition("?")[0] for each in element.get("data-word", "").split())
    assert {"crawford", "doubles", "leads", "holds-ball", "moves-left", "partner"} <= phrases
    assert {name for name in phrases if f"picture-{name}" not in JA} == set()
