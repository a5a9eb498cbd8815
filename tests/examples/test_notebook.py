import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import expect

import plyboard
from tests.browser import PATIENCE, Sitter, chromium
from tests.servers import serving

EXAMPLES = Path(__file__).parents[2] / "examples"
WIDGET = "application/vnd.jupyter.widget-view+json"
PLIES = '.list [data-id^="ply "]'
PICTURE = 'img[alt="The board"]'

# Each move waits for a file that the test makes, so the cell is certainly still running.
LOOP = """
import pathlib, time
watched = plyboard.new("chess")
display(widget := plyboard.widget(watched))
for move in ["d4", "d5", "end"]:
    while not pathlib.Path(move).exists():
        time.sleep(0.02)
    if move != "end":
        watched.play(move)
        widget.refresh()
"""
SOKOBAN = """
from examples.sokoban import SokobanGame
plyboard.widget(SokobanGame())
"""


def example():
    return nbformat.read(EXAMPLES / "exploring.ipynb", as_version=4)


def test_the_notebook_runs_and_draws():
    notebook = example()
    notebook.cells.append(nbformat.v4.new_code_cell("game.play('Bb5');"))
    NotebookClient(notebook, startup_timeout=180).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    kinds = [kind for output in outputs for kind in output.get("data", ())]
    assert [kinds.count(each) for each in ("image/svg+xml", "text/html", WIDGET)] == [8, 5, 2]

    # A viewer without a kernel gets the widget's game as it last stood.
    game = plyboard.new("chess")
    for move in ("e4", "e5", "Nf3", "Nc6", "Bb5"):
        game.play(move)
    picture, _ = notebook.cells[3].outputs
    assert picture.data["image/svg+xml"] == game.svg()


@contextmanager
def jupyterlab(folder):
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = os.environ | {name: str(folder / f".{name}") for name in homes}
    env["PYTHONPATH"] = os.pathsep.join([str(EXAMPLES.parent), env.get("PYTHONPATH", "")])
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
        "--LanguageServerManager.autodetect=False",
    ]
    with serving(sys.executable, "-m", "jupyterlab", *settings, cwd=folder, env=env) as url:
        yield url


class Lab:
    """Someone at a notebook in JupyterLab."""

    CURRENT = "window.jupyterapp?.shell.currentWidget"

    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def wait_for_kernel(self):
        status = f"{self.CURRENT}?.sessionContext?.kernelDisplayStatus"
        self.page.wait_for_function(f"{status} === 'idle'")

    def start(self, command, **arguments):
        """Give a command, and do not wait for its end."""
        self.page.evaluate(
            f"void jupyterapp.commands.execute('{command}', {json.dumps(arguments)})"
        )

    def run_in_last_cell(self, code):
        self.page.locator(".jp-Cell .cm-content").last.click()
        self.page.keyboard.press("Control+A")
        self.page.keyboard.insert_text(code.strip())
        self.page.keyboard.press("Control+Enter")

    def active_cell(self):
        return self.page.evaluate(f"{self.CURRENT}.content.activeCellIndex")


def play_and_read(lab):
    lab.start("notebook:run-all-cells")
    expect(lab.page.locator("ply-board")).to_have_count(2)
    player, reader = Sitter(lab.page), Sitter(lab.page, 1)
    player.state()
    player.click("7|5", "3|1")
    assert player.state()["view"]["plies"] == 6
    player.board.locator("form input").press_sequentially("Kf1\n")
    expect(player.board.locator(PLIES)).to_have_count(8)
    reader.state()
    reader.press("forward")
    assert reader.last_text() == "e4"
    reader.board.locator(PLIES, has_text="c5").click()
    assert reader.last_text() == "c5"
    expect(lab.page.locator(PICTURE).first).to_be_hidden()

    lab.run_in_last_cell("print('So far:', game.movetext()); game.reset()")
    expect(lab.page.get_by_text("So far: 1. e4 e5 2. Nf3 Nc6 3. Bb5")).to_be_visible()
    expect(player.board.locator(PLIES)).to_have_count(0)


def watch_a_running_cell_in_the_dark(lab):
    player, watcher = Sitter(lab.page), Sitter(lab.page, 2)
    light_picture = player.state()["svg"]
    lab.start("apputils:change-theme", theme="JupyterLab Dark")
    expect(player.board).to_have_css("color-scheme", "dark")
    assert player.state()["svg"] != light_picture

    lab.run_in_last_cell(LOOP)
    expect(watcher.board.locator(".status")).to_contain_text("White")
    game = plyboard.new("chess")
    for move in ("d4", "d5"):
        (lab.folder / move).touch()
        game.play(move)
        expect(watcher.board.locator(PLIES)).to_have_count(len(game.history))
    assert watcher.board.evaluate("board => board.state.svg") == game.svg(theme="dark")
    watcher.board.locator('[data-id="flip"]').click()
    (lab.folder / "end").touch()
    assert watcher.state()["svg"] == game.svg(theme="dark", flipped=True)


def share_the_keyboard_with_sokoban(lab):
    lab.run_in_last_cell(SOKOBAN)
    keeper = Sitter(lab.page, 2)
    expect(keeper.board.locator('[data-id="solve"]')).to_be_visible()
    keeper.state()
    last_cell = lab.active_cell()
    lab.page.keyboard.press("ArrowUp")
    assert (lab.active_cell(), keeper.state()["view"]["plies"]) == (last_cell - 1, 0)

    keeper.click("0|0")
    state = keeper.state()
    legal = {each["move"] for each in state["view"]["legal_moves"]}
    direction = next(name for name, move in state["keys"].items() if move in legal)
    lab.page.keyboard.press(f"Arrow{direction.title()}")
    assert (lab.active_cell(), keeper.state()["view"]["plies"]) == (last_cell, 1)


def lose_the_kernel_and_reopen(lab):
    player = Sitter(lab.page)
    lab.run_in_last_cell("import os; os._exit(1)")
    lab.page.get_by_role("button", name="Ok", exact=True).click()
    player.click("6|4")
    expect(player.board.locator(".notice")).to_contain_text("The kernel has stopped")

    lab.page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    lab.page.evaluate(f"{lab.CURRENT}.dispose()")
    lab.start("docmanager:open", path="exploring.ipynb")
    expect(lab.page.locator("ply-board")).to_have_count(0)
    expect(lab.page.locator(PICTURE).first).to_be_visible()


def test_the_widget_in_jupyterlab(program, tmp_path):
    """One test takes all the steps, since JupyterLab is slow to start."""
    notebook = example()
    notebook.cells[7:] = [nbformat.v4.new_code_cell()]  # What follows the widgets is run above.
    nbformat.write(notebook, tmp_path / "exploring.ipynb")
    with jupyterlab(tmp_path) as url, chromium(program("chromium")) as browser:
        page = browser.new_page(viewport={"width": 1400, "height": 3000}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
        page.goto(f"{url}/lab/tree/exploring.ipynb?token=test")
        lab = Lab(page, tmp_path)
        lab.wait_for_kernel()
        play_and_read(lab)
        watch_a_running_cell_in_the_dark(lab)
        share_the_keyboard_with_sokoban(lab)
        lose_the_kernel_and_reopen(lab)
