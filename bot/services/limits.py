"""What keeps a channel usable and a member unpestered."""

from bot.engine.terms import FLIP_SECONDS, Phase, Terms
from bot.errors import Refusal, RefusalReason
from bot.services.transactions import Tx
from bot.store import matches, members

GAMES_A_CHANNEL = 10
PENDING_INVITATIONS = 3
CHALLENGES_A_MINUTE = 10


def check_challenge(tx: Tx, terms: Terms, channel_id: int) -> None:
    host, guest = terms.host, terms.guest
    if guest and guest.id == host.id:
        raise Refusal(RefusalReason.SELF_CHALLENGE)
    if guest and members.is_blocking(tx.db, guest.id):
        raise Refusal(RefusalReason.BLOCKED)
    check_room(tx, terms, channel_id, host.id)
    if not terms.is_solo:
        _check_invitations(tx, terms, channel_id)
    if matches.count_hosted_since(tx.db, host.id, tx.now - 60) >= CHALLENGES_A_MINUTE:
        raise Refusal(RefusalReason.TOO_FAST)


def check_room(tx: Tx, terms: Terms, channel_id: int, asker_id: int) -> None:
    """Invitations take no room, so nobody can fill a channel or tie up a member with them."""
    for player in sorted(terms.humans, key=lambda each: each.id != asker_id):
        for row in matches.live_with(tx.db, player.id):
            match, venue = row.snapshot.match, row.snapshot.venue
            if match.phase is Phase.PLAYING and venue.channel_id == channel_id:
                why = (
                    RefusalReason.YOU_ARE_PLAYING
                    if player.id == asker_id
                    else RefusalReason.THEY_ARE_PLAYING
                )
                raise Refusal(why, venue.link)
    # A solo game may sit for a week, so it gives up its place as soon as any other game would.
    if matches.count_playing(tx.db, channel_id, tx.now - FLIP_SECONDS) >= GAMES_A_CHANNEL:
        raise Refusal(RefusalReason.CHANNEL_FULL)


def _check_invitations(tx: Tx, terms: Terms, channel_id: int) -> None:
    live = (row.snapshot for row in matches.live_with(tx.db, terms.host.id))
    pending = [each for each in live if each.match.phase is Phase.INVITED]
    for each in pending:
        other = each.match.terms
        # The other way round it is a repeat only if the rules match, as when both press Rematch.
        is_repeat = other.host.id == terms.host.id or other.rules == terms.rules
        if is_repeat and each.venue.channel_id == channel_id and _people(other) == _people(terms):
            raise Refusal(RefusalReason.ALREADY_INVITED, each.venue.link)
    sent = [each for each in pending if each.match.terms.host.id == terms.host.id]
    if len(sent) >= PENDING_INVITATIONS:
        raise Refusal(RefusalReason.TOO_MANY_INVITATIONS, sent[-1].venue.link)


def _people(terms: Terms) -> set[int]:
    return {player.id for player in terms.humans}
