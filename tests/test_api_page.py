import ast
import re
from collections import Counter
from pathlib import Path

import api_page

import plyboard

PAGE = (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8")


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def test_each_link_within_the_page_leads_to_exactly_one_heading():
    anchors = Counter(map(anchor, re.findall(r"(?m)^#+ (.*)", PAGE)))
    targets = re.findall(r"\]\(#(.*?)\)", PAGE)
    assert len(targets) > 50
    assert [target for target in targets if anchors[target] != 1] == []


def test_a_member_is_described_where_the_page_says_that_it_is():
    pointers = re.findall(r"Described under \[`(\w+)`\]\S+:\s([^.]+)", PAGE)
    members = [f"{cls}.{name}" for cls, names in pointers for name in re.findall(r"\w+", names)]
    assert "Board.get_item" in members
    assert [member for member in members if f"#### `{member}`\n" not in PAGE] == []


def test_a_long_signature_has_a_line_for_each_parameter():
    _, *lines, _ = api_page.signature("review", plyboard.review).splitlines()
    assert lines[:5] == [
        "review(",
        "    game: Game[Any] | Record,",
        "    /,",
        "    level: Level = 'strong',",
        "    *,",
    ]
    assert lines[-2:] == [
        "    progress: Callable[[int, int], object] | bool = True,",
        ") -> Review",
    ]
    assert ast.parse("def " + "\n".join(lines) + ": ...")
