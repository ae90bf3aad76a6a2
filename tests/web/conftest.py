import pytest

from fossoyeur.web.site.build import build_site

from web_page import PHONE, Visitor, serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site_address(site):
    with serving(site) as address:
        yield address


@pytest.fixture
def visitor(browser, site_address):
    """Makes a browser profile. The test fails if one of its tabs meets an error."""
    made = []

    def make(size=PHONE, **options):
        made.append(Visitor(browser, site_address, size, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [fault for each in made for fault in each.faults] == []
