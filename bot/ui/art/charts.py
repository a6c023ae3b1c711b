"""The course of a game and the course of a rating."""

from collections.abc import Sequence

from PIL import Image

from bot.engine.cards import DECK, HALF_DECK
from bot.engine.recap import Recap
from bot.engine.seats import GUEST, HOST, Seat
from bot.engine.views import Step
from bot.ui.art import symbols
from bot.ui.art.deck import blank, lay_face, small_face
from bot.ui.art.felt import HEIGHT
from bot.ui.art.lettering import write
from bot.ui.art.palette import GOLD, GREEN, PAPER, indexed, png
from bot.ui.art.pen import plate, stamp
from bot.ui.art.plot import Plot, draw_lead, ground, mask, number_rounds, rule

_MOST_SWORDS = 5
_WAR_LANE = 266
_RATING_HEIGHT = 200


def recap_chart(recap: Recap, step: Step | None, winner: Seat | None = None) -> bytes:
    """The lead over the game, the host's upwards, with the final counts and the last flip.

    The crown is the winner's, who need not have taken that flip or hold more cards.
    """
    held = recap.held
    reach = max(2, max(held) - HALF_DECK, HALF_DECK - min(held))
    plot = Plot(88, 24, 456, 232, max(1, len(held) - 1), HALF_DECK - reach, HALF_DECK + reach)
    picture = ground(HEIGHT)
    for value in (plot.low, HALF_DECK, plot.high):
        rule(picture, plot, value, str(HALF_DECK + abs(value - HALF_DECK)))
    for seat, y in ((HOST, plot.top), (GUEST, plot.bottom)):
        stamp(picture, symbols.emblem(seat, 26), 24, y)  # whose cards that end of the axis counts
    _mark_wars(picture, plot, recap)
    draw_lead(picture, plot, held, HOST)
    number_rounds(picture, plot, 0, len(held) - 1)
    for seat, y, count in ((HOST, 66, held[-1]), (GUEST, 284, len(DECK) - held[-1])):
        stamp(picture, symbols.emblem(seat, 40), 524, y)
        stamp(picture, write(str(count), PAPER, 52, room=76), 592, y)
        if seat == winner:
            stamp(picture, symbols.crown(36), 524, y - 40)
    return png(_with_last_flip(picture, step) if step else indexed(picture))


def rating_chart(ratings: Sequence[int]) -> bytes:
    """A rating game by game, with its high, its low and where it stands."""
    low, high = min(ratings), max(ratings)
    slack = max(0, 10 - (high - low))  # a change of a point or two should look small
    plot = Plot(92, 32, 464, 164, max(1, len(ratings) - 1), low - slack, high + slack)
    picture = ground(_RATING_HEIGHT)
    line = [plot.point(index, rating) for index, rating in enumerate(ratings)]
    area = [(plot.left, _RATING_HEIGHT), *line, (line[-1][0], _RATING_HEIGHT)]
    picture.paste(GREEN[5], (0, 0), mask(picture, area))
    for rating in {high} if slack else {low, high}:
        rule(picture, plot, rating, str(rating))
    picture.paste(GOLD, (0, 0), mask(picture, line, stroke=5))
    stamp(picture, plate(PAPER, 18, 18, 9), *line[-1])
    stamp(picture, symbols.rating_star(44), 566, 42)
    stamp(picture, write(str(ratings[-1]), PAPER, 46, room=124), 566, 102)
    change = ratings[-1] - ratings[0]
    stamp(picture, write(f"{change:+}" if change else "=", GOLD, 30, room=124), 566, 158)
    return png(indexed(picture))


def _mark_wars(picture: Image.Image, plot: Plot, recap: Recap) -> None:
    """A tick under every war, taller for a larger pot, and swords on the biggest that have room."""
    badge = symbols.war_badge(40)
    badged: list[int] = []
    for war in sorted(recap.wars, key=lambda war: -war.pot):
        x, y = map(round, plot.point(war.round, recap.held[war.round]))
        reach = min(war.pot * 2 // 3, 16)
        picture.paste(GOLD, (x - 1, _WAR_LANE - reach, x + 2, _WAR_LANE + reach))
        if len(badged) < _MOST_SWORDS and all(abs(x - near) > badge.width for near in badged):
            badged.append(x)
            picture.paste(GREEN[11], (x - 1, y, x + 1, _WAR_LANE))
    for x in badged:
        stamp(picture, badge, x, _WAR_LANE)


def _with_last_flip(picture: Image.Image, step: Step) -> Image.Image:
    size = 60, 86
    places = {HOST: (533, 152), GUEST: (599, 176)}  # each leans towards its owner's count
    for x, y in places.values():
        stamp(picture, blank(size), x, y)
    picture = indexed(picture)
    for seat, (x, y) in places.items():
        lay_face(picture, small_face(step.cards[seat], size), x, y)
    return picture
