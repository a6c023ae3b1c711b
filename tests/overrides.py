"""What simcord cannot model, put into its interactions by way of a private function."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions


@contextmanager
def overriding(fields: Callable[[], Mapping[str, object]]) -> Iterator[None]:
    """Put what simcord cannot model into the payload of each interaction."""
    as_modelled = interactions.base_payload

    def overridden(*args: Any, **kwargs: Any) -> tuple[object, dict[str, Any]]:
        record, payload = as_modelled(*args, **kwargs)
        return record, {**payload, **fields()}

    with patch.object(interactions, "base_payload", overridden):
        yield


def speaking(locale: str) -> AbstractContextManager[None]:
    """Give every member and server that language. simcord knows only en-US."""
    return overriding(lambda: {"locale": locale, "guild_locale": locale})
