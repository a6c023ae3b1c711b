from io import BytesIO

from PIL import Image, ImageSequence

from bot.ui.art.felt import felt
from bot.ui.art.gif import Frame, loop
from bot.ui.art.palette import GREEN, indexed
from bot.ui.art.pen import stamp
from bot.ui.art.symbols import swords


def swords_at(x):
    picture = felt(GREEN, (320, 160))
    stamp(picture, swords(40), x, 100)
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
