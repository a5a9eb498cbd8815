"""Every parser as a function of bytes, with valid samples to mutate.

A target may raise our errors and nothing else. `fuzz.py` drives them with atheris, and the tests
with hypothesis.
"""

from fuzz_targets import engines, files, games, live, pages, pictures, published

TARGETS = {
    name: target
    for module in (games, files, live, pages, engines, pictures, published)
    for name, target in module.TARGETS.items()
}
