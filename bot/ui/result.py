"""How the match ended, and the story of the game."""

from discord import ButtonStyle

from bot.engine.outcome import GIVEN_UP, Reason
from bot.engine.recap import Recap
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST, SEATS, Seat, other
from bot.engine.views import Play, Result, Step
from bot.ui import art, controls
from bot.ui.language import phrase
from bot.ui.markup import bold, dotted, lines, paragraphs, signed, small
from bot.ui.match_text import MARKS, MatchText
from bot.ui.names import MODES, card_count
from bot.ui.screen import GOLD, GREY, ActionRow, Button, Embed, Picture, Screen

_REASONS = {
    Reason.LAST_CARD: phrase("{winner} holds every card."),
    Reason.SIX_CARDS: phrase("{loser} is down to six cards or fewer."),
    Reason.SHORT: phrase("A war takes four cards, and {loser} had too few left to fight it."),
    Reason.ROUND_LIMIT: phrase("{winner} holds more cards at the round limit."),
    Reason.SUDDEN_DEATH: phrase("All square at the limit, and {winner} took the sudden death."),
    Reason.RESIGNED: phrase("{loser} resigned."),
    Reason.FORFEITED: phrase("{loser} missed three picks in a row."),
    Reason.WALKOVER: phrase("A walkover: {loser} did not play."),
    Reason.TOURNAMENT_OFF: phrase("The tournament was called off."),
    Reason.DECLINED: phrase("{guest} declined the challenge from {host}."),
    Reason.WITHDRAWN: phrase("{host} withdrew the challenge."),
    Reason.REPLACED: phrase("A newer challenge took its place."),
    Reason.UNREACHABLE: phrase("I could not tell a player that it was their pick."),
    Reason.EXPIRED: phrase("The challenge from {host} was not accepted in time."),
    Reason.CALLED_OFF: phrase("The game was called off before the first card."),
    Reason.ABANDONED: phrase("Nobody played in time."),
    Reason.ENDED_BY_ADMIN: phrase("A server manager ended the game."),
    Reason.CHANNEL_DELETED: phrase("The channel was deleted."),
    Reason.BOT_REMOVED: phrase("The bot was removed from the server."),
}
_BEHIND = 22  # cards; recovering from a smaller deficit is no comeback


def result_board(words: MatchText, result: Result) -> Screen:
    say, play = words.say, words.view.table.play
    if play is None:
        return _closed_challenge(words, result)
    outcome, recap = result.outcome, result.recap
    last = _final_step(play, result)
    text = paragraphs(
        _summary(words, play, result),
        _last_cards(words, play, last) if last else None,
        _highlights(words, recap, outcome.winner if last else None) if recap else None,
        words.bracket_link(),
    )
    embed = Embed(
        headline(words, result),
        text,
        GREY if outcome.is_void else GOLD,
        say(MODES[words.terms.rules.mode]) if outcome.is_void else words.header(),
        picture=_chart(words, recap, last, outcome.winner) if recap else None,
    )
    # First, and wider than Flip, so that one tap too many does not land on Rematch.
    verify = Button(say("Verify"), controls.Verify(words.view.id), "🔍")
    return Screen(embed, ((verify, *_what_next(words, play)),))


def finished_hand(words: MatchText, play: Play, result: Result, seat: Seat) -> Screen:
    last, link = _final_step(play, result), words.view.venue.link
    text = paragraphs(
        _summary(words, play, result),
        _last_cards(words, play, last) if last else None,
        dotted(link and f"[{words.say('See the result')}]({link})", words.bracket_link()),
    )
    colour = GOLD if result.outcome.winner == seat else GREY
    row = _what_next(words, play)
    return Screen(Embed(headline(words, result), text, colour), (row,) if row else ())


def _closed_challenge(words: MatchText, result: Result) -> Screen:
    embed = Embed(words.say("Challenge closed"), reason(words, result), GREY)
    if result.outcome.reason is not Reason.EXPIRED:
        return Screen(embed)
    again = Button(words.say("Challenge again"), controls.Rematch(words.view.id), "🔁")
    return Screen(embed, ((again,),))


