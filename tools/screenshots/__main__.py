"""Regenerates the pictures in docs/images, or writes every screen to a folder for review."""

import argparse
import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from random import Random
from unittest.mock import patch

from discord import Locale
from PIL.Image import Image

from bot import logs
from bot.demo.simulation import simulation
from tests.overrides import speaking
from tools.screenshots import chromium, scenes
from tools.screenshots.camera import SCALE, Camera
from tools.screenshots.sheets import contact_sheets, side_by_side
from tools.screenshots.studio import Studio

Scene = Callable[[Studio], Awaitable[None]]

_IMAGES = Path(__file__).parents[2] / "docs" / "images"
_IN_THE_DOCS = {
    "hero": ("war", "hand", "result"),
    "learning": ("review", "review-of-a-habit", "odds"),
    "tournament": ("call", "bracket", "champion"),
    "standings": ("last-month", "rival-stats"),
}
_NAMES = ("Alice", "Bob", "Chen", "Dara", "Emeka", "Freya", "Goran", "Hana", "Ines", "Jun", "Kofi")
_LONGEST_NAME = 32
_SEED = 0


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if arguments.light:
        parser.error("simcord's preview has only a dark theme")
    is_varied = arguments.only or arguments.long_names or arguments.locale != "en-US"
    if is_varied and not arguments.all:
        parser.error("--only, --locale and --long-names need --all")
    if chromium.PATH is None:
        sys.exit(chromium.MISSING)
    logs.set_up("WARNING")

    names = [*map(_lengthened, _NAMES)] if arguments.long_names else _NAMES
    offered = scenes.ALL if arguments.all else scenes.FOR_THE_DOCS
    chosen = [each for each in offered if not arguments.only or each.__name__ in arguments.only]
    shots = asyncio.run(_photograph(chosen, names, arguments.locale))
    if arguments.all:
        sheets = {f"sheet-{n:02}": each for n, each in enumerate(contact_sheets(shots), 1)}
        images = shots | sheets
        for name, shot in shots.items():
            print(f"{round(shot.height / SCALE):4} px  {name}")
    else:
        images = {
            name: side_by_side([shots[part] for part in parts])
            for name, parts in _IN_THE_DOCS.items()
        }
    folder = arguments.all or _IMAGES
    folder.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        image.save(folder / f"{name}.png", optimize=not arguments.all)
    print(f"Wrote {len(images)} pictures to {folder}.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    add = parser.add_argument
    add("--all", type=Path, metavar="FOLDER", help="write every screen there, with contact sheets")
    names = [scene.__name__ for scene in scenes.ALL]
    add("--only", nargs="+", choices=names, metavar="SCENE", help=f"of {', '.join(names)}")
    locales = [locale.value for locale in Locale]
    add("--locale", choices=locales, default="en-US", metavar="CODE", help="such as de or pt-BR")
    add("--long-names", action="store_true", help="give everyone the longest name Discord allows")
    add("--light", action="store_true", help="not available: the preview has only a dark theme")
    return parser


def _lengthened(name: str) -> str:
    return f"{name} Wolfeschlegelsteinhausenberger"[:_LONGEST_NAME]


async def _photograph(
    chosen: Sequence[Scene], names: Sequence[str], locale: str
) -> dict[str, Image]:
    async with chromium.launch() as browser:
        page = await browser.new_page(
            viewport={"width": 1280, "height": 1400}, device_scale_factor=SCALE
        )
        camera = Camera(page, locale)
        for scene in chosen:
            # simcord's clock and ids repeat, so fixed secrets deal the same cards every time.
            secrets = patch("bot.services.openings.token_bytes", Random(_SEED).randbytes)
            with secrets, speaking(locale):
                async with simulation() as (env, bot):
                    await scene(Studio(env, bot, camera, names))
        return camera.shots


if __name__ == "__main__":
    main()
