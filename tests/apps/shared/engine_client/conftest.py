import pytest

from plyboard.apps.shared.engine_client.process import Process


@pytest.fixture
def sent(monkeypatch):
    """The lines that have gone to engines."""
    lines, send = [], Process.send

    def note_and_send(process, line, then=None):
        lines.append(line)
        send(process, line, then)

    monkeypatch.setattr(Process, "send", note_and_send)
    return lines
