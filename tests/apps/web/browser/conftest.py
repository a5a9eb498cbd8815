"""Pages for the tests in a browser. Each fails its test if it logs an error."""

import pytest

from tests.seeded import PLYBOARD
from tests.servers import serving

DESKTOP = {"viewport": {"width": 1200, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def url():
    with serving(*PLYBOARD, "serve", "--no-browser", "--port", "{port}") as address:
        yield address


@pytest.fixture
def page(browser):
    """A new tab with empty storage, for the page of `plyboard serve`."""
    from tests.browser import watched_page

    with watched_page(browser, **DESKTOP) as (page, errors):
        yield page
    assert errors == []


@pytest.fixture
def phone(browser):
    from tests.browser import watched_page

    with watched_page(browser, **PHONE) as (page, errors):
        yield page
    assert errors == []


@pytest.fixture(scope="module")
def _desktop_site(browser):
    from tests.browser import OwnSite, watched_page

    with watched_page(browser, **DESKTOP) as (page, errors):
        yield OwnSite(page, errors)


@pytest.fixture(scope="module")
def _phone_site(browser):
    from tests.browser import OwnSite, watched_page

    with watched_page(browser, **PHONE) as (page, errors):
        yield OwnSite(page, errors)


@pytest.fixture
def embed(_desktop_site):
    """`embed(host)` gives a `Sitter` at a new element. One page serves a module, which is quick."""
    yield _desktop_site.embed
    assert _desktop_site.clear() == []


@pytest.fixture
def embed_on_phone(_phone_site):
    yield _phone_site.embed
    assert _phone_site.clear() == []
