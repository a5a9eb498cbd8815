"""Python files for a page to run in its web worker. `assets/playing.js` reads them."""

import json
from collections.abc import Mapping
from pathlib import Path

from manual_site import output


def write_sources(folder: Path, sources: Mapping[str, Path]) -> None:
    """Write the text of each file, by the path that it has in the worker, to `sources.json`."""
    texts = {name: path.read_text("utf-8") for name, path in sources.items()}
    output.write(folder / "sources.json", json.dumps(texts))
