import logging
import random

import pytest

from tests.club import open_club


def pytest_addoption(parser):
    parser.addoption("--actions", type=int, default=1500, help="length of the stateful test")


@pytest.fixture
def no_errors_logged(caplog):
    """The error boundary swallows exceptions, so its log is where a failure would show."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture
async def unruly_club(tmp_path, monkeypatch):
    """A club in which errors are expected."""
    monkeypatch.setattr("bot.services.openings.token_bytes", random.Random(1).randbytes)
    monkeypatch.setattr("bot.services.brackets.token_bytes", random.Random(2).randbytes)
    monkeypatch.setattr("bot.services.tournaments.sample", random.Random(3).sample)
    async with open_club(tmp_path / "war.db") as club:
        yield club


@pytest.fixture
def club(unruly_club, no_errors_logged):
    return unruly_club
