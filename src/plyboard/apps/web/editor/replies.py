"""What the page is told of a sheet, and of a pasted text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from plyboard.apps.shared.titles import variant_of
from plyboard.apps.web.editor import pasting
from plyboard.apps.web.editor.drafters import can_set_up
from plyboard.apps.web.editor.pasting import Reading, Records
from plyboard.apps.web.editor.problems import problem_of
from plyboard.apps.web.editor.sheet import Sheet, numbered, start_options
from plyboard.apps.web.wording import names
from plyboard.drawing import Look
from plyboard.errors import PlyboardError
from plyboard.game import Game

Reply = dict[str, Any]


def describe(sheet: Sheet, look: Look) -> Reply:
    """The picture, the fields and the text, with the options to start from, or else why not."""
    drafter, draft = sheet.drafter, sheet.draft
    reply: Reply = {
        **_titles(drafter.game),
        "sheet": sheet.to_dict(),
        "picture": drafter.draw(draft, look),
        "standing": numbered(drafter, drafter.standing(draft)),
        "players": drafter.position.players,
        "turn": draft.turn,
        "fields": list(_fields(sheet)),
        "notation": drafter.notation,
        "text": "",
        "other_texts": dict.fromkeys(drafter.other_texts(), ""),
        "options": None,
        "problem": None,
    }
    try:
        reply["text"] = sheet.text()
        checked = sheet.checked()
        status = checked.game.status()
    except PlyboardError as error:
        return reply | {"problem": problem_of(error, drafter, draft)}
    reply["other_texts"] |= checked.other_texts()
    if status.is_over:
        over = {"reason": "over", "message": str(status), "squares": [], "ending": asdict(status)}
        return reply | {"problem": over}
    return reply | {"options": start_options(checked)}


def identify(text: str, in_view: Game[Any] | None, look: Look) -> Reply:
    """What a pasted text can be opened as, likeliest first, or else the likeliest error."""
    records, record_error = None, None
    try:
        records = pasting.read_records(text, in_view)
    except PlyboardError as error:
        record_error = error
    may_be_position = len(text) <= pasting.MAX_PASTED_POSITION
    if records and (records.are_several or not may_be_position):
        return _found([_record_choice(records, look)])
    readings = pasting.readings(text, in_view) if may_be_position else []
    likeliest = pasting.likeliest(text, readings)
    if choices := _position_choices(readings, likeliest, look):
        return _found(choices)
    if records:
        return _found([_record_choice(records, look)])
    # One bad line has the look of a file of positions, but is better told of as a position.
    if likeliest and likeliest.error and not (record_error and "\n" in text.strip()):
        drafter = likeliest.usual.drafter
        return _refused(problem_of(likeliest.error, drafter, None) | _titles(drafter.game))
    if record_error:
        return _refused({"reason": None, "message": str(record_error)})
    return _refused({"reason": "unknown-text", "message": ""})


def _refused(problem: Reply) -> Reply:
    return {"choices": [], "problem": problem}


def _found(choices: list[Reply]) -> Reply:
    return {"choices": choices, "problem": None}


def _position_choices(
    readings: list[Reading], likeliest: Reading | None, look: Look
) -> list[Reply]:
    """The games that take a text, perhaps led by the likeliest, in which it has to be mended."""
    choices: list[Reply] = []
    for reading in readings:
        usual, sheet, error = reading
        may_mend = reading is likeliest and not choices and can_set_up(usual.drafter.game)
        if sheet is None or (error and not may_mend):
            continue
        drafter = sheet.drafter
        picture = drafter.draw(sheet.draft, look) if error else drafter.position.svg(**look)
        choices.append(
            {
                **_titles(drafter.game),
                "picture": picture,
                "options": None if error else start_options(drafter),
                "sheet": sheet.to_dict() if can_set_up(drafter.game) else None,
                "problem": error and problem_of(error, drafter, None),
            }
        )
    return choices


def _record_choice(records: Records, look: Look) -> Reply:
    return {
        **_titles(records.first),
        "picture": records.first.svg(**look),
        "record": {"format": records.format, "are_several": records.are_several},
    }


def _titles(game: Game[Any]) -> Reply:
    return {
        "game": game.name,
        "family": names.family_of(game),
        "variant": variant_of(game),
        "seat_names": names.seat_names(game),
    }


def _fields(sheet: Sheet) -> Iterator[Reply]:
    drafter, draft = sheet.drafter, sheet.draft
    for field in drafter.fields(draft):
        yield {
            **field._asdict(),
            "key": field.key,
            "piece": None if field.piece is None else drafter.pieces().index(field.piece),
            "value": draft.values[field.key],
        }
