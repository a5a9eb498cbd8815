"""What an annotator has said of a node, as the move list shows it."""

from __future__ import annotations

from plyboard.apps.web.study.entries import Entry
from plyboard.records import Node
from plyboard.records.commands import without_commands

_MOVE_GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
_NAGS_OF_SIGNS = {
    "□": (7, 8),
    "=": (10, 11, 12),
    "∞": (13,),
    "⩲": (14,),
    "⩱": (15,),
    "±": (16,),
    "∓": (17,),
    "+−": (18, 20),
    "−+": (19, 21),
    "⨀": (22, 23),
    "⟳": (32, 33),
    "↑": (36, 37),
    "→": (40, 41),
    "=/∞": (44, 45),
    "⇆": (132, 133),
    "⊕": (138, 139),
    "∆": (140,),
    "⌓": (142,),
    "N": (146,),
}
_OTHER_GLYPHS = {nag: sign for sign, nags in _NAGS_OF_SIGNS.items() for nag in nags}
# SGF's judgements as annotation numbers: the usual one, and the one for the emphasis `[2]`.
# Black is the first player, who has the plus.
_NAGS_OF_PROPERTIES = {
    "TE": (1, 3),
    "BM": (2, 4),
    "IT": (5, 5),
    "DO": (6, 6),
    "DM": (10, 10),
    "UC": (13, 13),
    "GB": (16, 18),
    "GW": (17, 19),
}


def remark_fields(node: Node) -> Entry:
    """Its glyphs and its comments, without the commands in them. What is empty is left out."""
    nags = _nags_of(node)
    title = " ".join(node.properties.get("N", ()))  # SGF lets a node have a name.
    fields = {
        "glyph": next((_MOVE_GLYPHS[nag] for nag in nags if nag in _MOVE_GLYPHS), ""),
        "assessment": " ".join(_OTHER_GLYPHS[nag] for nag in nags if nag in _OTHER_GLYPHS),
        "preface": without_commands(node.comment_before).strip(),
        "comment": f"{title}\n{node.remark}".strip(),
    }
    return {name: text for name, text in fields.items() if text}


def _nags_of(node: Node) -> list[int]:
    # The root's properties are the game's tags, in which some servers use these names otherwise.
    properties = node.properties if node.parent else {}
    judged = [
        strong if properties[name] == ["2"] else usual
        for name, (usual, strong) in _NAGS_OF_PROPERTIES.items()
        if name in properties
    ]
    return [*node.nags, *judged]
