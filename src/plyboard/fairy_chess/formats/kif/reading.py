"""The lines of a KIF file as tags, a start and a tree of moves."""

import re
import unicodedata
from functools import partial
from typing import NamedTuple

from plyboard.core.checks import brief, listed
from plyboard.errors import ParseError
from plyboard.fairy_chess.formats.kif import diagram, words
from plyboard.fairy_chess.formats.kif.words import END_WORDS, HANDICAP_TAG
from plyboard.fairy_chess.formats.shogi import endings
from plyboard.fairy_chess.formats.shogi.format import Fill
from plyboard.fairy_chess.formats.shogi.setup import EVEN, HANDICAPS, SFEN, Setup, handicap_sfen
from plyboard.fairy_chess.formats.shogi.text import Lines, on_line, tags_of
from plyboard.fairy_chess.formats.shogi.times import TIME, seconds_text
from plyboard.fairy_chess.formats.shogi.tree import TreeBuilder
from plyboard.fairy_chess.notation.shogi.japanese import looks_like_move
from plyboard.records import Node, Record
from plyboard.records.format import MAX_NESTING

_HEADING = re.compile("手数-+指手")
_DURATION = r"[0-9]{1,5}(?:: ?[0-9]{1,2}){1,2}(?:\.[0-9]{1,3})?"
_MOVE_LINE = re.compile(
    r"(?P<number>[0-9]{1,6})(?![0-9])\s*+(?P<move>\S.{0,30}?)\s*+"
    rf"(?:\(\s*+(?P<time>{_DURATION})\s*+(?:/\s*+(?P<total>{_DURATION})?)?\s*+\))?\s*+\+?\s*+"
)
_NUMBERED = re.compile(r"[0-9]{1,6}\s")
_VARIATION = re.compile(r"変化\s?[：:]\s*+(?P<number>\d{1,6})\s?手目?\s*+")
_WINNER = re.compile(rf"{words.SIDE}の(?:反則|入玉)?(?P<verb>勝ち|負け)")
_HANDICAP_ALIASES = {"": EVEN, "飛落ち": "飛車落ち", "左香落ち": "香落ち"}


def read_header(lines: Lines) -> tuple[dict[str, str], Fill]:
    """The tags, which stand before the moves, and what reads all the other lines."""
    written: list[tuple[str, str]] = []
    drawn: Lines = []
    others: Lines = []
    handicap_line, is_in_header = None, True
    for number, line in lines:
        if line.startswith("#"):
            continue
        is_in_header = is_in_header and not (_HEADING.match(line) or _NUMBERED.match(line))
        if is_in_header and diagram.is_part(line):
            drawn.append((number, line))
        elif is_in_header and (tag := words.TAG.fullmatch(line)) and not _read_move_line(line):
            name = tag["name"].rstrip()
            written.append((name, tag["value"]))
            handicap_line = number if name == HANDICAP_TAG else handicap_line
        else:
            others.append((number, line))
    tags = tags_of(written)
    has_moves = any(_HEADING.match(line) or _read_move_line(line) for _, line in others)
    if not (has_moves or drawn or handicap_line or not words.SEATS.keys().isdisjoint(tags)):
        raise ParseError("this is not KIF: it has no players, handicap, diagram or numbered moves")
    return tags, partial(_fill, drawn, handicap_line, others)


def handicap_named(tags: dict[str, str]) -> str:
    """The handicap of a record without a diagram."""
    name = tags.get(HANDICAP_TAG, "").strip()
    name = _HANDICAP_ALIASES.get(name, name)
    if name not in HANDICAPS:
        raise ParseError(
            f"the {HANDICAP_TAG} {brief(name)} needs a diagram; those that do not are "
            + listed(HANDICAPS)
        )
    return name


def _fill(
    drawn: Lines, handicap_line: int | None, others: Lines, record: Record, root: Node
) -> None:
    setup = Setup()
    if diagram.has_board(drawn):
        usual = None
    else:
        with on_line(handicap_line):
            name = handicap_named(record.tags)
        setup.use_handicap(name)
        usual = handicap_sfen(name)
    if drawn:
        diagram.read(drawn, setup)
        with on_line(drawn[0][0]):
            if (start := setup.to_sfen()) != usual:
                root.properties[SFEN] = [start]
    reader = _MovesReader(root, setup.seat)
    for number, line in others:
        with on_line(number):
            reader.read(line, number)
    reader.tree.finish()


def _read_move_line(line: str) -> re.Match[str] | None:
    found = _MOVE_LINE.fullmatch(line)
    is_sound = found and (found["move"] in END_WORDS or looks_like_move(found["move"]))
    return found if is_sound else None


