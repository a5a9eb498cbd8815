"""Loading a game from a user's file."""

import importlib
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

import pytest

from plyboard.apps.shared.loading import game_class

SLOW_GAME = """
import gates
from tests import toys

gates.entered.set()
gates.released.wait(60)

class SlowGame(toys.NimGame):
    name = "slow"
"""


@pytest.mark.parametrize("first_by", ["path", "name"])
def test_a_thread_waits_for_a_file_that_another_is_loading(
    tmp_path, monkeypatch, registry, first_by
):
    name = f"slow_by_{first_by}"
    file = tmp_path / f"{name}.py"
    file.write_text(SLOW_GAME)
    gates = SimpleNamespace(entered=threading.Event(), released=threading.Event())
    monkeypatch.setitem(sys.modules, "gates", gates)
    monkeypatch.syspath_prepend(tmp_path)
    with ThreadPoolExecutor(2) as threads:
        if first_by == "path":
            first = threads.submit(game_class, str(file))
        else:
            first = threads.submit(lambda: importlib.import_module(name).SlowGame)
        assert gates.entered.wait(60)
        second = threads.submit(game_class, str(file))
        wait([second], timeout=0.1)  # A thread that does not wait has this long to go wrong.
        gates.released.set()
    assert second.result() is first.result()
    del sys.modules[name]
