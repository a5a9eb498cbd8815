"""A pytest plugin for a Python that has only the `portable` group, as a very new one must.

A test that fails for want of a compiled peer, a tool or an extra is skipped, with that reason.
"""

import re

import pytest

NOT_PORTABLE = (
    *("anywidget", "distributed", "fastapi", "gymnasium", "mcp", "numpy", "pettingzoo", "pygame"),
    *("mypy", "nbclient", "nbformat", "playwright", "pyright", "pyffish", "pyspiel"),
    *("duckdb", "matplotlib", "pandas", "polars", "pyarrow", "jsonschema", "msgspec"),
    *("IPython", "PIL", "resvg_py", "ttf_opensans", "pyodide", "zensical"),
)
PACKAGE = "|".join(NOT_PORTABLE)
# The words of a failed import, of `tests/requirements.py`, and of plyboard without an extra.
MISSING = re.compile(
    rf"No module named '({PACKAGE})\b"
    rf"|Failed: ({PACKAGE}) is not installed"
    r"|this needs the (\w+ extra)"
)


def skipped_if_not_portable(report):
    if report.failed and (missing := MISSING.search(report.longreprtext)):
        report.outcome = "skipped"
        reason = f"Skipped: {missing[missing.lastindex]} is not installed"
        report.longrepr = (report.fspath, 0, reason)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return skipped_if_not_portable((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return skipped_if_not_portable((yield))
