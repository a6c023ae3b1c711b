"""The pieces that the invitation, the board, the hand and the result have in common."""

from collections.abc import Iterable
from functools import lru_cache

from bot.engine.cards import Card, label
from bot.engine.odds import percent
from bot.engine.rules import Ending, Mode, face_down, pot_after
from bot.engine.seats import GUEST, HOST, Seat
from bot.engine.views import Play, Step
from bot.services.effects import MatchView
from bot.ui import art
from bot.ui.language import language_of
from bot.ui.markup import SHORT_NAME, bold, cards, dotted, lines, plain_names, small
from bot.ui.names import ENDING_RULES, LEVELS, MODES, PERMISSIONS, card_count
from bot.ui.screen import Picture
from bot.ui.shortening import columns

# They differ in shape as well as colour, and the pictures repeat them.
MARKS = ("🟧", "🔵")
_INLINE_NAME = 10  # a longer name leaves no room for figures beside it on a phone
_A_WAR_AWAY = Ending.SIX_CARDS.floor + pot_after(1) // 2


class MatchText:
    """One match, told in one language."""

    def __init__(self, view: MatchView, locale: str) -> None:
        self.view, self.terms = view, view.table.terms
        self.say = language_of(locale)
        host, guest = self._name(HOST), self._name(GUEST)
        self.full_names = plain_names(host, guest)
        self.names = plain_names(host, guest, width=SHORT_NAME)
        self._has_long_name = _is_long(host) or _is_long(guest)

    @property
    def has_pictures(self) -> bool:
        return self.view.venue.has_pictures

    def header(self) -> str:
        say, terms = self.say, self.terms
        if terms.level and terms.rules.mode is Mode.OPEN:
            kind = say(LEVELS[terms.level])
        else:
            kind = say("Unranked") if terms.unranked else say("Ranked")
        return f"{say(MODES[terms.rules.mode])} · {kind}"

    def fingerprint(self) -> str:
        return f"🔒 {self.view.table.fingerprint}"

    def bracket_link(self) -> str | None:
        link = self.view.venue.bracket_link
        return link and f"[{self.say('See the bracket')}]({link})"

    def permission_notice(self) -> str | None:
        """Goes outside the embed, which a missing permission might hide."""
        if not (missing := self.view.venue.access.missing):
            return None
        return self.say(
            "⚠️ This game may fall behind. Ask an admin to give me {permissions} here.",
            permissions=", ".join(bold(self.say(PERMISSIONS[name])) for name in missing),
        )

    def round(self, play: Play) -> str:
        say, limit = self.say, self.terms.rules.rounds
        if play.round <= limit:
            return say("Round {n} of {limit}", n=play.round, limit=limit)
        return dotted(say("Round {n}", n=play.round), say("Sudden death") if limit else None)

    def title(self, play: Play) -> str:
        title = self.round(play)
        return f"{title} · ⚔️ {self.war_cry(play.wars)}" if play.wars else title

    def war_cry(self, wars: int) -> str:
        say = self.say
        if wars > 3:
            return say("War ×{n}!", n=wars)
        return (say("War!"), say("Double war!"), say("Triple war!"))[wars - 1]

    def tallies(self, play: Play, host_note: str | None, guest_note: str | None) -> str:
        say, names, (host, guest) = self.say, self.full_names, play.counts
        gap = "\n" if self._has_long_name else " · "
        return (
            f"{MARKS[HOST]} **{names[HOST]}**{gap}{dotted(card_count(say, host), host_note)}\n"
            f"{MARKS[GUEST]} **{names[GUEST]}**{gap}{dotted(card_count(say, guest), guest_note)}"
        )

    def tallies_with_odds(self, play: Play, host_odds: float) -> str:
        say, chance = self.say, percent(host_odds)
        host, guest = (say("{percent}% to win", percent=each) for each in (chance, 100 - chance))
        return self.tallies(play, host, guest)

    def story(self, step: Step) -> str:
        """The last two cards, and what came of them."""
        host, guest = step.cards
        pair = f"{MARKS[HOST]} {self._versus([host], [guest])} {MARKS[GUEST]}"
        if not self.has_pictures:
            pair = f"## {pair}"  # large, as it stands in for the picture
        return lines(pair, self._verdict(step), self._face_down(step) if step.wars else None)

    def missed_pick(self, seat: Seat) -> str:
        name = bold(self.names[seat])
        return self.say("⏰ {name} ran out of time, so a random card was played.", name=name)

    def is_in_danger(self, count: int) -> bool:
        """Whether one lost war would bring a player with that many cards down to six."""
        return self.terms.rules.ending is Ending.SIX_CARDS and count <= _A_WAR_AWAY

    def warning(self, play: Play) -> str | None:
        if not self.is_in_danger(min(play.counts)):
            return None
        return "⚠️ " + self.say(ENDING_RULES[Ending.SIX_CARDS])

    def picture(self, step: Step | None) -> Picture | None:
        if not self.has_pictures:
            return None
        if step is None:
            return Picture(art.table, (None,), self.say("Two cards, face down"))
        host, guest = map(label, step.cards)
        alt = self.say("{host} on the left against {guest} on the right", host=host, guest=guest)
        return Picture(art.table, (step,), alt)

    def _name(self, seat: Seat) -> str:
        if (player := (self.terms.host, self.terms.guest)[seat]) is None:
            return self.say("Computer")
        is_named = player.name and not self.view.venue.nameless
        return player.name if is_named else self.say("Player {n}", n=seat + 1)

    def _versus(self, host: Iterable[Card], guest: Iterable[Card]) -> str:
        return self.say("{host} vs {guest}", host=cards(host), guest=cards(guest))

    def _verdict(self, step: Step) -> str:
        say = self.say
        if not step.is_settled:
            return self._war(pot_after(step.wars))
        if step.winner is None or step.is_tie:
            return say("A tie, and the war can't be fought.")
        name = bold(self.names[step.winner])
        is_ambush = step.fallen_ace is not None
        ambush = "💥 " + say("{name} ambushes the Ace!", name=name) if is_ambush else None
        if not step.wars:
            return ambush or say("{name} takes both.", name=name)
        pot = pot_after(step.wars)
        spoils = say.plural("{name} takes {n} card!", "{name} takes all {n} cards!", pot, name=name)
        return lines(ambush, spoils)

    def _war(self, pot: int) -> str:
        say = self.say
        if self.terms.rules.mode is Mode.CLASSIC:
            decider = say("The next flip takes **all {n}**.", n=pot)
        else:
            decider = say("The next pick takes **all {n}**.", n=pot)
        return lines(say("Three cards each go face down."), decider)

    def _face_down(self, step: Step) -> str | None:
        host, guest = (face_down(stake) for stake in step.spoils)
        if not host:
            return None
        return small(self.say("Face down: {cards}", cards=self._versus(host, guest)))


@lru_cache(maxsize=1024)  # measuring a name takes longer than the rest of a board's text
def _is_long(name: str) -> bool:
    return columns(name) > _INLINE_NAME
