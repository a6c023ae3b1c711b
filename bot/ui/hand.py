"""A player's private hand in Open War. It tells enough to play without looking at the board."""

from collections import Counter

from bot.engine.cards import Pile, Rank, rank_of
from bot.engine.seats import Seat, other
from bot.engine.views import Play, Result, SeatView
from bot.errors import Refusal, RefusalReason
from bot.services.effects import MatchView
from bot.ui import controls
from bot.ui.board import pick_deadline
from bot.ui.language import phrase
from bot.ui.markup import bold, cards, dotted, lines, paragraphs, small
from bot.ui.match_text import MARKS, MatchText
from bot.ui.names import card_count
from bot.ui.result import final_step, headline, reason
from bot.ui.screen import FELT, GOLD, WAR, Button, Embed, Menu, Option, Screen
from bot.venue import MessageRef

_HINTS = {
    Rank.TWO: phrase("Beats an Ace, loses to the rest"),
    Rank.ACE: phrase("Beats everything but a 2"),
}


def hand(view: MatchView, seat: Seat, ref: MessageRef, *, too_late: bool = False) -> Screen:
    words, table = MatchText(view, ref.locale), view.table
    say, play = words.say, table.play
    if play is None:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL)
    if table.result:
        return _closed(words, play, table.result)

    seen, pick = view.hands[seat].cards, view.hands[seat].pick
    control: Button | Menu
    if pick is None:
        control = _menu(words, play, seen)
        status = say("That menu was out of date, so pick again.") if too_late else None
    else:
        control = Button(say("Refresh"), controls.RefreshHand(view.id))
        opponent = bold(words.names[other(seat)])
        status = say(
            "✅ {card} is locked in. Waiting for {name}.", card=cards([pick]), name=opponent
        )
    timed_out = say("⏰ You ran out of time, so a random card was played.")
    text = paragraphs(
        words.story(play.last) if play.last else None,
        _mine(words, play, seen),
        _theirs(words, play, seen),
        lines(
            timed_out if play.absences[seat] else None,
            status,
            small(f"{say('A 2 beats an Ace.')} {pick_deadline(words)}"),
            None if view.venue.board else small(say("`/war board` brings the board back.")),
        ),
    )
    embed = Embed(
        words.title(play), text, WAR if play.wars else FELT, picture=words.picture(play.last)
    )
    return Screen(embed, ((control,),))


def rank_chosen(value: str) -> Rank:
    """The rank behind a value from the menu."""
    try:
        return Rank(int(value.partition(":")[2]))
    except ValueError:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL) from None


def _closed(words: MatchText, play: Play, ending: Result) -> Screen:
    last, link = final_step(play, ending), words.view.venue.link
    text = paragraphs(
        words.story(last) if last else None,
        reason(words, ending),
        link and f"[{words.say('See the result')}]({link})",
    )
    picture = words.picture(last) if last else None
    return Screen(Embed(headline(words, ending), text, GOLD, picture=picture))


def _menu(words: MatchText, play: Play, seen: SeatView) -> Menu:
    say = words.say
    # Values differ each step, or Discord would not report the same rank picked twice running.
    options = tuple(
        Option(
            f"{rank.symbol} ×{count}",
            f"{play.steps}:{rank}",
            say(_HINTS[rank]) if rank in _HINTS else None,
        )
        for rank, count in Counter(map(rank_of, seen.hand)).items()
    )
    prompt = say("Pick the card that fights the war") if play.wars else say("Pick a card")
    return Menu(prompt, controls.Choose(words.view.id, play.steps), options)


def _mine(words: MatchText, play: Play, seen: SeatView) -> str:
    say, seat = words.say, seen.seat
    return lines(
        dotted(f"{MARKS[seat]} {bold(say('You'))}", card_count(say, play.counts[seat])),
        say("Hand: {ranks}", ranks=_ranks(seen.hand)),
        say("Face down: {cards}", cards=_ranks(seen.face_down)) if seen.face_down else None,
        _won(words, seen.won[seat]),
    )


def _theirs(words: MatchText, play: Play, seen: SeatView) -> str:
    say, seat = words.say, other(seen.seat)
    ranks = _ranks(seen.their_hand)
    return lines(
        dotted(f"{MARKS[seat]} {bold(words.names[seat])}", card_count(say, play.counts[seat])),
        say("Hand or face down: {ranks}", ranks=ranks)
        if seen.wars
        else say("Hand: {ranks}", ranks=ranks),
        _won(words, seen.won[seat]),
    )


def _won(words: MatchText, pile: Pile) -> str | None:
    return words.say("Won pile: {ranks}", ranks=_ranks(pile)) if pile else None


def _ranks(pile: Pile) -> str:
    return f"`{' '.join(rank_of(card).symbol for card in pile)}`"
