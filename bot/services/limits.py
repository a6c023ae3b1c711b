"""What keeps a channel usable and a member unpestered."""

from bot.engine.rules import Mode
from bot.engine.terms import FLIP_SECONDS, Kind, Pace, Phase, Terms
from bot.errors import Refusal, RefusalReason
from bot.services.transactions import Tx
from bot.store import matches, preferences
from bot.store.matches import Snapshot
from bot.venue import Venue

GAMES_A_CHANNEL = 30
PENDING_INVITATIONS = 3
SLOW_GAMES = 10


def check_challenge(tx: Tx, terms: Terms, venue: Venue) -> None:
    host, guest = terms.host, terms.guest
    if guest and guest.id == host.id:
        raise Refusal(RefusalReason.SELF_CHALLENGE)
    if guest and preferences.is_blocking(tx.db, guest.id):
        raise Refusal(RefusalReason.BLOCKED)
    can_be_slow = terms.rules.mode is Mode.OPEN and venue.server_id and not terms.is_solo
    if terms.pace is Pace.SLOW and not can_be_slow:
        raise Refusal(RefusalReason.CANNOT_BE_SLOW)
    check_room(tx, terms, venue.channel_id, host.id)
    sent = [
        each
        for each in _matches_of(tx, host.id, terms.kind, Phase.INVITED)
        if each.match.terms.host.id == host.id
    ]
    if len(sent) >= PENDING_INVITATIONS:
        raise Refusal(RefusalReason.TOO_MANY_INVITATIONS, sent[-1].venue.link)


def check_room(tx: Tx, terms: Terms, channel_id: int, asker_id: int) -> None:
    """Only a game of the same kind is in the way.

    Invitations take no room, so nobody can fill a channel or tie up a member with them.
    """
    for player in sorted(terms.humans, key=lambda each: each.id != asker_id):
        playing = _matches_of(tx, player.id, terms.kind, Phase.PLAYING)
        is_asker = player.id == asker_id
        if terms.kind is Kind.SLOW:
            why = RefusalReason.YOUR_SLOW_GAMES if is_asker else RefusalReason.THEIR_SLOW_GAMES
            if len(playing) >= SLOW_GAMES:
                raise Refusal(why)
        elif here := [each for each in playing if each.venue.channel_id == channel_id]:
            why = RefusalReason.YOU_ARE_PLAYING if is_asker else RefusalReason.THEY_ARE_PLAYING
            raise Refusal(why, here[0].venue.link)
    taken = matches.count_playing(tx.db, channel_id, Kind.LIVE)
    if terms.is_solo:
        # A solo game may sit for a week, so it gives up its place as soon as any other game would.
        taken += matches.count_playing(tx.db, channel_id, Kind.SOLO, tx.now - FLIP_SECONDS)
    if terms.kind is not Kind.SLOW and taken >= GAMES_A_CHANNEL:
        raise Refusal(RefusalReason.CHANNEL_FULL)


def _matches_of(tx: Tx, user_id: int, kind: Kind, phase: Phase) -> list[Snapshot]:
    live = (row.snapshot for row in matches.live_with(tx.db, user_id))
    return [each for each in live if each.match.terms.kind is kind and each.match.phase is phase]
