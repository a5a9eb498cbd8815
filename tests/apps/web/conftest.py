"""A host answers an exception with a refusal, so here its log fails the test instead."""

import logging

import pytest


@pytest.fixture(autouse=True)
def _no_unexpected_crash(request, caplog):
    yield
    crashes = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert request.node.get_closest_marker("crashes") or crashes == []
