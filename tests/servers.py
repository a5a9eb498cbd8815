"""Starting real servers on loopback for a test."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(*arguments, **popen):
    """Run a command, with `{port}` filled in, and yield its address once it answers."""
    with running(free_port(), *arguments, **popen) as (url, _):
        yield url


def serving_files(folder):
    """As `serving`, for a plain file server."""
    command = (sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "-d", folder, "{port}")
    return serving(*command, stderr=subprocess.DEVNULL)


@contextmanager
def running(port, *arguments, **popen):
    """As `serving`, on a given port. It yields the process too."""
    command = [str(each).replace("{port}", str(port)) for each in arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **popen) as process:
        try:
            yield _once_up(process, f"http://127.0.0.1:{port}"), process
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()


def eventually(condition):
    """What a function gives, once that is true."""
    for _ in range(2400):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


def _once_up(process, url):
    for _ in range(1200):
        assert process.poll() is None, "the server has ended"
        try:
            httpx.get(url, trust_env=False, timeout=60)
        except httpx.ConnectError:
            time.sleep(0.1)
        else:
            return url
    raise AssertionError("the server never answered")


@contextmanager
def client(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as each:
        yield each
