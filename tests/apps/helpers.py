"""Games to ask engines about, fake engines, and checks that their processes have ended."""

import subprocess
import time

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
# On 9x9 after these stones, White walls off the two lowest rows, and nothing is dead.
HANDICAP_STONES = "C7 G7 C3 G3"
HANDICAP_ENDING = "A2 A3 B2 B3 C2 D3 D2 E3 E2 F3 F2 H3 G2 J3 H2 E5 J2 C5 C1 G5 G1 E7"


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


def last_answer_of(command, *lines):
    """What a GTP program replies to the last of some lines."""
    text = "".join(f"{line}\n" for line in lines)
    output = subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout
    return output.split("\n\n")[-2].removeprefix("= ")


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
