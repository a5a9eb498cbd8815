"""Finding a game by what a user typed: its name, or the path of a Python file."""

from __future__ import annotations

import importlib.util
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from plyboard.core.checks import listed
from plyboard.errors import OptionError
from plyboard.game import Game, register
from plyboard.game.registry import find_entry

GameSource = str | type[Game[Any]]


def is_code(source: str) -> bool:
    """Whether a game is named by a path to Python code."""
    return source.endswith(".py") or (
        Path(source, "__init__.py").is_file() and not source.isidentifier()
    )


def game_class(source: GameSource) -> type[Game[Any]]:
    """The class of a game's name, or the one that a Python file defines, which is registered."""
    if isinstance(source, type) and issubclass(source, Game):
        return source
    if not (isinstance(source, str) and is_code(source)):
        return find_entry(source).cls
    module = _import(Path(source).resolve())
    found = [
        value
        for value in dict.fromkeys(v for v in vars(module).values() if isinstance(v, type))
        if issubclass(value, Game) and hasattr(value, "name")
    ]
    own = [cls for cls in found if cls.__module__ == module.__name__] or found
    if len(own) != 1:
        names = listed(cls.__name__ for cls in own)
        raise OptionError(f"{source} must define one named Game subclass, and has {names}")
    return register(own[0])


def _import(path: Path) -> ModuleType:
    """Import a file so that it finds its neighbours, under a name that pickle can use."""
    file = path / "__init__.py" if path.is_dir() else path
    file.stat()
    name = re.sub(r"\W", "_", path.stem)
    while name in sys.modules or name in sys.stdlib_module_names:
        if getattr(sys.modules.get(name), "__file__", None) == str(file):
            return sys.modules[name]
        name += "_"
    spec = importlib.util.spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise OptionError(f"{path} is not a Python file")
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException as error:
        del sys.modules[name]
        if isinstance(error, ImportError) and "relative import" in str(error):
            raise OptionError(f"{path} is part of a package; name its folder") from None
        raise
    return module
