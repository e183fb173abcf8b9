import functools
import re

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("family")

from family import refuse_clipping  # noqa: E402
from spinlight_host import Table  # noqa: E402
from voice_guard import refuse_unvoiced  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--presses", type=int, default=750, help="how many random presses each game gets")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if re.match(r"test_f\d+_", item.name):
            item.add_marker("fault")


@pytest.fixture(scope="session", autouse=True)
def _guard_every_table():
    """However one of our tests makes a table, its screens are checked for clipping, and its lines for clips."""
    make = Table.__init__

    @functools.wraps(make)
    def make_guarded(table, *arguments, **keywords):
        make(table, *arguments, **keywords)
        refuse_unvoiced(refuse_clipping(table))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "__init__", make_guarded)
        yield
