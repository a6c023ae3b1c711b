from contextlib import closing

import pytest

from tests.standings.ledger import Ledger


@pytest.fixture
def ledger():
    made = Ledger()
    with closing(made.db):
        yield made
