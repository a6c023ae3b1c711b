"""A server's house rules."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.rules import Ending, Mode
from bot.errors import Refusal, RefusalReason
from bot.services import announcing, timers
from bot.services.transactions import Tx
from bot.store import servers
from bot.store.servers import HouseRules
from bot.store.timers import TimerKind
from bot.venue import Venue

AUTOMATIC = "auto"  # as a language: whichever Discord suggests


class Amendment(Struct, frozen=True):
    """Changes to the house rules. None leaves a rule as it is."""

    mode: Mode | None = None
    rounds: int | None = None
    ending: Ending | None = None
    pick_seconds: int | None = None
    pictures: bool | None = None
    language: str | None = None
    announce: int | None = None


class ServerSettings(Struct, frozen=True):
    house: HouseRules
    missed_month: str | None  # whose podium could not be posted; only one manager is told


def house_rules(tx: Tx, server_id: int | None) -> HouseRules:
    return servers.house_rules(tx.db, server_id)


def with_house_rules(tx: Tx, venue: Venue) -> Venue:
    """The venue as its server's settings would have it."""
    if venue.server_id:
        servers.add(tx.db, venue.server_id)
    house = servers.house_rules(tx.db, venue.server_id)
    return replace(venue, pictures=house.pictures, locale=house.language or venue.locale)


def amend(tx: Tx, server_id: int, change: Amendment) -> ServerSettings:
    if change.mode is None and (change.rounds is not None or change.ending):
        raise Refusal(RefusalReason.WHICH_GAME)
    old = servers.house_rules(tx.db, server_id)
    new = HouseRules(
        tuple(
            rules.amended(change.rounds, change.ending) if rules.mode is change.mode else rules
            for rules in old.defaults
        ),
        change.pick_seconds or old.pick_seconds,
        old.pictures if change.pictures is None else change.pictures,
        None if change.language == AUTOMATIC else change.language or old.language,
        change.announce or old.announce,
    )
    if new != old:
        servers.set_house_rules(tx.db, server_id, new)
    if new.announce and not old.announce:
        announcing.await_next_month(tx, server_id)
    if missed_month := servers.unannounced(tx.db, server_id):
        servers.set_unannounced(tx.db, server_id, None)
    return ServerSettings(new, missed_month)


def stop_announcing(tx: Tx, server_id: int) -> ServerSettings:
    house = replace(servers.house_rules(tx.db, server_id), announce=None)
    servers.set_house_rules(tx.db, server_id, house)
    timers.cancel(tx, server_id, TimerKind.ANNOUNCE_MONTH)
    return ServerSettings(house, None)
