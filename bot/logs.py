"""The log: one line an event, on standard error, with no token in it."""

import logging
import re

# An interaction's token is part of its URLs, which connection errors quote.
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")
_PASSWORD_IN_URL = re.compile(r"(://)[^/\s]+(?=@)")  # a proxy's


class _Formatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return " ".join(super().formatMessage(record).splitlines())

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.shard" and record.exc_info:  # a network fault, not a bug
            record.msg = f"{record.getMessage()}: {record.exc_info[1]}"
            record.args = record.exc_info = None
        return _PASSWORD_IN_URL.sub(r"\1…", _TOKEN_IN_URL.sub(r"\1…", super().format(record)))


def set_up(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("{asctime} {levelname:7} {name}: {message}", style="{"))
    # Libraries never go below INFO: at DEBUG they log tokens and whole payloads, hands included.
    logging.basicConfig(level=max(logging.getLevelName(level), logging.INFO), handlers=[handler])
    logging.getLogger("bot").setLevel(level)
