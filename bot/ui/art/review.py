"""One player's chance to win through an Open War, with the picks that cost them most."""

from PIL import Image

from bot.coach.review import MISTAKES_SHOWN, Review
from bot.engine.seats import Seat
from bot.ui.art.deck import blank, lay_face, small_face
from bot.ui.art.felt import HEIGHT, WIDTH
from bot.ui.art.lettering import write
from bot.ui.art.palette import GOLD, INK, PAPER, RED, dim, dimmed, indexed, png
from bot.ui.art.pen import Pen, Point, fit, plate, stamp, trace
from bot.ui.art.plot import Plot, draw_lead, ground, number_rounds, rule

_PANEL = 424
_CARD = 60, 86
_PLAYED, _BETTER = 504, 598  # the middle of each column of cards
_PIN = 34


def review_chart(review: Review, seat: Seat) -> bytes:
    """That player's chance upwards. Each numbered pick has its card beside the better one."""
    percents = [100 * chance for chance in review.chances]
    start, rounds = review.first_round - 1, len(percents) - 1
    panel = _PANEL if review.mistakes else WIDTH
    plot = Plot(88, 28, panel - 28, 264, max(1, rounds), 0, 100)
    picture = ground(HEIGHT, panel)
    for value in (0, 50, 100):
        rule(picture, plot, value, f"{value}%")
    draw_lead(picture, plot, percents, seat)
    number_rounds(picture, plot, start, start + rounds)

    pins: list[Point] = []
    for mistake in review.mistakes:
        index = min(mistake.round - start, rounds)
        x, on_the_line = plot.point(index, percents[index])
        away = _PIN if percents[index] > 50 else -_PIN  # towards the middle, where there is room
        y = on_the_line + away
        while any(abs(x - near_x) < _PIN and abs(y - near_y) < _PIN for near_x, near_y in pins):
            y += away
        pins.append((x, y))
        top, bottom = sorted(map(round, (y, on_the_line)))
        picture.paste(PAPER, (round(x) - 1, top, round(x) + 1, bottom))
    for number, pin in enumerate(pins, start=1):
        stamp(picture, _pin(number), *pin)
    return png(_with_mistakes(picture, review))


def _with_mistakes(picture: Image.Image, review: Review) -> Image.Image:
    pitch = HEIGHT // MISTAKES_SHOWN - 4
    top = (HEIGHT - pitch * (len(review.mistakes) - 1)) // 2
    rows = {top + place * pitch: mistake for place, mistake in enumerate(review.mistakes)}
    for number, y in enumerate(rows, start=1):
        stamp(picture, _pin(number), _PANEL + 25, y)
        stamp(picture, blank(_CARD, dim(PAPER)), _PLAYED, y)
        stamp(picture, _arrow(), (_PLAYED + _BETTER) / 2, y)
        stamp(picture, blank(_CARD), _BETTER, y)
    picture = indexed(picture)
    for y, mistake in rows.items():
        lay_face(picture, dimmed(small_face(mistake.played, _CARD)), _PLAYED, y)
        lay_face(picture, small_face(mistake.better, _CARD), _BETTER, y)
    return picture


def _pin(number: int) -> Image.Image:
    pin = plate(INK, _PIN, _PIN, _PIN // 2)
    pin.alpha_composite(plate(RED, _PIN - 4, _PIN - 4, _PIN // 2 - 2), (2, 2))
    figure = write(str(number), PAPER, 20)
    pin.alpha_composite(figure, ((_PIN - figure.width) // 2, (_PIN - figure.height) // 2))
    return pin


def _arrow() -> Image.Image:
    pen = Pen((0, 0, 24, 24))
    pen.fill(GOLD, trace("M0 8 L11 8 L11 0 L24 12 L11 24 L11 16 L0 16"))
    return fit(pen.sheet, 24)
