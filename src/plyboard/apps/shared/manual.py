"""The guides that ship with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_CHECKOUT = _PACKAGE.parents[1]


def read_manual(name: str) -> str:
    """`llms.txt` or `llms-full.txt`, from the wheel or an editable install's checkout."""
    places = (_PACKAGE / name, _CHECKOUT / name, _CHECKOUT / "docs" / name)
    return next((path for path in places if path.exists()), places[0]).read_text("utf-8")


def page(name: str) -> str | None:
    """One page of the docs, such as `chess`, cut from `llms-full.txt`."""
    _, heading, rest = read_manual("llms-full.txt").partition(f"<!-- docs/{name}.md -->\n")
    if not heading:
        return None
    text, _, _ = rest.partition("\n<!-- docs/")
    return text.strip()
