from io import BytesIO

import pytest
from PIL import Image

from bot.ui.art.felt import felt
from bot.ui.art.palette import CRIMSON, GREEN, VIOLET, indexed, png


@pytest.mark.parametrize("cloth", [GREEN, CRIMSON, VIOLET], ids=["green", "crimson", "violet"])
def test_a_png_is_sound_and_reads_back_as_drawn(cloth):
    picture = indexed(felt(cloth, (10, 20), size=(101, 53)))
    Image.open(BytesIO(png(picture))).verify()
    assert Image.open(BytesIO(png(picture))).convert("RGB") == picture.convert("RGB")
