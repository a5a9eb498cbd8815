"""chess.com's PGN4, for `ffa` and `teams`."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import product, zip_longest
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError, ParseError, PlyboardError
from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.notation.fen4 import SHORT_NAMES
from plyboard.four_player_chess.notation.long_form import long_form, stalemates
from plyboard.four_player_chess.position import ABANDON, FourPlayerChessPosition
from plyboard.four_player_chess.variants import FFA, PLAYERS, TEAMS, VORTEX, start_text
from plyboard.game import Game, Ply
from plyboard.records import Node, Record
from plyboard.records.results import DRAW, MARKERS, UNKNOWN
from plyboard.records.sections import Section
from plyboard.records.tagged import TaggedFormat, tag_value
from plyboard.records.tagged_reader import Grammar
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN
from plyboard.rules.library import state_of

_NAMES = {FFA: "FFA", TEAMS: "Teams"}
_RULES = {FFA: "DeadKingWalking EnPassant PromoteTo=D", TEAMS: "EnPassant"}
_NO_RULES = ("Anonymous", "SemiAnonymous")  # They stand among the rules, and change none.
# The marks of a player who leaves, with the arguments of that action.
_LEAVING = {"R": (), "T": ("timeout",)}
# A move, then marks: of checks, mates and stalemates, and of a player who leaves the game.
_TOKEN = re.compile(r"(?P<move>.*?)(?<!=)(?P<marks>[+#SRT]{0,9})", re.DOTALL)
_COLOUR = "|".join(PLAYERS)
_BY = re.compile(rf"\[%by (?P<player>{_COLOUR})\]")
_TERMINATION = re.compile(rf"\b(?P<player>{_COLOUR}) (?:resigned|forfeit)", re.IGNORECASE)
# Free-for-all's result is as in `Ada: 68 - Bo: 55 - ...`.
_POINTS = re.compile(r": ?(-?\d{1,9})")
_BY_DRAW_RULE = re.compile("repetition|insufficient|fifty|50", re.IGNORECASE)
_BY_AGREEMENT = re.compile(r"\bagree", re.IGNORECASE)
_WITHOUT_A_MOVE = re.compile("agree|abort", re.IGNORECASE)


class Pgn4(TaggedFormat):
    """A dead player has no slot, so only the replay tells whose a move is."""

    name = "pgn4"
    options = ("variant", "setup", "scoring")
    grammar = Grammar(move=r"(?:[^\s(){};$!?\[\].\d*]|0-0)[^\s(){};$!?.]*+", result=MARKERS)
    known_tags = (
        *("Variant", "RuleVariants", "StartFen4", "Result", "Termination"),
        *(player.capitalize() for player in PLAYERS),
    )
    result_pattern = f"1-0|0-1|{DRAW}"
    moves_a_number = None

    def new_game(self, record: Record) -> FourPlayerChessGame:
        variant = record.options.get("variant") or tag_value(record, "Variant").lower()
        has_rules = any(name.lower() == "rulevariants" for name in record.tags)
        setup = record.options.get("setup", "modern" if has_rules else "classic")
        if not variant:
            variant, setup = self._guess(record, setup)
        return _new_game(record, variant, setup)

    def _guess(self, record: Record, usual_setup: str) -> tuple[str, str]:
        """The first variant and setup under which the most of the main line can be played."""
        names_a_team = tag_value(record, "Result") in ("1-0", "0-1")
        variants = (TEAMS, FFA) if names_a_team else (FFA, TEAMS)
        has_start = "setup" in record.options or self.is_set_up(record, record.root)
        setups = [usual_setup] if has_start else dict.fromkeys((usual_setup, "modern", "classic"))

        def moves_played(choice: tuple[str, str]) -> int:
            count = -1
            with suppress(PlyboardError):
                game = _new_game(record, *choice)
                for node in (record.root, *record.main_line()):
                    self.play(game, node)
                    count += 1
            return count

        variant, setup = max(product(variants, setups), key=moves_played)
        taken = _NAMES[variant] if has_start else f"{_NAMES[variant]} from the {setup} setup"
        record.warn(f"no tag names the variant, so {taken} was guessed; name it if that is wrong")
        return variant, setup

    def is_set_up(self, record: Record, root: Node) -> bool:
        return bool(tag_value(record, "StartFen4"))

    def standard_result(self, text: str) -> str | None:
        return super().standard_result(text) or (text if _POINTS.search(text) else None)

    def result_of(self, game: Game[Any]) -> str:
        """Points depend on the scoring, so those of free-for-all are not held against a record."""
        if game.position.variant == FFA:
            return UNKNOWN
        return _outcome(game.status()).get("Result", UNKNOWN)

    def status(self, record: Record, game: Game[Any]) -> Status:
        """In free-for-all the points of the result count, whatever our own scoring gives."""
        result = self.standard_result(tag_value(record, "Result")) or UNKNOWN
        if not _POINTS.search(result):
            return super().status(record, game)
        scores, on_board = tuple(map(int, _POINTS.findall(result))), game.status()
        if len(scores) != len(PLAYERS) or (on_board.is_over and scores == on_board.scores):
            return on_board
        if _BY_AGREEMENT.search(tag_value(record, "Termination")):
            return Status("draw", (), "agreement", scores)
        by_player = dict(zip(PLAYERS, scores, strict=True))
        winners = tuple(player for player in PLAYERS if by_player[player] == max(scores))
        return Status("won", winners, on_board.reason, scores)

    def is_move(self, node: Node) -> bool:
        return bool(node.move and node.move.strip("+#S"))

    def note_missing_marker(self, record: Record, section: Section) -> None:
        """PGN4 needs none, so a cut shows only in an odd end, or else in `examine`."""
        if section.pieces:
            is_cut = section.pieces[-1].rstrip().endswith(".") and section.has_moves
        else:
            is_cut = not section.has_blank_after_tags
        if is_cut:
            message = "the game breaks off, so it may be cut short; it was read as it stands"
            record.warn(message, section.last_movetext_line or None)
        record.options["is_unmarked"] = True

    def examine(self, record: Record, game: Game[Any]) -> None:
        super().examine(record, game)
        if record.options.get("is_unmarked") and self._stops_short(record, game):
            record.warn(
                "the game has a result, but its moves do not end it, so it may be cut short;"
                " it was read as it stands",
                (record.main_line() or [record.root])[-1].line,
            )

    def _stops_short(self, record: Record, game: Game[Any]) -> bool:
        """Whether the tags tell of an end that the moves do not come to."""
        assert isinstance(game, FourPlayerChessGame)
        result = self.standard_result(tag_value(record, "Result")) or UNKNOWN
        termination = tag_value(record, "Termination")
        if result == UNKNOWN or game.status().is_over or _WITHOUT_A_MOVE.search(termination):
            return False
        if _BY_DRAW_RULE.search(termination):
            return not game.draw_conditions()
        return result != DRAW

    def play(self, game: Game[Any], node: Node) -> None:
        """A move, a mark of leaving, or both. Other bare marks only confirm what the rules did."""
        token = None if node.move is None else _TOKEN.fullmatch(node.move)
        if token is None:
            return
        move, marks, player = token["move"], token["marks"], game.turn
        leaving = next((_LEAVING[mark] for mark in marks if mark in _LEAVING), None)
        if move and leaving is not None and game.position.variant == FFA:
            game.act(Action(ABANDON, player, leaving))
            if game.turn == player and not game.status().is_over:
                game.play(move)
        elif move:
            game.play(move)
            if leaving is not None and not game.status().is_over:
                game.act(Action(RESIGN, player, leaving))
        elif game.status().is_over:
            return
        elif leaving is not None:
            game.act(Action(RESIGN, _resigner(game, node), leaving))
        elif all(map(game.position.is_alive, PLAYERS)):
            raise IllegalMoveError(f"{brief(marks)} says that a player is out, and none is")

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        text = _move_text(game.play(move))
        game.undo()
        return parent.append(text)

    def holds(self, game: Game[Any]) -> bool:
        return bool(game.position.variant != VORTEX)

    def from_game(self, game: Game[Any]) -> Record:
        variant, start = game.options["variant"], game.options["start"]
        tags = {"Variant": _NAMES[variant], "RuleVariants": _RULES[variant]}
        tags |= {"StartFen4": _start_tag(variant, start), **_outcome(game.status())}
        record = Record(self, tags, options={"scoring": game.options["scoring"]})
        node, pending_mark = record.root, ""
        for ply, following in zip_longest(game.history, game.history[1:]):
            if ply.action is None:
                node, pending_mark = node.append(_move_text(ply) + pending_mark), ""
            elif ply.action.name == ABANDON and _is_move_by(following, ply.player):
                pending_mark = _leaving_mark(ply.action)  # It goes on the walking king's move.
            elif ply.action.name in (RESIGN, ABANDON):
                mark = _leaving_mark(ply.action)
                node = node.append(mark + "#" if _pays_a_checker(ply) else mark)
                if ply.player != ply.before.turn:
                    node.comment = f"[%by {ply.player}]"
            for _ in range(stalemates(state_of(ply.before), ply.move, state_of(ply.after))):
                node = node.append("S")
        return record

    def written(self, node: Node) -> tuple[str, str]:
        """A round has a line of its own: its number, and two dots between its moves."""
        parent = node.parent or node
        previous_round = parent.parent.position.fullmove_number if parent.parent else 0
        this_round, next_round = parent.position.fullmove_number, node.position.fullmove_number
        number = ".." if this_round == previous_round else f"{this_round}."
        ends_line = next_round > this_round and node.children and not (node.comment or node.nags)
        return number, f"{node.move}\n" if ends_line else f"{node.move}"

    def ordered_tags(self, record: Record) -> dict[str, str]:
        """What the reader was told or had to guess is written too."""
        tags = self.standard_tags(record, record.tags)
        options = record.game_at(record.root).options
        if not tags.get("StartFen4") and ("setup" in record.options or not tags.get("Variant")):
            tags["StartFen4"] = _start_tag(options["variant"], options["start"])
        return tags | {"Variant": _NAMES[options["variant"]]}

    def end_marker(self, record: Record, result: str) -> str:
        """There is none, unless the game would seem to be cut short without it."""
        last = (record.main_line() or [record.root])[-1]
        if not self._stops_short(record, record.game_at(last)):
            return ""
        return UNKNOWN if _POINTS.search(result) else result


def _new_game(record: Record, variant: str, setup: str) -> FourPlayerChessGame:
    if variant not in (FFA, TEAMS):
        raise ParseError(f"the variant is FFA or Teams, not {brief(variant)}; pass variant=")
    known = (*_RULES[variant].split(), *_NO_RULES)
    if unknown := [rule for rule in tag_value(record, "RuleVariants").split() if rule not in known]:
        raise ParseError(f"the rule {brief(unknown[0])} is not supported")
    start = tag_value(record, "StartFen4") or None
    return FourPlayerChessGame(
        variant=variant,
        setup=None if start else setup,
        start=start,
        scoring=record.options.get("scoring") if variant == FFA else None,
        draw_rules=False,
    )


def _start_tag(variant: str, start: str) -> str:
    """The short name of a start that has one, or else its FEN4."""
    short = {start_text(variant, setup): name for name, setup in SHORT_NAMES.items()}
    return short.get(start, start)


def _resigner(game: Game[Any], node: Node) -> str:
    """The player of a bare R or T: the one to move, unless a comment or a tag names another."""
    named = _BY.search(node.comment)
    is_main_child = node.parent is not None and node.parent.children[0] is node
    if not named and game.position.variant == TEAMS and is_main_child and not node.children:
        named = _TERMINATION.search(tag_value(node.record, "Termination"))
    return named["player"].lower() if named else game.turn


def _move_text(ply: Ply[FourPlayerChessPosition]) -> str:
    assert ply.move is not None  # The callers write actions themselves.
    return long_form(state_of(ply.before), ply.move)


def _is_move_by(ply: Ply[FourPlayerChessPosition] | None, player: str | None) -> bool:
    return ply is not None and ply.move is not None and ply.player == player


def _leaving_mark(action: Action) -> str:
    return "T" if action.args == _LEAVING["T"] else "R"


def _pays_a_checker(ply: Ply[FourPlayerChessPosition]) -> bool:
    """Whether a resignation gave its king's points away, and the game goes on."""
    is_paid = state_of(ply.after).ledger.paid != state_of(ply.before).ledger.paid
    return is_paid and not ply.after.status().is_over


def _outcome(status: Status) -> dict[str, str]:
    """The tags Result and Termination of a game that is over."""
    if not status.is_over:
        return {}
    if status.scores:
        scores = zip(PLAYERS, status.scores, strict=True)
        result = " - ".join(f"{player.capitalize()}: {points}" for player, points in scores)
    elif status.winners:
        result = "1-0" if "red" in status.winners else "0-1"
    else:
        result = DRAW
    return {"Result": result, "Termination": str(status.reason).replace("-", " ").capitalize()}


PGN4 = Pgn4()
