"""The days and months that the standings keep, in UTC. A month is written `2027-01`."""

from datetime import UTC, datetime, timedelta

DAY_SECONDS = 24 * 3600


def midnight_before(now: float) -> float:
    return now - now % DAY_SECONDS


def month_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


def month_before(now: float) -> str:
    return month_of(_month_start(now).timestamp() - 1)


def month_end(now: float) -> float:
    return (_month_start(now) + timedelta(days=31)).replace(day=1).timestamp()


def _month_start(now: float) -> datetime:
    return datetime.fromtimestamp(midnight_before(now), UTC).replace(day=1)
