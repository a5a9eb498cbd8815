"""The whole site, which is built once for all tests that open it in a browser."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.requirements import require
from tests.servers import serving_files


@pytest.fixture(scope="session")
def site_url(pyodide, tmp_path_factory, pytestconfig):
    """The address of the site's root, without a last slash. It is a sub-path of a file server."""
    require(find_spec("zensical"), "zensical")
    served = tmp_path_factory.mktemp("served")
    script = pytestconfig.rootpath / "scripts" / "build_site.py"
    command = [sys.executable, script, served / "some" / "manual", "--pyodide", pyodide]
    result = subprocess.run(command, cwd=served, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    with serving_files(served) as url:
        yield f"{url}/some/manual"
