"""The real-time example games, played in their pages of the site."""

import re
import shutil
from pathlib import Path
from string import Template

from manual_site import output
from manual_site.arcade.pictures import SEED, first_frame
from manual_site.arcade.session import ARCADES, counters_text
from manual_site.errors import BuildError
from manual_site.worker_sources import write_sources

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[2] / "examples"
FOLDER = "arcade/static"  # It lies as in the repository, so that imports work in both.
PAGES = {f"examples/{name}.md": name for name in ARCADES}

ARROWS = {
    "top": ("↑", "Up"),
    "bottom": ("↓", "Down"),
    "left": ("←", "Left"),
    "right": ("→", "Right"),
}
# The face and the spoken name of the touch button for each of a game's keys.
BUTTONS = {
    "bomberman": {**ARROWS, "fire": ("Bomb", "Bomb")},
    "invaders": {"left": ARROWS["left"], "right": ARROWS["right"], "fire": ("Fire", "Fire")},
}
KEYS = {
    "bomberman": "The arrow keys or WASD move. Space drops a bomb.",
    "invaders": "The arrow keys or A and D move. Space fires.",
}


def rewrite(page_name: str, markdown: str, root: str) -> str:
    """A game's page, with the game in place of its picture. Any other page stays as it is."""
    if page_name not in PAGES:
        return markdown
    name = PAGES[page_name]
    picture = re.search(rf"^!\[.*\]\(\.\./images/{name}\.svg\)$", markdown, re.MULTILINE)
    if not picture:
        raise BuildError(f"docs/{page_name} has no picture for the game to take the place of.")
    return markdown.replace(picture[0], game_html(name, root))


def game_html(name: str, root: str) -> str:
    arcade = ARCADES[name]
    buttons = (
        f'<button type="button" tabindex="-1" data-key="{key}" style="grid-area: {key}" '
        f'aria-label="{spoken}">{face}</button>'
        for key, (face, spoken) in BUTTONS[name].items()
    )
    return Template((HERE / "page.html").read_text("utf-8")).substitute(
        name=name,
        title=arcade.title,
        folder=root + FOLDER,
        width=arcade.size[0],
        height=arcade.size[1],
        counters=counters_text(arcade, arcade.new_game(SEED)),
        pad="".join(buttons),
        keys=KEYS[name],
    )


def install(site_folder: Path) -> None:
    folder = site_folder / FOLDER
    shutil.copytree(HERE / "static", folder, dirs_exist_ok=True)
    for name in ARCADES:
        output.write(folder / f"{name}.svg", first_frame(name))
    sources = {f"arcade/{file}": HERE / file for file in ("session.py", "outlines.py")}
    for package in (*ARCADES, "realtime"):
        for path in sorted((EXAMPLES / package).glob("*.py")):
            sources[f"examples/{package}/{path.name}"] = path
    write_sources(folder, sources)
