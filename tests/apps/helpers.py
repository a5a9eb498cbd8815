"""A fake UCI engine, and checks that its processes have ended."""

import time

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"


FAKE = """
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL)
note = lambda *pids: open(sys.argv[1], "a").write("".join(f"{pid} " for pid in pids))
note(os.getpid(), child.pid)
for line in sys.stdin:
    if line.startswith("go"):
        exec(sys.argv[2])
    print({"uci": "uciok", "isready": "readyok"}.get(line.strip(), ""), flush=True)
"""


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:  # noqa: PTH123
            return stat.read().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_ended(pids):
    wait_until(lambda: not any(map(is_running, pids.read_text().split())))
