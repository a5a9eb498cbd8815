"""From the text of a move to the legal move that it spells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from plyboard.backgammon.engine import half_turn
from plyboard.backgammon.engine.dice import dice_to_play
from plyboard.backgammon.engine.flow import legal_moves
from plyboard.backgammon.engine.legality import full_play
from plyboard.backgammon.engine.move import WORDS, Hop, Move, Play, Steps
from plyboard.backgammon.engine.plays import dice_of, legal_plays, listed_play, must_dice, routes
from plyboard.backgammon.engine.sides import NAMED_SLOTS
from plyboard.backgammon.engine.squares import coords_of, step_coords
from plyboard.backgammon.engine.state import OFFER_PHASES, State, roller_first
from plyboard.backgammon.notation import refusals
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import IllegalMoveError
from plyboard.rules.defaults import MAX_MOVE_TEXT

_WORD_BY_SPELLING = {spelling: word for word in WORDS for spelling in (word, f"{word}s")}
_DICE = re.compile(r"[0-9](?:[-, ]{0,2}[0-9]){0,5}")  # Such as `52`, `5-2` or `5, 2`.
_POINT = r"(?:bar|off|2[0-5]|1?[0-9])"
_CHAIN = re.compile(rf"(?P<points>{_POINT}(?:/{_POINT})+)(?:\((?P<times>[1-4])\))?")
_SPACED_MARK = re.compile(r" ?([/(]) ?")
_NO_MOVE = ("", "-", "pass", "no move", "cannot move")


def parse_move(state: State, text: str) -> Move:
    """The legal move that a text spells."""
    if len(text) > MAX_MOVE_TEXT:
        raise IllegalMoveError(f"{brief(text)} is too long for a move", "unreadable")
    # A save spells every move as `str` does, and most such texts need no more than this.
    if state.dice:
        if play := full_play(state, _plain_hops(text)):
            return play
        plays = legal_plays(state)
        if len(plays) == 1 and text == str(plays[0]):  # Most plays that leave a die are forced.
            return plays[0]
    elif text in (moves := legal_moves(state)):
        return moves[moves.index(text)]
    return _parse_any_spelling(state, text)


def _parse_any_spelling(state: State, text: str) -> Move:
    word = text.strip().lower()
    if word == "pass" and state.phase in OFFER_PHASES:
        return "drop"
    if _DICE.fullmatch(word):
        faces = re.findall("[0-9]", word)
        move = "".join(faces if state.phase == "opening" else sorted(faces, reverse=True))
    elif word in _WORD_BY_SPELLING:
        move = _WORD_BY_SPELLING[word]
    else:
        hops = read_hops(text)
        if state.phase != "playing":
            raise refusals.out_of_phase(state, "a play")
        return find_play(state, hops)
    if move not in legal_moves(state):
        raise refusals.of_word_or_dice(state, move)
    return move


def parse_clicks(state: State, clicked: Sequence[str]) -> Move:
    """The legal play that takes a checker from each first coord to each second."""
    coords = coords_of(state.variant, state.seat)
    if len(clicked) % 2 or any(coord not in coords for coord in clicked):
        message = "a play's squares are pairs of your own origin and target"
        raise IllegalMoveError(message, "unreadable")
    points = [coords.index(coord) for coord in clicked]
    hops = zip(points[::2], points[1::2], strict=True)
    return parse_move(state, " ".join(f"{start}/{end}" for start, end in hops))


def clicks_to(state: State, clicked: Sequence[str], target: str) -> tuple[str, ...]:
    """The clicks of a half-played turn, once its picked checker has gone on to a target.

    A checker that needs several dice hits nothing on its way that it could avoid.
    """
    if not state.dice:
        raise refusals.out_of_phase(state, "a play")
    coords, made = coords_of(state.variant, state.seat), half_turn.clicked_steps(state, clicked)
    if made is None or len(clicked) % 2 == 0 or clicked[-1] not in coords:
        raise IllegalMoveError("pick one of your checkers first", "unreadable")
    origin = clicked[-1]
    if target not in coords:
        message = "a checker cannot go to the opponent's bar or tray"
        raise IllegalMoveError(message, "wrong-movement", piece=origin, target=target)
    hop = coords.index(origin), coords.index(target)
    ways = list(half_turn.ways_between(state, made, *hop))
    if not ways:
        raise refusals.of_half_turn(state, made, hop)
    fewest = min(map(_hits, ways))
    quietest = [way for way in ways if _hits(way) == fewest]
    if len({tuple(step.end for step in way if step.hit) for way in quietest}) > 1:
        raise refusals.ambiguous_hits(state, hop, quietest)
    return step_coords(state, (*made, *min(quietest, key=len)))


def why_unlisted(state: State, move: object) -> IllegalMoveError:
    """Why a move is not among the legal ones. A play is judged by its text."""
    if not isinstance(move, Play):
        return refusals.of_word_or_dice(state, move)
    try:
        fitting = parse_move(state, str(move))
    except IllegalMoveError as error:
        return error
    return IllegalMoveError(f"{move} is a play of another position; here it is {fitting}")


def read_hops(text: str) -> list[Hop]:
    """The hops of a play's text. Stars are ignored."""
    plain = " ".join(text.lower().replace("*", "").replace(",", " ").split())
    if plain in _NO_MOVE:
        return []
    hops: list[Hop] = []
    for word in _SPACED_MARK.sub(r"\1", plain).split():
        if not (chain := _read_chain(word)):
            raise refusals.unreadable(text)
        hops += chain
    return hops


def _read_chain(word: str) -> tuple[Hop, ...]:
    """The hops of a word such as `24/20*/14(2)`, or none if it is no such word."""
    chain = _CHAIN.fullmatch(word.replace("*", ""))
    if chain is None:
        return ()
    names = chain["points"].split("/")
    points = [NAMED_SLOTS[name] if name in NAMED_SLOTS else int(name) for name in names]
    return tuple(pairwise(points)) * int(chain["times"] or 1)


_CHAINS = Table(_read_chain, limit=4096)


def _plain_hops(text: str) -> tuple[Hop, ...]:
    """The hops of a text whose words are all chains just as they stand, and else none."""
    hops: tuple[Hop, ...] = ()
    for word in text.split():
        if not (chain := _CHAINS[word]):
            return ()
        hops += chain
    return hops


def find_play(state: State, hops: Sequence[Hop], *, fewest_hits: bool = False) -> Play:
    """The listed play that some hops make.

    A hop over several dice takes the smaller first, unless `fewest_hits` asks for another way.
    """
    dice, must = dice_to_play(state.variant, state.dice), must_dice(state)
    ways = list(routes(state.variant, roller_first(state), dice, hops))
    if not ways:
        raise refusals.of_hops(state, hops)
    whole = [steps for steps in ways if dice_of(steps) == must]
    if not whole:
        raise refusals.incomplete(state, max(map(len, ways)))
    return listed_play(state, min(whole, key=_hits) if fewest_hits else whole[0])


def _hits(steps: Steps) -> int:
    return sum(step.hit for step in steps)
