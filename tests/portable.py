"""A pytest plugin for a Python that has only the `portable` group, as a very new one must.

A test that fails for want of a compiled peer, a tool or an extra is skipped, with that reason.
"""

import re

import pytest

NOT_PORTABLE = (
    *("anywidget", "distributed", "fastapi", "gymnasium", "mcp", "numpy", "pettingzoo", "pygame"),
    *("mypy", "nbclient", "nbformat", "playwright", "pyright", "pyffish", "pyspiel"),
)
MISSING = re.compile(rf"No module named \W{{0,2}}({'|'.join(NOT_PORTABLE)})\b")


def skipped_if_not_portable(report):
    if report.failed and (missing := MISSING.search(report.longreprtext)):
        report.outcome = "skipped"
        report.longrepr = (report.fspath, 0, f"Skipped: {missing[1]} is not installed")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return skipped_if_not_portable((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return skipped_if_not_portable((yield))
