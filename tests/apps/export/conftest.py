"""These tests start processes as the arena's do."""

from tests.apps.arena.conftest import command, distributed, start_method

__all__ = ["command", "distributed", "start_method"]
