"""The API reference on the site, where each member has a heading that a search or a link finds."""

import re

PAGE = "docs/api.md"
CLASS = re.compile(r"### (\w+)")
MEMBER = re.compile(r"- `(?P<signature>(?P<name>\w+)[^`]*)` ?(?P<text>.*)")


def with_member_headings(markdown: str) -> str:
    """The reference, with each list of a class's members turned into sections."""
    lines, owner = [], None
    for line in markdown.splitlines():
        if line.startswith(("## ", "### ")):
            owner = found[1] if (found := CLASS.fullmatch(line)) else None
        member = MEMBER.fullmatch(line)
        lines.append(section(owner, member) if owner and member else line)
    return "\n".join(lines)


def section(owner: str, member: re.Match[str]) -> str:
    name = f"{owner}.{member['name']}"
    signature = "" if member["signature"] == member["name"] else f"`{member['signature']}`"
    return f"#### `{name}` {{ #{name} }}\n\n{signature}\n\n{member['text']}\n"
