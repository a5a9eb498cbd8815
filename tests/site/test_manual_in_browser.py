"""The built site in Chromium, from a plain file server."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import plyboard
from examples.sokoban import SokobanGame
from plyboard.apps.shared import manual
from tests.browser import Sitter, watched_page
from tests.servers import client


@pytest.fixture
def page(browser):
    """A reader's tab, which must log no error and ask no other host for anything."""
    device = {"color_scheme": "dark", "permissions": ["clipboard-read", "clipboard-write"]}
    with watched_page(browser, **device) as (page, errors):
        yield page
    assert errors == []


def test_an_agent_finds_the_markdown_from_llms_txt(site_url):
    with client(site_url) as http:
        guide = http.get("llms.txt")
        assert guide.text == manual.guide()
        assert "(docs/games.md)" in guide.text
        assert http.get(urljoin(str(guide.url), "docs/games.md")).text == manual.page("games")
        assert http.get("llms-full.txt").text == manual.whole_manual()


def test_search_finds_a_word_and_leads_to_a_method(page, site_url):
    page.goto(f"{site_url}/")
    page.get_by_role("button", name="Search").click()
    field = page.get_by_role("combobox")
    field.fill("superko")
    expect(page.locator('a[href*="docs/go.html?h=superko"]').first).to_be_visible()
    field.fill("why_illegal")
    page.locator('a[href$="?h=why_illegal#gamewhy_illegal"]').click()
    expect(page.locator("#gamewhy_illegal")).to_be_in_viewport()


def test_a_session_is_copied_as_code_that_runs(page, site_url):
    page.goto(f"{site_url}/")
    block = page.locator(".language-pycon").first
    expect(block.locator(".go").first).to_be_visible()  # Pygments has told output from code.
    block.get_by_title("Copy to clipboard").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    names = {}
    exec(copied, names)
    assert names["game"].history


def test_a_live_board_keeps_to_itself_and_follows_the_theme(page, site_url):
    page.goto(f"{site_url}/docs/own-game.html")
    visitor = Sitter(page)
    expect(visitor.board).to_have_attribute("theme", "dark")
    page.locator('[data-id="restart"]').wait_for()
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    visitor.click("1|1")
    assert visitor.state()["view"]["last_ply"]["player"] == "o"
    page.keyboard.press("n")  # Anywhere else, this key opens the next page.
    page.get_by_title("Switch to the light theme").click()
    expect(visitor.board).to_have_css("color-scheme", "light")
    expect(page).to_have_url(re.compile("own-game.html$"))


def test_a_seed_in_the_address_deals_the_gems_that_it_deals_in_python(page, site_url):
    page.goto(f"{site_url}/docs/match3.html?seed=12")
    page.locator('[data-id="restart"]').wait_for()
    expected = plyboard.new("match3", seed=12, move_limit=20).view()
    assert Sitter(page).state()["view"]["items"] == expected["items"]


def test_a_later_level_shows_before_python_has_loaded(page, site_url):
    page.route("**/python-worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{site_url}/docs/examples/sokoban.html?level=3")
    page.locator("ply-board [data-item]").first.wait_for()
    shown = page.locator("ply-board").evaluate("board => board.state.view.items")
    assert shown == SokobanGame(level=3).view()["items"]
