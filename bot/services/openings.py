"""The ways a game begins."""

from secrets import token_bytes

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine.chance import SECRET_BYTES, Chance
from bot.engine.outcome import Reason
from bot.engine.rules import Level, Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import (
    FORMER_PLAYER,
    SLOW_PICK_SECONDS,
    SLOW_ROUNDS,
    Kind,
    Pace,
    Phase,
    Player,
    Terms,
    Unranked,
)
from bot.errors import Refusal, RefusalReason
from bot.services import limits, scoring, timers
from bot.services.effects import MatchView
from bot.services.messages import venue_after
from bot.services.saving import create, load, save, void
from bot.services.settings import with_house_rules
from bot.services.transactions import Tx
from bot.store import matches, members, servers
from bot.store.matches import MatchRow, Options, Snapshot
from bot.store.timers import TimerKind
from bot.venue import Press, Venue

# A challenger who has waited longer than this has probably looked away.
_ATTENTION_SECONDS = 30


class Challenge(Struct, frozen=True):
    host: Player
    mode: Mode
    options: Options = Options()
    guest: Player | None = None
    level: Level | None = None
    pace: Pace = Pace.LIVE


def challenge(tx: Tx, interaction_id: int, asked: Challenge, venue: Venue) -> MatchView:
    """Invite someone or, given a level, start against the computer.

    If they have sent the very same challenge, this accepts theirs, and gives that match.
    """
    terms = _terms(tx, asked, venue)
    waiting = [] if terms.is_solo else _invitations_between(tx, terms, venue.channel_id)
    for row in waiting:
        theirs = row.snapshot.match.terms
        if _on_offer(theirs) == _on_offer(terms):
            if theirs.host.id == terms.host.id:
                raise Refusal(RefusalReason.ALREADY_INVITED, row.snapshot.venue.link)
            return accept(tx, interaction_id, row.id, terms.host)
    for row in waiting:
        void(tx, row, Reason.REPLACED)
    limits.check_challenge(tx, terms, venue)
    secret = token_bytes(SECRET_BYTES)
    if terms.is_solo:
        match = engine.start(terms, secret, interaction_id)
    else:
        match = engine.Match(terms, Chance(secret))
    snapshot = Snapshot(match, with_house_rules(tx, venue), options=asked.options)
    return create(tx, interaction_id, snapshot)


def rematch(tx: Tx, interaction_id: int, match_id: int, player: Player, venue: Venue) -> MatchView:
    """The same challenge again, with `player` as the challenger and today's house rules."""
    snapshot = load(tx, match_id).snapshot
    terms, rules = snapshot.match.terms, snapshot.match.terms.rules
    opponent = terms.guest if engine.seat(snapshot.match, player.id) == HOST else terms.host
    if opponent == FORMER_PLAYER:
        raise Refusal(RefusalReason.GAME_GONE)
    options = snapshot.options or Options(rules.rounds, rules.ending)
    asked = Challenge(player, rules.mode, options, opponent, terms.level, terms.pace)
    return challenge(tx, interaction_id, asked, venue)


def accept(
    tx: Tx, interaction_id: int, match_id: int, player: Player, press: Press | None = None
) -> MatchView:
    row = load(tx, match_id)
    invited = row.snapshot.match
    match = engine.accept(invited, player, interaction_id)
    venue = venue_after(tx, row, GUEST, press)
    if invited.phase is Phase.INVITED:
        limits.check_room(tx, match.terms, venue.channel_id, player.id)
        match = _begin(tx, match, venue.server_id)
        if match.terms.kind is Kind.SLOW:
            if venue.access.threads:
                timers.owe(tx, TimerKind.POST_BOARD, match_id)
        elif invited.patience - (row.due_at - tx.now) > _ATTENTION_SECONDS:
            timers.owe(tx, TimerKind.CALL_HOST, match_id)
    return save(tx, row, press, match=match, venue=venue)


def ready(tx: Tx, interaction_id: int, match_id: int, user_id: int, press: Press) -> MatchView:
    """Answer a tournament's call. No limit applies, as the player has no other way to go on."""
    row = load(tx, match_id)
    called = row.snapshot.match
    seat = engine.seat(called, user_id)
    match, venue = engine.turn_up(called, seat, interaction_id), venue_after(tx, row, seat, press)
    if match.phase is not called.phase:
        match = _begin(tx, match, venue.server_id)
    return save(tx, row, press, match=match, venue=venue)


def restart(
    tx: Tx, interaction_id: int, match_id: int, user_id: int, deal: str, press: Press | None = None
) -> MatchView:
    """Deal a solo game again, unless the deal with that fingerprint is already gone.

    A press on the board does so only before the first card. After it, the player is asked first.
    """
    row = load(tx, match_id)
    match = row.snapshot.match
    venue = venue_after(tx, row, engine.seat(match, user_id), press)
    is_that_deal = match.terms.is_solo and not match.outcome and match.chance.fingerprint == deal
    if is_that_deal and not (press and match.steps):
        match = engine.start(match.terms, token_bytes(SECRET_BYTES), interaction_id)
    return save(tx, row, press, match=match, venue=venue)


def _begin(tx: Tx, match: engine.Match, server_id: int | None) -> engine.Match:
    """Settle whether a game that has just been dealt is ranked, and enrol its players."""
    terms = scoring.with_ranking(tx, match.terms, server_id)
    if server_id:
        season = servers.open_season(tx.db, server_id)
        for player in terms.humans:
            members.enrol(tx.db, season, player)
    return replace(match, terms=terms)


def _terms(tx: Tx, asked: Challenge, venue: Venue) -> Terms:
    house, options = servers.house_rules(tx.db, venue.server_id), asked.options
    rules, pick_seconds = house.default(asked.mode), house.pick_seconds
    if asked.pace is Pace.SLOW:
        rules, pick_seconds = replace(rules, rounds=SLOW_ROUNDS), SLOW_PICK_SECONDS
    terms = Terms(
        rules.amended(options.rounds, options.ending),
        asked.host,
        asked.guest,
        asked.level,
        pick_seconds,
        None if options.ranked else Unranked.BY_CHOICE,
        asked.pace,
    )
    return scoring.with_ranking(tx, terms, venue.server_id)


def _invitations_between(tx: Tx, terms: Terms, channel_id: int) -> list[MatchRow]:
    def people(of: Terms) -> set[int]:
        return {player.id for player in of.humans}

    return [
        row
        for row in matches.live_with(tx.db, terms.host.id)
        if row.snapshot.match.phase is Phase.INVITED
        and row.snapshot.venue.channel_id == channel_id
        and row.snapshot.match.terms.kind is not Kind.TOURNAMENT
        and people(row.snapshot.match.terms) == people(terms)
    ]


def _on_offer(terms: Terms) -> tuple[object, ...]:
    return terms.rules, terms.pace, terms.unranked is Unranked.BY_CHOICE
