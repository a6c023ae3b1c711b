"""The match's one public message: an invitation, then the game in play, then its result."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine import moves
from bot.engine.rules import Ending, Mode
from bot.engine.seats import GUEST, HOST, SEATS, Pair, Seat
from bot.engine.terms import Speed
from bot.engine.views import Holding, Play
from bot.services.effects import MatchView
from bot.ui import controls, holdings
from bot.ui.call import call, unplayed
from bot.ui.invitation import invitation
from bot.ui.markup import bold, lines, moment, paragraphs, small
from bot.ui.match_text import MatchText
from bot.ui.names import ENDING_RULES, PITCHES
from bot.ui.result import result_board
from bot.ui.screen import FELT, WAR, ActionRow, Button, Embed, Screen


def board(view: MatchView) -> Screen:
    words, table = MatchText(view, view.venue.locale), view.table
    if table.terms.tournament_id and table.play is None:
        return unplayed(words, table.result) if table.result else call(words)
    if table.result:
        return result_board(words, table.result)
    if (play := table.play) is None:
        return invitation(words)
    if play.holdings:
        text, rows = _open_text(words, play, play.holdings), _open_rows(words)
        # The host is on top, as in the text. It is the guest's picture too, and drawn only once.
        picture = holdings.as_picture(words, play, near=GUEST)
    else:
        text, rows = _classic_text(words, play), _classic_rows(words, play)
        picture = words.picture(play.last)
    # A game with no invitation has nowhere else to show its fingerprint.
    footer = words.fingerprint() if words.terms.is_solo and not play.steps else None
    colour = WAR if play.wars else FELT
    embed = Embed(words.title(play), text, colour, words.header(), footer, picture)
    return Screen(embed, rows, words.permission_notice())


def _classic_text(words: MatchText, play: Play) -> str:
    say = words.say
    story = words.story(play.last) if play.last else say("The cards are dealt.\nFlip to begin!")
    story = lines(story, _ending(words, play))
    tallies, prompt = words.tallies_with_odds(play, play.odds or 0), small(_prompt(words, play))
    # A story's third line takes the place of a blank one, so that the buttons stay put.
    if story.count("\n") > 1:
        return lines(tallies, story, prompt)
    if words.has_pictures:
        return paragraphs(tallies, lines(story, prompt))
    return paragraphs(lines(tallies, story), prompt)  # above a heading, it would not be drawn


def _classic_rows(words: MatchText, play: Play) -> tuple[ActionRow, ...]:
    say, match_id, is_auto = words.say, words.view.id, play.speed is not None
    # Stop takes Flip's place, so that a second tap on it cannot start Auto Play again.
    if is_auto:
        first = Button(say("Stop"), controls.Act(match_id, moves.Stop()), style=ButtonStyle.primary)
    else:
        style = ButtonStyle.danger if play.wars else ButtonStyle.primary
        first = Button(say("Flip"), controls.Flip(match_id), style=style)
    row = (
        first,
        Button(say("Auto Play"), controls.Act(match_id, moves.AutoPlay()), disabled=is_auto),
        Button(say("Odds"), controls.ShowOdds(match_id)),
        *_exits(words),
    )
    return (row, _pace(words, play)) if is_auto else (row,)


def _pace(words: MatchText, play: Play) -> ActionRow:
    match_id = words.view.id
    speeds = (
        Button(
            f"{speed.value}×",
            controls.Act(match_id, moves.SetSpeed(speed)),
            style=ButtonStyle.success if speed is play.speed else ButtonStyle.secondary,
        )
        for speed in Speed
    )
    skip = words.say("Skip to end") + (" 1/2" if any(play.skips) else "")
    return (*speeds, Button(skip, controls.Act(match_id, moves.Skip())))


def _prompt(words: MatchText, play: Play) -> str:
    say, when = words.say, moment(words.view.due_at)
    if any(play.skips):
        waiting_for = bold(words.names[play.skips.index(False)])
        return say("Skipping to the end once {name} agrees.", name=waiting_for)
    if play.speed:
        return say("Auto Play is on.")
    if words.view.venue.paused:
        return say("⏸️ Discord limits how long I can animate here. Press Auto Play to go on.")
    if words.terms.is_solo:
        return say("Your flip. Expires {when}.", when=when)
    if not (play.steps or words.terms.tournament_id):
        return say("Either player flips. Expires {when}.", when=when)
    if play.round == words.terms.rules.rounds and not play.wars:
        return say("All square: the next round wins. Finishes itself {when}.", when=when)
    return say("Either player flips. Finishes itself {when}.", when=when)


def _open_text(words: MatchText, play: Play, held: Pair[Holding]) -> str:
    say = words.say

    def status(seat: Seat) -> str:
        is_ready = play.picked[seat] or (seat == GUEST and words.terms.is_solo)
        return f"✅ {say('ready')}" if is_ready else f"💭 {say('choosing')}"

    story = words.story(play.last) if play.last else say(PITCHES[Mode.OPEN])
    when = moment(words.view.due_at)
    if words.terms.is_solo:
        deadline = say("Your pick. Expires {when}.", when=when)
    else:
        deadline = say("Picks close {when}.", when=when)
    news = (line for seat in SEATS for line in _news(words, play, seat, held[seat]))
    return paragraphs(
        words.tallies(play, status(HOST), status(GUEST)),
        lines(story, *news, _ending(words, play), small(deadline)),
        None if words.has_pictures else holdings.as_table(words, held, near=GUEST),
    )


def _news(words: MatchText, play: Play, seat: Seat, holding: Holding) -> Iterator[str]:
    say, name = words.say, bold(words.names[seat])
    if play.absences[seat] > 1:
        yield say("⏰ {name} ran out of time again. One more miss forfeits.", name=name)
    elif play.absences[seat]:
        yield words.missed_pick(seat)
    if holding.picked_up:
        yield say("📥 {name} picks up their won pile.", name=name)


def _open_rows(words: MatchText) -> tuple[ActionRow, ...]:
    hand = controls.OpenHand(words.view.id)
    return ((Button(words.say("Pick a card"), hand, style=ButtonStyle.primary), *_exits(words)),)


def _ending(words: MatchText, play: Play) -> str | None:
    """The six-card ending is told at the start, and again when it is near."""
    if not play.steps and words.terms.rules.ending is Ending.SIX_CARDS:
        return "🏁 " + words.say(ENDING_RULES[Ending.SIX_CARDS])
    return words.warning(play)


def _exits(words: MatchText) -> ActionRow:
    say, view = words.say, words.view
    resign = Button(say("Resign"), controls.AskResign(view.id))
    if not words.terms.is_solo:
        return (resign,)
    return resign, Button(say("Restart"), controls.Restart(view.id, view.table.fingerprint))
