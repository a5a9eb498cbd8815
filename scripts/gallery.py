#!/usr/bin/env python3
"""Take the manual's pictures of the page. It needs the dev group, Chromium and Stockfish."""

import shutil
import threading
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from plyboard.apps.web.lobby import Lobby
from plyboard.apps.web.server import Server

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PATIENCE = 120_000
ENGINE = "uci:stockfish"
# A game of 1858, with remarks of our own.
OPERA_GAME = b"""[White "Paul Morphy"] [Black "Duke Karl and Count Isouard"] [Site "Paris"]
[Date "1858.??.??"] [Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5
b5 (9... Qc7 10. O-O-O Bc5) 10. Nxb5! {White gives a knight to open the lines to the king.} cxb5
11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"""
PLIES_SHOWN = 18


def picture_gallery(browser: Browser, server: Server) -> None:
    page = browser.new_page(viewport={"width": 1120, "height": 800}, device_scale_factor=1.5)
    page.goto(server.url)
    page.locator(".gallery").screenshot(path=IMAGES / "gallery.png", timeout=PATIENCE)


def picture_study(browser: Browser, server: Server) -> None:
    page = browser.new_page(viewport={"width": 1200, "height": 980}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    page.goto(f"{server.url}#{server.lobby.open(OPERA_GAME, 'opera.pgn')['table']}")
    board = page.locator("ply-board")
    board.evaluate("board => board.style.setProperty('--board-height', '640px')")
    board.locator('[data-id="judge"]').select_option(ENGINE)
    board.locator('[data-id="review"]').click()
    board.locator('[data-id="review"][aria-disabled]').wait_for()
    board.evaluate(f"board => board.goTo({PLIES_SHOWN})")
    board.get_by_role("switch").click()
    board.locator(".findings .line").first.wait_for()
    page.screenshot(path=IMAGES / "study.png")


if __name__ == "__main__":
    with Server(Lobby([ENGINE]), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        picture_gallery(browser, server)
        picture_study(browser, server)
        server.shutdown()
