"""`war-bot status`: how the bot is doing, read from its database by another process."""

from pathlib import Path

from bot.errors import StartupError
from bot.store import health, lifecycle, lock, schema
from bot.store.faults import or_explain

_PULSE_PATIENCE_SECONDS = 30  # three of the bot's pulses
_WEEK_SECONDS = 7 * 24 * 3600


def report(database: Path, now: float) -> tuple[bool, str]:
    """Whether the bot is connected and saving, and the text for its host."""
    with or_explain(f"read {database}"):
        if not (version := schema.version_of(database)):
            raise StartupError(f"There is no database at {database}. Check DATABASE_PATH.")
        if version < len(schema.MIGRATIONS):
            raise StartupError(
                f"{database} is from an older release. Start this one to upgrade it."
            )
        is_running = lock.is_held(database)
        with schema.read_only(database) as db:
            silence = abs(now - lifecycle.pulsed_at(db))
            live_games = health.live_games(db)
            activity = health.activity(db, now - _WEEK_SECONDS)
        files = (database, Path(f"{database.resolve()}-wal"))
        size = sum(each.stat().st_size for each in files if each.exists())
    is_healthy = is_running and silence < _PULSE_PATIENCE_SECONDS
    if is_healthy:
        state = "The bot is connected and saving."
    elif is_running:
        state = "The bot is running, but is not connected or cannot save. Its log says why."
    else:
        state = "The bot is not running."
    return is_healthy, (
        f"{state}\n"
        f"Live games: {live_games:,}\n"
        f"Games in the last 7 days: {activity.games:,}\n"
        f"Players in the last 7 days: {activity.players:,}\n"
        f"Database: {size / 1e6:,.1f} MB at {database}"
    )
