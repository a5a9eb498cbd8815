"""Damaged input to every parser: only our errors may escape."""

import contextlib
import json
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from fuzz_targets import TARGETS
from fuzz_targets.games import saves
from fuzz_targets.json_parts import ODD_VALUES, paths, replaced
from fuzz_targets.target import use
from hypothesis import given, settings
from hypothesis import strategies as st

import plyboard

SNIPPETS = [
    *(bytes([byte]) for byte in b'\0\n\xff"\\()[]{};:,./-+=*x09 '),
    "٣²".encode(),
    b"9" * 5000,
]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 3), st.sampled_from([b"", *SNIPPETS])), max_size=3
)


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_text(name):
    run, samples = TARGETS[name].run, TARGETS[name].samples()
    tried = set(samples)
    for data in sorted(tried):
        run(data)

    @settings(max_examples=80)
    @given(st.sampled_from(samples), EDITS)
    def survives(data, edits):
        for where, length, snippet in edits:
            at = int(where * len(data))
            data = data[:at] + snippet + data[at + length :]
        if data not in tried:  # Many edits change nothing, or do what others have done.
            with contextlib.suppress(plyboard.PlyboardError):
                run(data)
            tried.add(data)

    survives()


def test_an_odd_value_anywhere_in_a_save():
    by_kind = {str(save.get("game") or list(save)): save for save in map(json.loads, saves())}
    for save in by_kind.values():
        if "plyboard" in save:
            save["moves"] = [*save["moves"][:1], {"action": "resign", "player": None, "args": []}]
        for path in paths(save):
            for odd in ODD_VALUES:
                damaged = replaced(save, path, odd)
                if path[0] == "options" and len(path) > 1:
                    damaged["moves"] = []
                with contextlib.suppress(plyboard.PlyboardError):
                    use(plyboard.load(damaged))


def test_games_in_threads_do_not_disturb_one_another():
    def play(job):
        name, seed = job
        options = {"seed": seed} if "seed" in plyboard.games()[name].options else {}
        game, rng = plyboard.new(name, **options), random.Random(seed)
        for _ in range(40):
            if moves := game.legal_moves():
                game.play(str(rng.choice(moves)))
        return game.to_json(), game.position

    jobs = [(name, seed) for name in plyboard.games() for seed in (71, 72, 73)]
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            together = list(pool.map(play, jobs))
    finally:
        sys.setswitchinterval(usual)
    assert together == list(map(play, jobs))
