"""The core's puzzles in their page of the built site."""

from playwright.sync_api import expect

from tests.browser import watched_page


def test_the_puzzles_are_edited_run_stopped_and_kept(browser, site_url):
    with watched_page(browser) as (page, errors):
        page.clock.install(time=0)
        page.goto(f"{site_url}/docs/core.html")
        page.clock.pause_at(3600)  # A run is stopped only when the test lets time pass.
        puzzles = page.locator(".puzzle").all()
        assert len(puzzles) == 5
        first = puzzles[0]
        editor, verdict = first.get_by_role("textbox"), first.get_by_role("status")
        starter = editor.input_value()

        editor.click()
        page.keyboard.press("Control+A")
        page.keyboard.type("def advance(board, direction):\nprint('<b>')\n1 / 0")
        page.keyboard.press("Control+Enter")
        expect(verdict).to_have_text("Line 3 of your code raised ZeroDivisionError.")
        expect(first.get_by_label("Printed output")).to_have_text("<b>")
        expect(first.get_by_label("Traceback")).to_contain_text("1 / 0")
        page.keyboard.press("Tab")
        assert editor.input_value().endswith("1 / 0    ")
        page.keyboard.press("Escape")
        page.keyboard.press("Tab")
        expect(first.get_by_role("button", name="Run")).to_be_focused()

        editor.fill("while True: pass")
        page.keyboard.press("Control+Enter")
        expect(verdict).to_have_text("Running…")
        page.clock.fast_forward(10_000)
        expect(verdict).to_contain_text("Stopped after 10 seconds.")
        page.keyboard.press("Control+Enter")
        first.get_by_role("button", name="Stop").click()
        expect(verdict).to_have_text("Stopped.")

        for puzzle in puzzles:
            for name in ("Show solution", "Put it in the editor", "Run"):
                puzzle.get_by_role("button", name=name).click()
            expect(puzzle.get_by_role("status")).to_contain_text("Solved.")
        assert "knight on 1|3" in first.get_by_role("img").get_attribute("alt")

        solution = editor.input_value()
        page.reload()
        expect(editor).to_have_value(solution)
        expect(page.locator(".puzzle-solved:visible")).to_have_count(5)
        first.get_by_role("button", name="Reset").click()
        expect(editor).to_have_value(starter)
        page.keyboard.press("Control+Z")
        expect(editor).to_have_value(solution)
        assert errors == []
