"""Short messages around a game."""

from discord import ButtonStyle

from bot.engine.seats import GUEST, HOST, SEATS, Seat
from bot.engine.terms import ABSENCES_TO_FORFEIT
from bot.services.effects import MatchView
from bot.ui import controls
from bot.ui.bracket_text import round_name, table_number
from bot.ui.language import language_of
from bot.ui.markup import bold, dotted, mentions, moment, small
from bot.ui.match_text import MatchText
from bot.ui.names import MODES
from bot.ui.result import headline
from bot.ui.screen import ActionRow, Button, Screen
from bot.venue import MessageRef, Retired


def accepted_late(view: MatchView) -> Screen:
    words = MatchText(view, view.venue.locale)
    text = words.say("{name} accepted your challenge.", name=bold(words.names[GUEST]))
    return _ping(view, [HOST], f"{text} {view.venue.link or ''}")


def newly_absent(view: MatchView) -> list[Seat]:
    """The players whose run of missed picks has just begun, and who have not come back."""
    play = view.table.play
    return [seat for seat in SEATS if play and not view.table.result and play.absences[seat] == 1]


def missed_pick(view: MatchView) -> Screen:
    text = language_of(view.venue.locale)(
        "Time ran out, so a random card was played for you. Miss {n} in a row and you forfeit.",
        n=ABSENCES_TO_FORFEIT,
    )
    return _ping(view, newly_absent(view), f"{text} {view.venue.link or ''}")


def yet_to_pick(view: MatchView) -> list[Seat]:
    play = view.table.play
    return [seat for seat in SEATS if play and not play.picked[seat]]


def your_pick(seats: list[Seat], view: MatchView) -> Screen:
    say, play = language_of(view.venue.locale), view.table.play
    assert play
    if any(play.absences[seat] == ABSENCES_TO_FORFEIT - 1 for seat in seats):
        text = say(
            "Your pick is due {when}. Miss this one too and you forfeit.", when=moment(view.due_at)
        )
    else:
        text = say("Your pick for round {n} is due {when}.", n=play.round, when=moment(view.due_at))
    pick = Button(
        say("Pick a card"), controls.OpenHandFromReminder(view.id), style=ButtonStyle.primary
    )
    return _ping(view, seats, text, (pick,))


def ended(view: MatchView) -> Screen:
    words, result = MatchText(view, view.venue.locale), view.table.result
    assert result
    say, (host, guest) = words.say, words.names
    players = say("{host} vs {guest}", host=host, guest=guest)
    link = f"[{say('See the result')}]({view.venue.link})"
    return Screen(content=small(dotted(players, headline(words, result), link)))


def thread_name(view: MatchView) -> str:
    """A thread's name is never read as markup."""
    say, terms = language_of(view.venue.locale), view.table.terms
    if terms.place and (number := table_number(terms.place)):
        return say("Table {n}", n=number)
    host, guest = (player.name for player in terms.humans)
    occasion = round_name(say, terms.place) if terms.place else say(MODES[terms.rules.mode])
    return dotted(say("{host} vs {guest}", host=host, guest=guest), occasion)


def moved(view: MatchView) -> Screen:
    say, link = language_of(view.venue.locale), view.venue.link
    if link is None:
        return Screen(content=small(say("`/war board` brings the board back.")))
    return Screen(content=small(say("This game has moved to {link}", link=link)))


def signpost(view: MatchView) -> Screen:
    """What stays in the channel of a game that has moved to its own thread."""
    words, link = MatchText(view, view.venue.locale), view.venue.link
    if link is None:
        return moved(view)
    if view.table.result:
        return ended(view)
    say, (host, guest) = words.say, map(bold, words.names)
    text = say("{host} and {guest} are playing in {link}", host=host, guest=guest, link=link)
    return Screen(content=text)


def retired_hand(view: MatchView, ref: MessageRef) -> Screen:
    say = language_of(ref.locale)
    if ref.retired is Retired.REPLACED:
        text = say("A newer hand has replaced this one. Press Refresh to play from here again.")
    else:
        text = say("This hand has stopped updating itself. Press Refresh to see it as it is now.")
    return Screen(rows=((Button(say("Refresh"), controls.RefreshHand(view.id)),),), content=text)


def _ping(view: MatchView, seats: list[Seat], text: str, *rows: ActionRow) -> Screen:
    ids = tuple(view.table.terms.humans[seat].id for seat in seats)
    return Screen(rows=rows, content=f"{mentions(ids)} {text}".strip(), pings=ids)
