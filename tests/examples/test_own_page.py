import sys

import pytest

from examples.own_page import PAGE
from tests.examples.listings import ROOT, first_listing, listed_statements, statements
from tests.servers import client, serving

FILE = ROOT / "examples" / "own_page.py"


@pytest.fixture(scope="module")
def url():
    with serving(sys.executable, FILE, "--port", "{port}") as address:
        yield address


def test_a_visitor_plays_and_the_computer_answers(url, browser):
    from tests.browser import Sitter, expect, watched_page

    with watched_page(browser) as (page, errors):
        page.goto(url)
        (visitor := Sitter(page)).state()
        visitor.click("6|4", "4|4")
        view = visitor.state()["view"]
        assert view["last_ply"]["player"] == "black"
        expect(page.locator("#news")).to_have_text(f"The last move was {visitor.last_text()}.")
    assert errors == []


def test_it_serves_the_element_and_its_host(url):
    with client(url) as http:
        assert "<ply-board" in http.get("/?from=mail").text
        assert http.get("/assets/board.js").headers["Content-Type"].startswith("text/javascript")
        assert http.post("/board", json={"type": "show"}).json()["view"]["turn"] == "white"


def test_it_refuses_other_requests(url):
    as_json = {"Content-Type": "application/json"}
    with client(url) as http:
        assert http.get("/assets/missing.js").status_code == 404
        assert http.post("/board", headers=as_json).status_code == 400
        assert http.post("/board", headers={"Content-Type": "text/plain"}).status_code == 400


def test_the_manual_lists_the_same_page_and_host():
    assert first_listing("docs/embedding.md", "html") in PAGE
    the_import, the_host, *_ = listed_statements("docs/embedding.md")
    assert {the_import, the_host} <= set(statements(FILE.read_text("utf-8")))