def _summary(words: MatchText, play: Play, result: Result) -> str:
    when = words.say("Round {n}", n=play.round) if play.steps else None
    return paragraphs(
        dotted(when, reason(words, result)),
        words.tallies(play, _rating(words, HOST), _rating(words, GUEST)) if play.steps else None,
        _uncounted(words, result.outcome.winner),
    )


def _last_cards(words: MatchText, play: Play, last: Step) -> str:
    missed = (words.missed_pick(seat) for seat in SEATS if play.absences[seat])
    return lines(small(words.say("The last cards")), words.story(last), *missed)


def _what_next(words: MatchText, play: Play) -> ActionRow:
    say, match_id = words.say, words.view.id
    row: ActionRow = ()
    if words.terms.rules.mode is Mode.OPEN and play.steps:
        row += (Button(say("Review"), controls.ShowReview(match_id)),)
    if not words.terms.tournament_id:
        row += (Button(say("Rematch"), controls.Rematch(match_id), "🔁", ButtonStyle.primary),)
    return row


def _final_step(play: Play, result: Result) -> Step | None:
    """The step that decided the game, if the cards decided it."""
    outcome = result.outcome
    return None if outcome.is_void or outcome.reason in GIVEN_UP else play.last


def headline(words: MatchText, result: Result) -> str:
    say, outcome = words.say, result.outcome
    if outcome.winner is not None:
        return "🏆 " + say("{name} wins", name=words.full_names[outcome.winner])
    return say("No result") if outcome.is_void else "🤝 " + say("Draw")


def reason(words: MatchText, result: Result) -> str:
    say, outcome = words.say, result.outcome
    host, guest = names = [bold(name) for name in words.names]
    if outcome.winner is not None:
        winner, loser = names[outcome.winner], names[other(outcome.winner)]
        why = say(_REASONS[outcome.reason], winner=winner, loser=loser)
    elif outcome.is_void:
        why = say(_REASONS[outcome.reason], host=host, guest=guest)
    else:
        why = say("A war takes four cards, and both players were equally short.")
    if result.played_out:
        return f"{why} {say('Nobody flipped, so the game played itself out.')}"
    return why


def _rating(words: MatchText, seat: Seat) -> str | None:
    if (ratings := words.view.ratings) is None:
        return None
    rating = ratings[seat]
    change = signed(rating.after - rating.before)
    return f"⭐ {rating.after}{'?' if rating.provisional else ''} ({change})"


def _uncounted(words: MatchText, winner: Seat | None) -> str | None:
    if winner is None or not words.view.uncounted_win:
        return None
    return words.say(
        "No ranked win for {winner}: only one a day counts when {loser} gives up early.",
        winner=bold(words.names[winner]),
        loser=bold(words.names[other(winner)]),
    )


def _highlights(words: MatchText, recap: Recap, winner: Seat | None) -> str:
    say, facts = words.say, []
    if wars := recap.wars:
        war = max(wars, key=lambda each: each.pot)
        pot = f"{MARKS[war.winner]} {card_count(say, war.pot)}"
        facts.append("⚔️ " + say("Biggest war: {pot}, round {n}", pot=pot, n=war.round))
    if changes := recap.lead_changes:
        facts.append("🔀 " + say("Lead changes: {n}", n=changes))
    if winner is not None and (low := recap.fewest(winner)) <= _BEHIND:
        comeback = say.plural(
            "{name} came back from {n} card",
            "{name} came back from {n} cards",
            low,
            name=bold(words.names[winner]),
        )
        facts.append(f"📈 {comeback}")
    if words.terms.rules.mode is Mode.CLASSIC:  # in Open War it is always two each
        aces = dotted(*(f"{mark} {n}" for mark, n in zip(MARKS, recap.aces, strict=True)))
        facts.append("🅰️ " + say("Aces dealt: {aces}", aces=aces))
    return lines(*facts)


def _chart(
    words: MatchText, recap: Recap, last: Step | None, winner: Seat | None
) -> Picture | None:
    if not words.has_pictures:
        return None
    alt = words.say("A chart of the cards each player held through the game, with its wars marked")
    return Picture(art.recap_chart, (recap, last, winner), alt, slow=True)
