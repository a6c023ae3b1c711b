"""One player's review of an Open War, on one phone screen."""

from bot.coach.habits import Habit, Tell
from bot.coach.picks import Comparison
from bot.coach.reasons import PickReason, beaten_by
from bot.coach.review import Review, Tip
from bot.engine.cards import rank_of
from bot.engine.seats import Seat
from bot.ui.art.review import review_chart
from bot.ui.language import Language, phrase
from bot.ui.markup import bold, lines, paragraphs, small
from bot.ui.match_text import MatchText
from bot.ui.screen import FELT, Embed, Picture, Screen

_TIPS = {
    Tip.VARY: phrase("Mix up your picks. Whoever can guess your card will play just above it."),
    Tip.HIGH_IN_WARS: phrase(
        "In a war, play your highest card. That alone beats random play 5 times in 6."
    ),
    Tip.AMBUSH: phrase("When they are likely to play an Ace, meet it with a 2."),
    Tip.SAVE: phrase("Keep your best cards and your 2s for wars, where ten cards are at stake."),
    Tip.SPEND_AT_THE_END: phrase(
        "Spend your high cards in the last rounds. At the limit, only the count matters."
    ),
    Tip.READ_THEIR_HAND: phrase("Look at their hand first, and aim just above a card in it."),
    Tip.AVOID_TIES: phrase("With four cards or fewer, pick a rank that they cannot tie."),
    Tip.READ_THEM: phrase("No pick cost you much. Now look for a habit in theirs, and use it."),
}
_STRONGER = phrase("Better: {better}. It beat {more} cards, yours {fewer}.")
_REASONS = {
    PickReason.TOO_SHORT_TO_TIE: phrase(
        "Better: {better}. Yours could tie, with no cards for a war."
    ),
    PickReason.AMBUSH: phrase("Better: {better}. It could take their Ace."),
    PickReason.ACE_AT_RISK: phrase("Better: {better}. Their 2 could take your Ace."),
    PickReason.STRONGER_IN_WAR: _STRONGER,
    PickReason.STRONGER_AT_THE_END: phrase("Better: {better}. Too late to save high cards."),
    PickReason.KEEP_THE_TWO: phrase("Better: {better}. Keep your 2 to beat their Ace."),
    PickReason.STRONGER: _STRONGER,
    PickReason.CHEAPER: phrase("Better: {better}. Keep the higher card for later."),
    PickReason.AS_STRONG: phrase("Better: {better}. It beat as many cards, for less."),
    PickReason.MIGHT_TIE: phrase("Better: {better}. It could tie where yours would lose."),
    PickReason.BETTER_LEFT_OVER: phrase("Better: {better}. It left you a better hand for later."),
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


def review_page(words: MatchText, seat: Seat, review: Review) -> Screen:
    say = words.say
    title, advice = say("Nothing to score"), None
    if review.score is not None:
        title = say("Your picks: {score} out of 100", score=review.score)
        advice = paragraphs(
            f"💡 {bold(say('Next time'))}\n{say(_TIPS[review.tip])}",
            _mistakes(say, review.mistakes),
            _tells(say, review.tells),
        )
    text = paragraphs(advice, lines(*map(small, _left_out(say, review))))
    footer = say(
        "% is your chance to win if both play well. Picks are judged on what you could see,"
        " not on the card that came."
    )
    chart = None
    if words.has_pictures:
        alt = say("A chart of your chance to win, round by round")
        chart = Picture(review_chart, (review, seat), alt, slow=True)
    else:
        text = paragraphs(text, _course(say, review))
    return Screen(Embed(f"🎓 {title}", text, FELT, words.header(), footer, chart))


def _mistakes(say: Language, mistakes: tuple[Comparison, ...]) -> str | None:
    if not mistakes:
        return None
    numbered = (_mistake(say, number, each) for number, each in enumerate(mistakes, start=1))
    return lines(f"📉 {bold(say('Your costliest picks'))}", *numbered)


def _mistake(say: Language, number: int, mistake: Comparison) -> str:
    view, played, better = mistake.view, rank_of(mistake.played), rank_of(mistake.better)
    facts = {
        "n": mistake.round,
        "played": f"`{played.symbol}`",
        "better": f"`{better.symbol}`",
        "percent": round(100 * mistake.cost),
        "more": beaten_by(better, view.their_hand),
        "fewer": beaten_by(played, view.their_hand),
    }
    if view.wars:
        what = say("War, round {n}: your {played} cost {percent}%", **facts)
    else:
        what = say("Round {n}: your {played} cost {percent}%", **facts)
    return lines(f"{bold(str(number))} {what}", small(say(_REASONS[mistake.reason], **facts)))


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
    heading = f"🔍 {bold(say('How they could read you'))}"
    return lines(heading, lines(*counted) or say("No plain habit showed."))


def _left_out(say: Language, review: Review) -> list[str]:
    notes = []
    if review.by_clock:
        notes.append(
            say.plural(
                "Leaves out {n} card played by the clock.",
                "Leaves out {n} cards played by the clock.",
                review.by_clock,
            )
        )
    if review.first_round > 1:
        notes.append(say("This game is on record from round {n}.", n=review.first_round))
    return notes


def _course(say: Language, review: Review) -> str:
    """The chart in words: the chance at five even steps through the game."""
    last = len(review.chances) - 1
    marks = sorted({last * quarter // 4 for quarter in range(5)})
    figures = " → ".join(say("{percent}%", percent=round(100 * review.chances[n])) for n in marks)
    return lines(f"📈 {bold(say('Your chance to win'))}", figures)
