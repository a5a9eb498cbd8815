"""Optional dependencies, which come with the extras of the package."""

import importlib
from types import ModuleType


def require(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say in one line how to install it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        hint = f"this needs the {extra} extra: in plyboard's folder, run pip install '.[{extra}]'"
        raise ModuleNotFoundError(hint, name=error.name) from None
