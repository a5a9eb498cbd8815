"""Set `PLYBOARD_TEST_START_METHOD` to run these tests under `spawn`, `forkserver` or `fork`."""

import multiprocessing
import os
import sys

import pytest


@pytest.fixture(autouse=True)
def start_method():
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(os.environ.get("PLYBOARD_TEST_START_METHOD") or None, True)
    yield multiprocessing.get_start_method()
    multiprocessing.set_start_method(before, force=True)


@pytest.fixture
def distributed():
    """Dask. Its workers are forked from a server, since importing it takes each two seconds."""
    module = pytest.importorskip("distributed")
    config = pytest.importorskip("dask.config")
    method = "forkserver" if os.name == "posix" else "spawn"
    with config.set({"distributed.worker.multiprocessing-method": method}):
        yield module


@pytest.fixture
def command(start_method):
    """The `plyboard` command, under the same start method."""
    program = f"""
import multiprocessing, sys
from plyboard.apps.cli import main
multiprocessing.set_start_method({start_method!r})
sys.exit(main())
"""
    return [sys.executable, "-c", program]
