import random
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "examples" / "database.ipynb"


def test_the_notebook_answers_its_questions(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    notebook = NotebookClient(nbformat.read(NOTEBOOK, as_version=4), startup_timeout=180).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    kinds = [kind for output in outputs for kind in output.get("data", ())]
    assert [kinds.count(each) for each in ("text/html", "image/png", "image/svg+xml")] == [2, 1, 1]
    printed = "".join(output.text for output in outputs if output.get("name") == "stdout")
    # Each game's first draw picks its opening: three that start with e4, and two that transpose.
    with_e4 = sum(random.Random(seed).choice(range(5)) < 3 for seed in range(100))
    assert re.match(rf"{100 - with_e4} games\ne4 +{with_e4} games", printed)
