"""What people and the clock do to a tournament."""

from random import sample

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import tournament as engine
from bot.engine.bracket import MIN_PLAYERS
from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.engine.seats import HOST
from bot.engine.standing import Standing
from bot.engine.terms import Player
from bot.engine.tournament import DEFAULT_ROUNDS, SIGN_UP_MINUTES, CalledOff, Tournament
from bot.errors import Refusal, RefusalReason
from bot.services import timers
from bot.services.brackets import TournamentView, load, save, view_of
from bot.services.saving import REDRAW_SECONDS, void
from bot.services.settings import with_house_rules
from bot.services.transactions import Tx
from bot.store import matches, members, servers, standings, tournaments
from bot.store import timers as stored_timers
from bot.store.standings import ALL_TIME, Ladder
from bot.store.timers import TimerKind
from bot.store.tournaments import TournamentRow
from bot.venue import Press, Venue

TOURNAMENTS_A_SERVER = 3


class Plan(Struct, frozen=True):
    organiser: Player
    mode: Mode
    rounds: int | None
    minutes: int  # until it starts


class Asker(Struct, frozen=True):
    id: int
    is_manager: bool


def announce(tx: Tx, interaction_id: int, plan: Plan, venue: Venue) -> TournamentView:
    """Open the sign-up. If the channel has a tournament already, gives that one."""
    assert venue.server_id
    if row := tournaments.live_in_channel(tx.db, venue.channel_id):
        return view_of(tx, row)
    if venue.access.missing:
        raise Refusal(RefusalReason.CANNOT_HOLD_TOURNAMENT)
    if len(tournaments.live_in_server(tx.db, venue.server_id)) >= TOURNAMENTS_A_SERVER:
        raise Refusal(RefusalReason.TOO_MANY_TOURNAMENTS)
    rules = servers.house_rules(tx.db, venue.server_id).default(plan.mode)
    rules = replace(rules, rounds=DEFAULT_ROUNDS[plan.mode]).amended(plan.rounds, None)
    tournament = Tournament(rules, plan.organiser, tx.now + 60 * plan.minutes)
    row = TournamentRow(interaction_id, tournament, with_house_rules(tx, venue))
    tournaments.put(tx.db, row, tx.now)
    # Only downtime near the start puts it off, so that a date set days ahead holds.
    timer = timers.start(tx, TimerKind.START_TOURNAMENT, row.id, tournament.starts_at)
    counts_from = max(tx.now, tournament.starts_at - 60 * SIGN_UP_MINUTES)
    stored_timers.put(tx.db, timer._replace(set_at=counts_from))
    return view_of(tx, row)


def join(tx: Tx, tournament_id: int, player: Player, press: Press) -> TournamentView:
    row = load(tx, tournament_id)
    return _answer(tx, row, engine.join(row.tournament, player), press)


def leave(tx: Tx, tournament_id: int, user_id: int, press: Press) -> TournamentView:
    row = load(tx, tournament_id)
    return _answer(tx, row, engine.leave(row.tournament, user_id), press)


def start(tx: Tx, tournament_id: int, asker: Asker, press: Press) -> TournamentView:
    row = _as_organiser(tx, tournament_id, asker)
    return _answer(tx, row, engine.start(row.tournament, _seeded(tx, row)), press)


def start_on_time(tx: Tx, tournament_id: int) -> None:
    row = load(tx, tournament_id)
    clock = timers.give_back(tx, TimerKind.START_TOURNAMENT, row.id, row.venue.server_id)
    if clock is None or not row.tournament.is_signing_up:
        return
    if clock.due_at > tx.now:
        save(tx, row, replace(row.tournament, starts_at=clock.due_at))
    elif len(row.tournament.entrants) < MIN_PLAYERS:
        call_off(tx, row, CalledOff.TOO_FEW)
    else:
        save(tx, row, engine.start(row.tournament, _seeded(tx, row)))


def check_cancel(tx: Tx, tournament_id: int, asker: Asker) -> None:
    _as_organiser(tx, tournament_id, asker)


def cancel(tx: Tx, tournament_id: int, asker: Asker) -> None:
    call_off(tx, _as_organiser(tx, tournament_id, asker), CalledOff.CANCELLED)


def give_up(tx: Tx, tournament_id: int) -> None:
    """Discord refused a call. Playing on would put people out who were never told."""
    call_off(tx, load(tx, tournament_id), CalledOff.UNREACHABLE)


def call_off(tx: Tx, row: TournamentRow, why: CalledOff) -> None:
    save(tx, row, engine.call_off(row.tournament, why))
    for match_id in row.matches.values():
        if match := matches.get(tx.db, match_id):
            void(tx, match, Reason.TOURNAMENT_OFF)


def forget(tx: Tx, user_id: int) -> None:
    for row in tournaments.involving(tx.db, user_id):
        tournament = engine.forget(row.tournament, user_id)
        if row.tournament.is_over:  # its message is history, and stays as it was posted
            tournaments.put(tx.db, replace(row, tournament=tournament), tx.now)
        else:
            save(tx, row, tournament)


def being_held(tx: Tx, guild_id: int | None) -> list[TournamentView]:
    rows = tournaments.live_in_server(tx.db, guild_id) if guild_id else []
    return [TournamentView(row.id, row.tournament, row.venue, {}) for row in rows]


def note_posted(tx: Tx, shown: TournamentView, posted: Press) -> None:
    """Take charge of a new sign-up or bracket, which may have gone out of date on its way."""
    row = load(tx, shown.id)
    row = replace(row, venue=row.venue.after(posted, HOST))
    tournaments.put(tx.db, row, tx.now)
    if row.venue.retired or replace(view_of(tx, row), venue=shown.venue) != shown:
        timers.owe(tx, TimerKind.SHOW_TOURNAMENT, row.id)


def lose_message(tx: Tx, tournament_id: int, message_id: int) -> None:
    row = load(tx, tournament_id)
    tournaments.put(tx.db, replace(row, venue=row.venue.without(message_id)), tx.now)


def _answer(tx: Tx, row: TournamentRow, tournament: Tournament, press: Press) -> TournamentView:
    """The answer to the press shows the change, so drawing it again is only a safeguard."""
    row = replace(row, venue=row.venue.after(press, HOST))
    is_shown = row.venue.is_board(press.ref.message_id) and not row.venue.retired
    return view_of(tx, save(tx, row, tournament, show_in=REDRAW_SECONDS if is_shown else 0))


def _as_organiser(tx: Tx, tournament_id: int, asker: Asker) -> TournamentRow:
    row = load(tx, tournament_id)
    if row.tournament.is_over:
        raise Refusal(RefusalReason.TOURNAMENT_GONE)
    if not (asker.is_manager or row.tournament.is_organiser(asker.id)):
        raise Refusal(RefusalReason.NOT_ORGANISER)
    return row


def _seeded(tx: Tx, row: TournamentRow) -> list[Player]:
    """By lot. In Open War, that only parts equal ratings."""
    players = sample(row.tournament.players, len(row.tournament.players))
    if row.tournament.rules.mode is Mode.CLASSIC:
        return players
    ladder = Ladder(servers.season(tx.db, row.venue.server_id), Mode.OPEN, ALL_TIME)

    def rating(player: Player) -> int:
        member = members.find(tx.db, ladder.season_id, player.id)
        return (standings.get(tx.db, ladder, member) or Standing()).rating

    return sorted(players, key=rating, reverse=True)
