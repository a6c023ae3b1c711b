"""The host's settings, from the environment or else from `.env`. `.env.example` explains each."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from msgspec import Struct

from bot.errors import StartupError

NAMES = ("DISCORD_TOKEN", "DATABASE_PATH", "LOG_LEVEL", "HTTPS_PROXY")
HOW_TO_GET_A_TOKEN = (
    "open your application at https://discord.com/developers/applications, press Reset Token"
    " under Bot, and put the token in .env as DISCORD_TOKEN"
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
# What quotes, comments and variables leave in a value when nothing on its way understands them.
_NOT_IN_A_NAME = "\"'“”‘’„«»`#$%~=:;,<>\\"  # noqa: RUF001


class Settings(Struct, frozen=True):
    token: str | None
    database_path: Path
    log_level: str
    proxy: str | None

    def __repr__(self) -> str:
        return f"Settings(database_path={self.database_path!r})"


def load() -> Settings:
    text = _read(Path(".env"))
    given = _filled(dotenv_values(stream=StringIO(text), interpolate=False)) | _filled(os.environ)
    for name in NAMES:
        if name not in given:
            _check_not_meant(name, given, text)
    log_level = given.get("LOG_LEVEL", "INFO").upper()
    if log_level not in _LOG_LEVELS:
        raise StartupError(f"LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}, without quotes.")
    path = _database_path(given.get("DATABASE_PATH", "war.db"))
    return Settings(given.get("DISCORD_TOKEN"), path, log_level, given.get("HTTPS_PROXY"))


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    except UnicodeDecodeError:
        raise StartupError(
            ".env is not saved as UTF-8. Save it again with that encoding."
        ) from None
    except OSError as error:
        raise StartupError(f"Could not read .env: {error.strerror}.") from None


def _filled(values: Mapping[str, str | None]) -> dict[str, str]:
    trimmed = ((name.strip().upper(), (value or "").strip()) for name, value in values.items())
    return {name: value for name, value in trimmed if value}


def _check_not_meant(name: str, given: Mapping[str, str], dotenv: str) -> None:
    """Refuse to fall back on a default, above all an empty database, that the host did not mean."""
    if re.search(rf"^[^#\n]*\b{name}\b[^#\n]*\w", dotenv, re.IGNORECASE | re.MULTILINE):
        raise StartupError(
            f"{name} is in .env, but its value is lost. Keep one line for it, as {name}=value,"
            " and check the quotes."
        )
    if name == "DATABASE_PATH" and (slips := get_close_matches(name, given, cutoff=0.9)):
        raise StartupError(f"There is no setting {slips[0]!r}. Rename it to {name}.")


def _database_path(value: str) -> Path:
    # Unlike Path's, this expanduser leaves alone a ~name that is nobody's.
    path = Path(os.path.expanduser(value)).absolute()  # noqa: PTH111
    if not value.isprintable():
        raise StartupError(
            f"DATABASE_PATH reads as {value!r}. Type it again, with no quotes around backslashes."
        )
    try:
        if path.is_file():
            return path
        if path.is_dir() or value.endswith(("/", os.sep)):
            raise StartupError(f"DATABASE_PATH is the folder {path}. Add a name, such as war.db.")
        if stray := next((each for each in path.name if each in _NOT_IN_A_NAME), None):
            raise StartupError(
                f"DATABASE_PATH reads as {value}, so {stray} would be part of the file's name."
                " Write the path alone, with no quotes, comment or variable."
            )
        if not path.parent.is_dir():
            raise StartupError(f"There is no folder {path.parent}. Make it, or fix DATABASE_PATH.")
    except OSError as error:
        raise StartupError(f"Could not open {path}: {error.strerror}.") from None
    return path
