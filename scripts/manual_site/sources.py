"""A page for each file and folder of the repository that the manual links to."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from pygments.lexers import find_lexer_class_for_filename

from manual_site import markup

# These pages would crowd the manual out of the search results.
FRONT_MATTER = "---\nsearch:\n  exclude: true\n---\n"
# A browser shows these as they are.
SHOWN_AS_IS = (".md", ".txt", ".svg", ".png", ".gif")


def linked_from(manual: Mapping[str, str], repository: Path) -> list[str]:
    """The paths that the manual links to, with the files in each folder among them."""
    found = set()
    for name, text in manual.items():
        for target in markup.link_targets(text):
            path = markup.resolve(name, target)
            is_inside = path and path != "." and not path.startswith(("..", "/"))
            if is_inside and (repository / path).exists():
                found |= {path, *files_in(path, repository)}
    return sorted(found)


def files_in(folder: str, repository: Path) -> Iterator[str]:
    """The files under a folder, without caches and hidden files."""
    for path in sorted((repository / folder).rglob("*")):
        parts = path.relative_to(repository / folder).parts
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            yield path.relative_to(repository).as_posix()


def page_names(paths: Iterable[str], repository: Path) -> dict[str, str]:
    """The name of the page that shows each path. Zensical skips names that start with a dot."""
    names = {}
    for path in paths:
        visible = "/".join(part.lstrip(".") for part in path.split("/"))
        if (repository / path).is_dir():
            names[path] = f"{visible}/index.md"
        elif not path.endswith(SHOWN_AS_IS):
            names[path] = f"{visible}.md"
    return names


def download_path(path: str) -> str:
    """Where a file is published unchanged. An example's HTML must not pass for a page."""
    return f"{path}.txt" if path.endswith(".html") else path


def page(path: str, name: str, repository: Path) -> str:
    """The Markdown of the page `name`, which shows a file or lists a folder."""
    source = repository / path
    if source.is_dir():
        rows = (
            f"- [`{PurePosixPath(file).relative_to(path)}`]({markup.relative(name, file)})"
            for file in files_in(path, repository)
        )
        return f"{FRONT_MATTER}# `{path}/`\n\n" + "\n".join(rows)
    href = markup.relative(name, download_path(path))
    download = f'<a href="{href}" download="{source.name}">Download <code>{source.name}</code></a>'
    text = source.read_text("utf-8")
    if source.suffix == ".ipynb":
        first, *rest = map(notebook_cell, json.loads(text)["cells"])
        return FRONT_MATTER + "\n\n".join([first, download, *rest])
    lexer = find_lexer_class_for_filename(source.name)
    code = markup.fenced(text, lexer.aliases[0] if lexer else "text")
    return f"{FRONT_MATTER}# `{path}`\n\n{download}\n\n{code}"


def notebook_cell(cell: Mapping[str, Iterable[str]]) -> str:
    text = "".join(cell["source"])
    return text if cell["cell_type"] == "markdown" else markup.fenced(text, "python")
