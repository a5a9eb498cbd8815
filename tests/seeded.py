"""Repeatable draws for games and computer players that were given no seed.

Run as a program, this is `python -m plyboard` with such draws. To try the tests on other luck, set
`PLYBOARD_TEST_SEED` to any text.
"""

import os
import random
import runpy
import secrets
import sys

PLYBOARD = [sys.executable, "-P", __file__]


def seed_the_system(name, patch=setattr):
    source = random.Random(f"{os.environ.get('PLYBOARD_TEST_SEED')} {name}")
    patch(secrets, "randbits", source.getrandbits)
    patch(secrets, "randbelow", source.randrange)


if __name__ == "__main__":
    seed_the_system("program")
    runpy.run_module("plyboard", run_name="__main__")
