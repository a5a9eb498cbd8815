"""Stopping a match."""

import shlex
import signal
import subprocess
import sys

import pytest

from tests.apps.helpers import FAKE, assert_ended, wait_until
from tests.seeded import PLYBOARD


@pytest.mark.parametrize(
    ("workers", "stop"),
    [(1, signal.SIGTERM), (2, signal.SIGINT), (2, signal.SIGTERM), (2, signal.SIGKILL)],
)
def test_a_stopped_match_leaves_no_worker_and_no_engine(tmp_path, workers, stop):
    pids, hang = tmp_path / "pids", "note(os.getppid()); time.sleep(600)"
    engine = "uci:" + shlex.join([sys.executable, "-c", FAKE, str(pids), hang])
    command = [*PLYBOARD, "match", "chess", engine, "random", f"--workers={workers}"]
    with subprocess.Popen(
        [*command, "--seconds=600"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 3 * workers)
        match.send_signal(stop)
        assert match.communicate(timeout=60)[1] == b""
    assert_ended(pids)
