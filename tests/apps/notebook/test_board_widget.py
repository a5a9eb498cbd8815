"""The widget's side of the conversation with its page."""

import re

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.notebook.board_widget import BoardWidget

DARK_AND_FLIPPED = {"theme": "dark", "flipped": True}


class Page:
    """Stands where the browser would, at the other end of a widget's messages and state."""

    def __init__(self, widget):
        self.widget, self.answers, self.pushes = widget, [], []
        widget.send = self.answers.append
        widget.observe(lambda change: self.pushes.append(change.new["reply"]), "_pushed")

    def ask(self, **message):
        content = {"id": len(self.answers), "message": message}
        self.widget.comm.handle_msg(
            {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
        )
        assert self.answers[-1]["id"] == content["id"]
        return self.answers[-1].get("reply")


@pytest.fixture(autouse=True)
def _a_new_notebook(monkeypatch):
    monkeypatch.setattr(BoardWidget, "_notebook_look", {"theme": "light", "flipped": False})


def test_each_change_from_python_is_pushed_once_in_the_pages_look():
    game = plyboard.new("chess")
    page = Page(plyboard.widget(game))
    page.ask(type="show", look=DARK_AND_FLIPPED)
    for move in ("e4", "e5"):
        game.play(move)
        page.widget.refresh()
        page.widget.refresh()
    assert [reply["view"]["last_ply"]["text"] for reply in page.pushes] == ["e4", "e5"]
    assert page.pushes[-1]["svg"] == game.svg(**DARK_AND_FLIPPED)


def test_a_push_leaves_a_reader_at_an_earlier_position():
    game = plyboard.new("chess")
    page = Page(plyboard.widget(game))
    page.ask(type="play", move="e4", version=0)
    page.ask(type="show", at=0, version=1)
    game.play("e5")
    page.widget.refresh()
    assert page.pushes[-1]["view"]["plies"] == 0


def test_a_new_widget_takes_the_notebooks_theme_but_not_anothers_flip():
    game = plyboard.new("chess")
    Page(plyboard.widget(game)).ask(type="show", look=DARK_AND_FLIPPED)
    page = Page(plyboard.widget(game))
    page.widget.refresh()
    assert page.pushes[0]["svg"] == game.svg(theme="dark")


def test_a_bad_look_is_refused_and_spoils_no_push():
    game = plyboard.new("chess")
    page = Page(plyboard.widget(game))
    assert "error" in page.ask(type="show", look={"theme": "plaid"})
    page.widget.refresh()
    assert page.pushes[0]["svg"] == game.svg()


def game_that_raises(error):
    class Faulty(TicTacToeGame):
        def play(self, move):
            raise error

    return Faulty()


def test_an_exception_in_a_game_is_told_to_the_page():
    page = Page(plyboard.widget(game_that_raises(KeyError("typo"))))
    reply = page.ask(type="play", move="1|1", version=0)
    assert (reply["error"]["message"], reply["can_move"]) == ("KeyError: 'typo'", True)


def test_an_interrupt_is_told_to_the_page_too():
    page = Page(plyboard.widget(game_that_raises(KeyboardInterrupt())))
    with pytest.raises(KeyboardInterrupt):
        page.ask(type="play", move="1|1", version=0)
    assert page.answers == [{"id": 0, "failure": "KeyboardInterrupt()"}]


def test_each_module_is_sent_once_and_after_those_that_it_imports():
    modules = plyboard.widget(plyboard.new("chess")).get_state()["_modules"]
    earlier = []
    for name, source in modules:
        code = re.sub(r"/\*\*.*?\*/", "", source, flags=re.DOTALL)
        assert set(re.findall(r'"\./(.+?)"', code)) <= set(earlier), name
        assert name not in earlier
        earlier.append(name)
    assert earlier[-1] == "widget.js"
    assert "types.js" not in earlier  # Only comments name it.
