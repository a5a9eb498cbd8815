"""Keeping a new process from running the caller's top-level code a second time.

A process that `spawn` or `forkserver` starts imports its parent's script, and the modules of
whatever it unpickles. That is safe only where the call that led to it stands under a main guard.
"""

from __future__ import annotations

import ast
import inspect
import linecache
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType, ModuleType

_MAIN_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")

_hiding = threading.Lock()


@contextmanager
def top_level_code_hidden() -> Iterator[set[str]]:
    """Processes that start in this block import the script only if a main guard led here.

    It gives the names of the modules that such a process must pass to `bar_modules`.

    `multiprocessing` has no switch for this. But it imports nothing for an interactive session,
    whose `__main__` has neither a file nor a spec, so such a module stands in for the script. It
    has all of the script's names, since another thread may look one up meanwhile.
    """
    running = {frame.f_globals.get("__name__", "") for frame, _ in _top_level_calls()}
    with _hiding:
        script = sys.modules["__main__"]
        if _is_call_guarded(script):
            yield running - {"__main__"}
            return
        stand_in = ModuleType("__main__")
        vars(stand_in).update(vars(script), __spec__=None)
        vars(stand_in).pop("__file__", None)
        sys.modules["__main__"] = stand_in
        try:
            yield running | {"__main__"}
        finally:
            sys.modules["__main__"] = script


def bar_modules(names: Iterable[str]) -> None:
    """In a new process, make unpickling fail for what these modules define."""
    for name in names:
        if name == "__main__":  # It holds the code that started the process, with a `main` too.
            sys.modules[name] = ModuleType(name)
        else:
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # Its import will fail.


def _is_call_guarded(script: ModuleType) -> bool:
    """Whether the line that the script has reached is under `if __name__ == "__main__":`."""
    file = getattr(script, "__file__", None)
    lines = [line for frame, line in _top_level_calls() if frame.f_code.co_filename == file]
    if file is None or not lines:
        return False
    try:
        statements = ast.parse("".join(linecache.getlines(file))).body
    except SyntaxError:  # The file has been edited since it began to run.
        return False
    return any(_guards(statement, lines[0]) for statement in statements)


def _guards(statement: ast.stmt, line: int) -> bool:
    if not (isinstance(statement, ast.If) and ast.unparse(statement.test) in _MAIN_GUARDS):
        return False
    return statement.lineno <= line <= (statement.body[-1].end_lineno or 0)


def _top_level_calls() -> list[tuple[FrameType, int]]:
    """This thread's frames of top-level code, each with the line that it has reached."""
    frames = traceback.walk_stack(inspect.currentframe())
    return [(frame, line) for frame, line in frames if frame.f_code.co_name == "<module>"]
