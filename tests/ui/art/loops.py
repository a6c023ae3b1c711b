"""Measures of an animation, as it plays."""

from io import BytesIO
from itertools import accumulate

import numpy as np
from PIL import Image, ImageSequence

PATCH = 24  # pixels; far smaller than the area that WCAG lets flash


def frames_of(gif):
    """Each frame in RGB, with its milliseconds."""
    with Image.open(BytesIO(gif)) as file:
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(file)
        ]


def flashes_a_second(gif):
    """The most that any patch flashes in a second.

    As in WCAG 2.3.1, a flash is a rise and a fall of a tenth or more in relative luminance.
    """
    pictures, durations = zip(*frames_of(gif), strict=True)
    light = np.array([_luminance(picture) for picture in pictures]).reshape(len(pictures), -1)
    plays = 2 + 1000 // sum(durations)  # so that a second can span the loop's seam
    starts = [0, *accumulate(durations * plays)]
    most = 0
    for patch in light.T[np.ptp(light, axis=0) >= 0.1]:
        turns = [starts[frame] for frame in _turns([*patch] * plays)]
        for start in turns:
            most = max(most, sum(start <= turn < start + 1000 for turn in turns))
    return most / 2


def _luminance(picture):
    linear = (np.asarray(picture, np.float32) / 255) ** 2.2
    return Image.fromarray(linear @ np.float32([0.2126, 0.7152, 0.0722])).reduce(PATCH)


def _turns(light):
    """The frames at which the light has swung the other way."""
    low = high = light[0]
    rising = None
    for frame, level in enumerate(light):
        low, high = min(low, level), max(high, level)
        rose, fell = level - low >= 0.1, high - level >= 0.1
        if (rose and rising is not True) or (fell and rising is not False):
            rising, low, high = bool(rose and rising is not True), level, level
            yield frame