def _seconds(duration: str) -> str:
    """The seconds of `1:30` or of `00:01:30`."""
    parts = reversed(duration.split(":"))
    return seconds_text(sum(float(part) * 60**place for place, part in enumerate(parts)))


class _Fork(NamedTuple):
    """Where a variation starts: after which node, with whose move, and inside how many others."""

    parent: Node
    seat: int
    depth: int


class _MovesReader:
    """Takes the lines that are neither tags nor diagram, one by one."""

    def __init__(self, root: Node, seat: int) -> None:
        self.tree = TreeBuilder(root, END_WORDS)
        self._record = root.record
        self._seat = seat  # That of the player to move.
        self._depth = 0
        self._next_number: int | None = None  # After a diagram the moves may start at any number.
        self._forks: dict[int, _Fork] = {}  # By a move's number, from the latest line that has it.

    def read(self, line: str, place: int) -> None:
        if line.startswith("*"):
            self.tree.add_comment(line[1:])
        elif line.startswith("&"):
            self.tree.last.properties.setdefault(words.BOOKMARKS, []).append(line[1:].strip())
        elif found := _read_move_line(line):
            self._move(found, place)
        elif found := _VARIATION.fullmatch(line):
            self._variation(int(found["number"]))
        elif line.startswith("まで"):
            self._summary(line, place)
        elif _HEADING.match(line):
            if self._forks:
                raise ParseError("a second game begins here, and a KIF file holds one")
        elif _NUMBERED.match(unicodedata.normalize("NFKC", line[:7])) or line.startswith("変化"):
            raise ParseError(f"{brief(line)} is not a move such as '1 ７六歩(77)', nor a variation")
        elif line[0] in "▲△☗☖" and looks_like_move(line.split()[0]):
            raise ParseError("moves without numbers are KI2, which is not read; save it as KIF")
        else:
            self._record.warn(f"{brief(line)} is not KIF, and is skipped", place)

    def _move(self, found: re.Match[str], place: int) -> None:
        number, text = int(found["number"]), found["move"]
        if self._next_number not in (None, number) and not self.tree.has_ended:
            self._record.warn(f"move {self._next_number} has the number {number}", place)
        node = self.tree.add_move(text, place)
        self._forks[number] = _Fork(node.parent or node, self._seat, self._depth)
        self._next_number = number + 1
        if text not in END_WORDS:
            self._seat = 1 - self._seat
        for name, duration in ((TIME, found["time"]), (words.TOTAL, found["total"])):
            if duration:
                node.properties[name] = [_seconds(duration)]

    def _variation(self, number: int) -> None:
        if number not in self._forks:
            raise ParseError(f"the variation is of move {number}, which no line before it has")
        fork = self._forks[number]
        if fork.depth >= MAX_NESTING:
            raise ParseError(f"variations are nested over the limit of {MAX_NESTING:,}")
        self.tree.last, self._seat, self._depth = fork.parent, fork.seat, fork.depth + 1
        self._next_number = number

    def _summary(self, line: str, place: int) -> None:
        """A line such as `まで3手で先手の勝ち` only counts where no end word comes before it."""
        tree, loser = self.tree, _loser_in(line)
        if tree.has_ended:
            word = str(tree.last.move)
            by_word = END_WORDS[word].loser(self._seat)
            # After an illegal move, programs differ on whose foul the end word speaks of.
            if loser not in (None, by_word) and END_WORDS[word].reason != endings.FOUL:
                self._record.warn(f"{brief(line)} is at odds with {word}, which counts", place)
        elif self._depth:
            return  # After a variation it may be the main line's, as some programs write it last.
        elif loser is not None:
            reason = _reason_in(line)
            tree.last = endings.append_loss(tree.last, END_WORDS, loser, reason, mover=self._seat)
            tree.last.line = place
        elif word_at_end := next(filter(line.rstrip().endswith, END_WORDS), None):
            tree.add_move(word_at_end, place)


def _loser_in(summary: str) -> int | None:
    if found := _WINNER.search(summary):
        seat = words.SEATS[found["side"]]
        return 1 - seat if found["verb"] == "勝ち" else seat
    return None


def _reason_in(summary: str) -> str | None:
    """Why a game was won, which is by resignation unless the summary says otherwise."""
    causes = {"切れ": endings.OUT_OF_TIME, "反則": endings.OWN_FOUL, "入玉": endings.DECLARATION}
    ending = next((each for word, each in causes.items() if word in summary), endings.RESIGNATION)
    return ending.reason
