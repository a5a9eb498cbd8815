#!/usr/bin/env python3
"""Take the README's picture of the gallery. It needs the dev group and Chromium."""

import shutil
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from plyboard.apps.web.lobby import Lobby
from plyboard.apps.web.server import Server

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "gallery.png"

if __name__ == "__main__":
    with Server(Lobby(), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 1120, "height": 800}, device_scale_factor=1.5)
        page.goto(server.url)
        page.locator(".gallery").screenshot(path=PICTURE, timeout=120_000)
        server.shutdown()
