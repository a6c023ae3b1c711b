"""What a hand says above its keys.

Every state has the same number of lines, each short enough not to wrap on a phone, so that the
keys below never move.
"""

from bot.engine.cards import Card
from bot.engine.rules import Ending, pot_after
from bot.engine.seats import Seat, other
from bot.engine.terms import ABSENCES_TO_FORFEIT
from bot.engine.views import Play, SeatView, Step
from bot.ui.language import Language
from bot.ui.markup import bold, cards, dotted, moment, ranks
from bot.ui.match_text import MARKS, MatchText
from bot.ui.names import ENDING_RULES

_WARS_ON_A_LINE = 2  # the face-down cards of any more would wrap


def tally(words: MatchText, play: Play, seat: Seat) -> str:
    def score(owner: Seat, name: str) -> str:
        warning = " ⚠️" if words.is_in_danger(play.counts[owner]) else ""
        return f"{MARKS[owner]} {bold(name)} {play.counts[owner]}{warning}"

    return dotted(score(seat, words.say("You")), score(other(seat), words.names[other(seat)]))


def last_step(say: Language, step: Step | None, seat: Seat) -> str:
    if step is None:
        return say("You both pick. High card wins.")
    pair = {"mine": cards([step.cards[seat]]), "theirs": cards([step.cards[other(seat)]])}
    is_won, pot = step.winner == seat, pot_after(step.wars)
    if not step.is_settled:
        return "⚔️ " + say.plural(
            "{mine} ties {theirs}. {n} card at stake!",
            "{mine} ties {theirs}. {n} cards at stake!",
            pot,
            **pair,
        )
    if step.fallen_ace is not None and is_won:
        return say("💥 Your {mine} ambushes {theirs}!", **pair)
    if step.fallen_ace is not None:
        return say("💥 {theirs} ambushes your {mine}!", **pair)
    if step.wars and is_won:
        return say("Your {mine} beats {theirs}. War won!", **pair)
    if step.wars:
        return say("{theirs} beats your {mine}. War lost.", **pair)
    if is_won:
        return say("Your {mine} takes {theirs}.", **pair)
    return say("{theirs} takes your {mine}.", **pair)


def steps_before(say: Language, seen: SeatView) -> str:
    """The steps that can have passed unseen: one's own last pick, and those missed since."""
    turns, seat = seen.turns[-ABSENCES_TO_FORFEIT:-1], seen.seat
    if not turns:
        return say("You can close this between picks.")
    pairs = (cards([turn.cards[seat], turn.cards[other(seat)]]) for turn in turns)
    return say("Before that: {cards}", cards=" ".join(pairs))


def news(words: MatchText, play: Play, seen: SeatView, *, too_late: bool) -> str:
    """The one thing most worth knowing now."""
    say, mine, theirs = words.say, seen.seat, other(seen.seat)
    if play.absences[mine] > 1:
        return say("⏰ Miss one more and you forfeit.")
    if play.absences[mine]:
        return say("⏰ Time ran out: your card was random.")
    if too_late:
        return say("That came too late. Pick again.")
    if play.absences[theirs] > 1:
        return say("⏰ Your opponent missed again.")
    if play.absences[theirs]:
        return say("⏰ Your opponent missed a pick.")
    return _pick_up(say, play, mine) or _reminder(words, play, seen)


def status(words: MatchText, play: Play, pick: Card | None) -> str:
    say = words.say
    if pick is not None:
        state = say("✅ {card} locked in", card=cards([pick]))
    else:
        state = bold(say("Pick for the war") if play.wars else say("Pick a card"))
    return state if words.terms.is_solo else f"{state} ⏱️ {moment(words.view.due_at)}"


def _pick_up(say: Language, play: Play, seat: Seat) -> str | None:
    match [owner for owner, holding in enumerate(play.holdings or ()) if holding.picked_up]:
        case []:
            return None
        case [owner] if owner == seat:
            return say("📥 You picked up your won pile.")
        case [_]:
            return say("📥 They picked up their won pile.")
    return say("📥 You both picked up your piles.")


def _reminder(words: MatchText, play: Play, seen: SeatView) -> str:
    say = words.say
    if 0 < play.wars <= _WARS_ON_A_LINE:
        return say("Face down: {cards}", cards=ranks(seen.face_down))
    if warning := words.warning(play):
        return warning
    if words.view.venue.board is None:
        return say("`/war board` brings the board back.")
    if play.steps == 1 and words.has_pictures:
        return say("Won cards wait in the dark rows.")
    if play.steps == 2 and words.terms.rules.ending is Ending.SIX_CARDS:
        return "🏁 " + say(ENDING_RULES[Ending.SIX_CARDS])
    return say("A 2 beats an Ace.")
