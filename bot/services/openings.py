"""The ways a game begins."""

from secrets import token_bytes

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine.chance import SECRET_BYTES, Chance
from bot.engine.rules import Ending, Level, Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import Phase, Player, Terms
from bot.services import limits, scoring
from bot.services.messages import Press, pressed
from bot.services.saving import MatchView, create, load, save, view_of
from bot.services.transactions import Tx
from bot.store import members, servers
from bot.venue import Venue


class Challenge(Struct, frozen=True):
    """What was asked for. The server's house rules fill in the rest."""

    host: Player
    mode: Mode
    rounds: int | None = None
    ending: Ending | None = None
    guest: Player | None = None
    level: Level | None = None


def challenge(tx: Tx, interaction_id: int, asked: Challenge, venue: Venue) -> MatchView:
    """Invite someone or, given a level, start against the computer."""
    house = servers.house_rules(tx.db, venue.server_id)
    rules = house.default(asked.mode).amended(asked.rounds, asked.ending)
    terms = Terms(rules, asked.host, asked.guest, asked.level, house.pick_seconds)
    limits.check_challenge(tx, terms, venue.channel_id)
    terms = replace(terms, unranked=scoring.why_unranked(tx, terms, venue.server_id))
    secret = token_bytes(SECRET_BYTES)
    if terms.is_solo:
        match = engine.start(terms, secret, interaction_id)
    else:
        match = engine.Match(terms, Chance(secret))
    if venue.server_id:
        servers.add(tx.db, venue.server_id)
    return create(tx, interaction_id, match, replace(venue, pictures=house.pictures))


def rematch(tx: Tx, match_id: int, player: Player) -> Challenge:
    """The same game again, with `player` as the challenger."""
    match = load(tx, match_id).snapshot.match
    terms, rules = match.terms, match.terms.rules
    opponent = terms.guest if engine.seat(match, player.id) == HOST else terms.host
    return Challenge(player, rules.mode, rules.rounds, rules.ending, opponent, terms.level)


def accept(tx: Tx, interaction_id: int, match_id: int, player: Player, press: Press) -> MatchView:
    row = load(tx, match_id)
    match = engine.accept(row.snapshot.match, player, interaction_id)
    if (venue := pressed(row.snapshot.venue, GUEST, press)) is None:
        return view_of(row)
    if match is not row.snapshot.match:
        limits.check_room(tx, match.terms, venue.channel_id, player.id)
        unranked = scoring.why_unranked(tx, match.terms, venue.server_id)
        match = replace(match, terms=replace(match.terms, unranked=unranked))
        if venue.server_id:
            season = servers.open_season(tx.db, venue.server_id)
            for each in match.terms.humans:
                members.enrol(tx.db, season, each)
    return save(tx, row, match, venue)


def restart(
    tx: Tx, interaction_id: int, match_id: int, user_id: int, deal: str, press: Press
) -> MatchView:
    """Deal a solo game again, unless the deal with that fingerprint is already gone."""
    row = load(tx, match_id)
    match = row.snapshot.match
    if (venue := pressed(row.snapshot.venue, engine.seat(match, user_id), press)) is None:
        return view_of(row)
    if match.terms.is_solo and match.phase is Phase.PLAYING and match.chance.fingerprint == deal:
        match = engine.start(match.terms, token_bytes(SECRET_BYTES), interaction_id)
    return save(tx, row, match, venue)
