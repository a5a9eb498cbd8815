"""The widget in a page that stands for VS Code or Colab. JupyterLab is tested with the examples."""

from playwright.sync_api import expect

import plyboard
from tests.browser import OwnSite, Sitter, watched_page

# The least that anywidget promises. While `held` is a list, the kernel's answers wait in it.
RENDER = """async (traits) => {
    const listeners = {};
    const model = {
        get: (name) => traits[name],
        on: (event, listener) => (listeners[event] = listener),
        send: async ({ id, message }) => {
            const reply = await sendTo(0)(message);
            const answer = () => listeners["msg:custom"]({ id, reply });
            window.held ? held.push(answer) : answer();
        },
    };
    const { default: widget } = await import("./widget-loader.js");
    await widget.render({ model, el: document.body });
}"""


def test_it_follows_the_theme_and_tells_of_a_silent_kernel(browser):
    game = plyboard.new("chess")
    with watched_page(browser) as (page, errors):
        page.clock.install()
        OwnSite(page, errors, body="").hosts.append(plyboard.BoardHost(game))
        page.evaluate(RENDER, plyboard.widget(game).get_state())
        sitter = Sitter(page)
        for element, mark, value, theme in [
            ("documentElement", "theme", "dark", "dark"),
            ("body", "data-vscode-theme-kind", "vscode-high-contrast-light", "light"),
            ("body", "data-vscode-theme-kind", "vscode-high-contrast", "dark"),
        ]:
            page.evaluate(f"document.{element}.setAttribute('{mark}', '{value}')")
            expect(sitter.board).to_have_css("color-scheme", theme)
            assert sitter.state()["svg"] == game.svg(theme=theme)

        sitter.board.evaluate("board => { window.held = []; board.play('e4'); }")
        page.wait_for_function("held.length === 1")
        page.clock.fast_forward("00:21")
        notice = sitter.board.locator(".notice")
        expect(notice).to_have_text("The kernel does not answer. It is busy, or it has stopped.")
        page.evaluate("() => { const [answer] = held; window.held = null; answer(); }")
        expect(notice).to_be_empty()
        assert sitter.last_text() == "e4"
    assert errors == []
