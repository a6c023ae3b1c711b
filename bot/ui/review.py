"""One player's review of an Open War, on one phone screen."""

from bot.coach.habits import Habit, Tell
from bot.coach.picks import Comparison
from bot.coach.reasons import Reason, beaten_by
from bot.coach.review import Review, Tip
from bot.engine.cards import rank_of
from bot.engine.seats import Seat
from bot.ui.art.review import review_chart
from bot.ui.language import Language, phrase
from bot.ui.markup import bold, dotted, lines, paragraphs, small
from bot.ui.match_text import MatchText
from bot.ui.screen import FELT, Embed, Picture, Screen

_TIPS = {
    Tip.VARY: phrase("Mix up your picks. Whoever can guess your card will play just above it."),
    Tip.HIGH_IN_WARS: phrase(
        "In a war, play your highest card. That alone beats random play five games in six."
    ),
    Tip.AMBUSH: phrase("When they are likely to play an Ace, meet it with a 2."),
    Tip.SAVE: phrase("Keep your best cards and your 2s for wars, where ten cards are at stake."),
    Tip.SPEND_AT_THE_END: phrase(
        "Spend your high cards in the last rounds. At the limit, only the count matters."
    ),
    Tip.READ_THEIR_HAND: phrase("Look at their hand first, and aim just above a card in it."),
    Tip.AVOID_TIES: phrase("With four cards or fewer, pick a rank that they cannot tie."),
    Tip.READ_THEM: phrase("Your picks were sound. Now look for a habit in theirs, and play on it."),
}
_REASONS = {
    Reason.TOO_SHORT_TO_TIE: phrase("Your {played} could tie, and you were too short for a war."),
    Reason.AMBUSH: phrase("They might play an Ace, and a 2 beats it."),
    Reason.ACE_AT_RISK: phrase("They might play a 2 and take your Ace."),
    Reason.STRONGER_IN_WAR: phrase("It beat {more} of their cards, and yours beat {fewer}."),
    Reason.STRONGER_AT_THE_END: phrase("It was too late to save your high cards."),
    Reason.KEEP_THE_TWO: phrase("Your 2 was worth keeping to beat their Ace."),
    Reason.STRONGER: phrase("It beat {more} of their cards, and yours beat {fewer}."),
    Reason.CHEAPER: phrase("Your {played} was worth keeping for later."),
    Reason.AS_STRONG: phrase("It beat just as many of their cards, for less."),
    Reason.MIGHT_TIE: phrase("It could tie with their {better}, which would beat yours."),
    Reason.BETTER_LEFT_OVER: phrase("It left you a better hand for later."),
}
_HABITS = {
    Habit.LOWEST: phrase("Your lowest card"),
    Habit.HIGHEST: phrase("Your highest card"),
    Habit.LOW: phrase("The low half of your hand"),
    Habit.MIDDLE: phrase("The middle of your hand"),
    Habit.HIGH: phrase("The high half of your hand"),
    Habit.ALTERNATING: phrase("High and low by turns"),
    Habit.CLIMBING: phrase("The next card up from your last"),
    Habit.DESCENDING: phrase("The next card down from your last"),
    Habit.REPEATING: phrase("The same rank again"),
    Habit.REPEATING_A_WIN: phrase("The same rank after a win"),
    Habit.HIGH_AFTER_A_LOSS: phrase("A high card after a loss"),
    Habit.COPYING: phrase("The rank they had just played"),
    Habit.TOPPING: phrase("Just above their last card"),
    Habit.HIGHEST_IN_WAR: phrase("Your highest card in a war"),
    Habit.LOWEST_IN_WAR: phrase("Your lowest card in a war"),
}


def review(words: MatchText, seat: Seat, found: Review) -> Screen:
    say = words.say
    title, advice = say("Nothing to score"), None
    if found.score is not None:
        title = say("Your picks: {score} out of 100", score=found.score)
        advice = paragraphs(
            f"💡 {bold(say('Next time'))}\n{say(_TIPS[found.tip])}",
            _mistakes(say, found.mistakes),
            _tells(say, found.tells),
        )
    text = paragraphs(advice, lines(*map(small, _left_out(say, found))))
    footer, chart = say("Picks are judged on what you could see, not on the card that came."), None
    if words.has_pictures:
        alt = say("A chart of your chance to win, round by round")
        chart = Picture(review_chart, (found, seat), alt, slow=True)
        footer = f"{say('Your chance to win, if both play well from there.')} {footer}"
    else:
        text = paragraphs(text, _course(say, found))
    return Screen(Embed(f"🎓 {title}", text, FELT, words.header(), footer, chart))


def _mistakes(say: Language, mistakes: tuple[Comparison, ...]) -> str | None:
    if not mistakes:
        return None
    numbered = (_mistake(say, number, each) for number, each in enumerate(mistakes, start=1))
    return lines(f"📉 {bold(say('Picks that cost you most'))}", *numbered)


def _mistake(say: Language, number: int, mistake: Comparison) -> str:
    view, played, better = mistake.view, rank_of(mistake.played), rank_of(mistake.better)
    ranks = {"played": f"`{played.symbol}`", "better": f"`{better.symbol}`"}
    when = (
        say("War, round {n}", n=mistake.round) if view.wars else say("Round {n}", n=mistake.round)
    )
    cost = say("−{percent}%", percent=round(100 * mistake.cost))
    more, fewer = beaten_by(better, view.their_hand), beaten_by(played, view.their_hand)
    return lines(
        f"{bold(str(number))} " + dotted(when, say("{better}, not {played}", **ranks), cost),
        small(say(_REASONS[mistake.reason], more=more, fewer=fewer, **ranks)),
    )


def _tells(say: Language, tells: tuple[Tell, ...]) -> str:
    counted = (
        say.plural(
            "{habit}: {held} of {n} time",
            "{habit}: {held} of {n} times",
            tell.picks,
            habit=say(_HABITS[tell.habit]),
            held=tell.held,
        )
        for tell in tells
    )
    heading = f"🔍 {bold(say('What they could read'))}"
    return lines(heading, lines(*counted) or say("No plain habit showed."))


def _left_out(say: Language, found: Review) -> list[str]:
    notes = []
    if found.by_clock:
        notes.append(
            say.plural(
                "Leaves out {n} card played by the clock.",
                "Leaves out {n} cards played by the clock.",
                found.by_clock,
            )
        )
    if found.first_round > 1:
        notes.append(say("This game is on record from round {n}.", n=found.first_round))
    return notes


def _course(say: Language, found: Review) -> str:
    """The chart in words: the chance at five even steps through the game."""
    last = len(found.chances) - 1
    marks = sorted({last * quarter // 4 for quarter in range(5)})
    figures = " → ".join(say("{percent}%", percent=round(100 * found.chances[n])) for n in marks)
    return lines(small(say("Your chance to win, if both play well from there.")), figures)
