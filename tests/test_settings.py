import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot import settings
from bot.errors import StartupError
from bot.settings import Settings

CLEAN = "DISCORD_TOKEN=abc.def\nDATABASE_PATH=games.db\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_PATH", "TEST_GUILD_ID", "LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)


def load(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return settings.load()


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.rstrip(),
        "DISCORD_TOKEN=\"abc.def\"\nDATABASE_PATH='games.db'",
        '  DISCORD_TOKEN = " abc.def "  \nDATABASE_PATH =\tgames.db # mine',
        "export DISCORD_TOKEN=abc.def\nexport DATABASE_PATH=games.db",
        f"# café\nOTHER_KEY=1\n\n{CLEAN}TEST_GUILD_ID=\nLOG_LEVEL=\n",
    ],
)
def test_a_dotenv_as_people_save_it_reads_like_a_clean_one(saved):
    assert load(saved) == Settings("abc.def", Path("games.db"), None, "INFO")


def test_the_example_gives_the_defaults():
    example = Path(__file__).parent.parent / ".env.example"
    assert load(example.read_text()) == Settings(None, Path("war.db"), None, "INFO")


def test_the_environment_wins(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "other")
    assert load(CLEAN).token == "other"


def test_a_windows_path_keeps_its_backslashes():
    assert load(r"DATABASE_PATH=C:\bots\new.db").database_path == Path(r"C:\bots\new.db")


@pytest.mark.parametrize(
    ("saved", "encoding", "cause"),
    [
        (CLEAN, "utf-16", "not saved as UTF-8"),
        (CLEAN, "utf-16-le", "Line 1 of .env is not NAME=value in UTF-8"),
        (CLEAN + "# café", "cp1252", "not saved as UTF-8"),
        (r'DATABASE_PATH="C:\bots\new.db"', "utf-8", "backslash inside double quotes"),
        ('DISCORD_TOKEN=abc\nDATABASE_PATH="games.db', "utf-8", "Line 2 of .env"),
        ("DISCORD_TOKEN=abc\n\nDATABASE_PATH: games.db", "utf-8", "Line 3 of .env"),
        ("TEST_GUILD_ID=My Server", "utf-8", "TEST_GUILD_ID must be"),
        ("LOG_LEVEL=loud", "utf-8", "LOG_LEVEL must be"),
    ],
)
def test_a_dotenv_that_cannot_be_read_names_the_cause(saved, encoding, cause):
    with pytest.raises(StartupError, match=cause):
        load(saved, encoding)


def test_settings_never_print_the_token():
    assert "abc.def" not in repr(load(CLEAN))


def test_a_missing_token_ends_in_one_sentence_on_how_to_get_one():
    run = subprocess.run([sys.executable, "-m", "bot"], capture_output=True, text=True)
    assert run.returncode == 1
    assert re.fullmatch(r"There is no DISCORD_TOKEN yet: .*Reset Token.*\.\n", run.stderr)
    assert not list(Path().iterdir())
