"""The cloth, lit by one lamp."""

import numpy as np
from PIL import Image

from bot.ui.art.palette import Cloth

WIDTH, HEIGHT = 640, 320


def felt(
    cloth: Cloth, lamp: tuple[int, int], drama: int = 0, size: tuple[int, int] = (WIDTH, HEIGHT)
) -> Image.Image:
    """The bare table in RGB: a pool of light around `lamp`, or rays that grow with `drama`.

    The light falls in a few flat steps, since any grain would multiply the size of the file.
    """
    width, height = size
    across = np.arange(width, dtype=np.float32) - lamp[0]
    down = np.arange(height, dtype=np.float32)[:, None] - lamp[1]
    if drama:
        rays, lit, unlit = (8, 10, 8) if drama == 1 else (12, 10, 4)
        shade = np.where(np.cos(np.arctan2(across, down) * rays) > 0, lit, unlit)
    else:
        rings = np.sqrt(across**2 + down**2 / 2) // (width / 4)
        shade = np.maximum(11 - rings, 9)
    picture = Image.fromarray(shade.astype(np.uint8))
    picture.putpalette([channel for colour in cloth for channel in colour])
    return picture.convert("RGB")
