"""These tests start processes as the arena's do."""

from tests.apps.arena.conftest import command, start_method

__all__ = ["command", "start_method"]
