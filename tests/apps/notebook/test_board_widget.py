"""The widget's side of the conversation with its page."""

import plyboard


def test_the_page_hears_of_a_change_made_from_python(monkeypatch):
    game = plyboard.new("chess")
    widget, sent = plyboard.widget(game), []
    monkeypatch.setattr(widget, "send", sent.append)
    widget.refresh()
    game.play("e4")
    widget.refresh()
    widget.refresh()
    assert sent == [{"version": 0}, {"version": 1}, {"version": 1}]
