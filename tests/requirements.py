"""What a test does when a tool that it needs is missing."""

import os

import pytest


def require(is_installed, name):
    """A test that lacks a tool skips for a user, and fails under CI."""
    if not is_installed:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed")
