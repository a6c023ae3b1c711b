"""The host's settings, from the environment or else from `.env`. `.env.example` explains each."""

import os
import re
from pathlib import Path

from dotenv.parser import parse_stream
from msgspec import Struct

from bot.errors import StartupError

HOW_TO_GET_A_TOKEN = (
    "open your application at https://discord.com/developers/applications, press Reset Token"
    " under Bot, and put the token in .env as DISCORD_TOKEN"
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class Settings(Struct, frozen=True):
    token: str | None
    database_path: Path
    test_guild_id: int | None
    log_level: str

    def __repr__(self) -> str:
        return f"Settings(database_path={self.database_path!r})"


def load() -> Settings:
    saved = _read(Path(".env"))

    def value(name: str) -> str | None:
        return os.environ.get(name, "").strip() or saved.get(name, "").strip() or None

    guild_id, log_level = value("TEST_GUILD_ID"), (value("LOG_LEVEL") or "INFO").upper()
    if guild_id and not guild_id.isdecimal():
        raise StartupError("TEST_GUILD_ID must be a server's id, which is all digits, or empty.")
    if log_level not in _LOG_LEVELS:
        raise StartupError(f"LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
    path = value("DATABASE_PATH") or "war.db"
    if not path.isprintable():
        raise StartupError("DATABASE_PATH has a backslash inside double quotes. Remove the quotes.")
    return Settings(
        value("DISCORD_TOKEN"),
        Path(path).expanduser(),
        int(guild_id) if guild_id else None,
        log_level,
    )


def _read(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        with path.open(encoding="utf-8-sig") as file:
            entries = list(parse_stream(file))
    except UnicodeDecodeError:
        raise StartupError(
            ".env is not saved as UTF-8. Save it again with that encoding."
        ) from None
    except OSError as error:
        raise StartupError(f"Could not read .env: {error.strerror}.") from None
    # Skipping a bad line, as dotenv would, could quietly start the bot on an empty database.
    for entry in entries:
        if entry.error or (entry.key and not re.fullmatch(r"[\w.-]+", entry.key)):
            text, line = entry.original
            line += text.removesuffix(text.lstrip()).count("\n")
            raise StartupError(
                f"Line {line} of .env is not NAME=value in UTF-8. Check its quotes too."
            )
    return {entry.key.upper(): entry.value or "" for entry in entries if entry.key}
