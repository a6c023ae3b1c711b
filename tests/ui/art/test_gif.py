from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from bot.ui.art.felt import felt
from bot.ui.art.gif import Frame, loop
from bot.ui.art.palette import GREEN, indexed
from bot.ui.art.pen import stamp
from bot.ui.art.symbols import swords
from tests.ui.art.loops import flashes_a_second


def swords_at(x, size=40):
    picture = felt(GREEN, (320, 160))
    stamp(picture, swords(size), x, 100)
    return indexed(picture)


def test_a_loop_plays_back_its_frames():
    frames = [Frame(swords_at(x), time) for x, time in ((50, 900), (70, 40), (70, 60), (400, 80))]
    with Image.open(BytesIO(loop(frames))) as gif:
        assert gif.info["loop"] == 0
        for shown, frame in zip(ImageSequence.Iterator(gif), frames, strict=True):
            assert shown.convert("RGB").tobytes() == frame.picture.convert("RGB").tobytes()
            assert shown.info["duration"] == frame.milliseconds


def test_later_frames_cost_only_what_changed():
    frames = [Frame(swords_at(x), 100) for x in (50, 70)]
    assert len(loop(frames)) - len(loop(frames[:1])) < 1000


@pytest.mark.parametrize(("milliseconds", "flashes"), [(100, 5), (250, 2), (1000, 0.5)])
def test_the_flash_meter_counts_a_blinking_sign(milliseconds, flashes):
    blink = loop([Frame(swords_at(x, size=120), milliseconds) for x in (100, 400)])
    assert flashes_a_second(blink) == flashes
