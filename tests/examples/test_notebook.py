import os
import shutil
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import expect

from tests.browser import PATIENCE, Sitter, chromium
from tests.servers import serving

NOTEBOOK = Path(__file__).parents[2] / "examples" / "exploring.ipynb"


def test_the_notebook_runs_and_draws():
    notebook = NotebookClient(nbformat.read(NOTEBOOK, as_version=4), startup_timeout=180).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    kinds = [kind for output in outputs for kind in output.get("data", ())]
    assert kinds.count("image/svg+xml") == 6
    assert kinds.count("text/html") == 3
    assert kinds.count("application/vnd.jupyter.widget-view+json") == 2


def test_the_widget_and_python_follow_each_other_in_jupyterlab(program, tmp_path):
    shutil.copy(NOTEBOOK, tmp_path)
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(tmp_path / f".{name}") for name in homes}
    settings = [
        "--ip=127.0.0.1",
        "--port={port}",
        "--no-browser",
        "--allow-root",
        "--IdentityProvider.token=test",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",  # These three keep it from going online.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.news_url=",
    ]
    with (
        serving(sys.executable, "-m", "jupyterlab", *settings, cwd=tmp_path, env=env) as url,
        chromium(program("chromium")) as browser,
    ):
        page = browser.new_page(viewport={"width": 1400, "height": 3600}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
        page.goto(f"{url}/lab/tree/exploring.ipynb?token=test")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        expect(page.locator("ply-board")).to_have_count(2)
        player, reader = Sitter(page), Sitter(page, 1)
        player.state()
        player.click("7|5", "3|1")
        assert player.state()["view"]["plies"] == 6
        player.board.locator("form input").press_sequentially("Kf1\n")
        expect(player.board.locator(".list button")).to_have_count(8)

        reader.state()
        reader.press("forward")
        assert reader.press("branch c5")["comment"] == "The Sicilian."

        page.locator(".jp-Cell").nth(4).locator(".cm-content").click()
        page.keyboard.press("Control+End")
        page.keyboard.insert_text("; game.reset()")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_text("So far: 1. e4 e5 2. Nf3 Nc6 3. Bb5")).to_be_visible()
        expect(player.board.locator(".list button")).to_have_count(0)
