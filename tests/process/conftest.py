from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from tests.loopback.club import Club, open_club


@pytest.fixture
async def club(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> AsyncIterator[Club]:
    """A server whose bot is not started yet."""
    monkeypatch.setenv("DEAL_WITHOUT_WARS", "1")
    async with open_club(tmp_path) as club:
        yield club
    for process in club.processes:
        print(process.output)  # shown when a test fails
        assert "Traceback" not in process.output
