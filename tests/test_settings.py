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
    for name in settings.NAMES:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)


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
    assert load(saved) == Settings("abc.def", Path.cwd() / "games.db", "INFO", None)


def test_the_example_gives_the_defaults():
    example = Path(__file__).parent.parent / ".env.example"
    assert load(example.read_text()) == Settings(None, Path.cwd() / "war.db", "INFO", None)
    assert load("DATABASE_PATH=games.db\n" + example.read_text()).database_path.name == "games.db"


def test_the_environment_wins(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "other")
    assert load(CLEAN).token == "other"


def test_a_path_keeps_its_separators_and_may_start_at_home(monkeypatch):
    path = Path.cwd() / "new" / "b.db"
    path.parent.mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(Path.cwd()))
    assert load(f"DATABASE_PATH={path}").database_path == path
    assert load("DATABASE_PATH=~/new/b.db").database_path == path


@pytest.mark.parametrize(
    ("saved", "encoding", "cause"),
    [
        (CLEAN, "utf-16", "not saved as UTF-8"),
        (CLEAN + "# café", "cp1252", "not saved as UTF-8"),
        (r'DATABASE_PATH="C:\bots\new.db"', "utf-8", "no quotes around backslashes"),
        ('DATABASE_PATH="games.db', "utf-8", "DATABASE_PATH is in .env, but its value is lost"),
        ("DATABASE_PATH: games.db", "utf-8", "DATABASE_PATH is in .env"),
        ("set DATABASE_PATH=games.db", "utf-8", "DATABASE_PATH is in .env"),
        (CLEAN + "DATABASE_PATH=", "utf-8", "DATABASE_PATH is in .env"),
        (CLEAN + "DISCORD_TOKEN=", "utf-8", "DISCORD_TOKEN is in .env"),
        ("DATABSE_PATH=games.db", "utf-8", "'DATABSE_PATH'. Rename it to DATABASE_PATH"),
        ("LOG_LEVEL=loud", "utf-8", "LOG_LEVEL must be"),
    ],
)
def test_a_dotenv_that_cannot_be_read_names_the_cause(saved, encoding, cause):
    with pytest.raises(StartupError, match=cause):
        load(saved, encoding)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("data/war.db", "There is no folder .*data"),
        ("~data/war.db", "There is no folder .*data"),
        ("$HOME/war.db", "There is no folder .*HOME"),
        ("data/", "is the folder"),
        (".", "is the folder"),
        ("“war.db”", "“ would be part of the file's name"),
        ('"/data/war.db"', '" would be part'),
        ("war.db # mine", "# would be part"),
        ("DATABASE_PATH=war.db", "= would be part"),
        ("war.db\u200b", "u200b"),
    ],
)
def test_a_slip_that_arrives_untouched_is_named_and_creates_nothing(value, cause, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", value)
    with pytest.raises(StartupError, match=cause):
        settings.load()
    assert not list(Path().iterdir())


def test_a_database_that_a_slip_once_named_stays_in_use():
    Path("“war.db”").touch()
    assert load("DATABASE_PATH=“war.db”").database_path.name == "“war.db”"


def test_other_programs_settings_are_left_alone():
    saved = "DATABASE_URL=a\nDATABASE_PORT=1\nOLD_DATABASE_PATH_2=b\nDATABASE_PATH='' # none"
    assert load(saved).database_path.name == "war.db"


def test_settings_never_print_the_token():
    assert "abc.def" not in repr(load(CLEAN))


def test_a_missing_token_ends_in_one_sentence_on_how_to_get_one():
    run = subprocess.run([sys.executable, "-m", "bot"], capture_output=True, text=True)
    assert run.returncode == 1
    assert re.fullmatch(r"There is no DISCORD_TOKEN yet: .*Reset Token.*\.\n", run.stderr)
    assert not list(Path().iterdir())
