"""The command line."""

import argparse
import os
import signal
import sys
import time
from importlib.metadata import version
from pathlib import Path

from bot import logs, settings
from bot.errors import StartupError


def main() -> None:
    arguments = _parser().parse_args()
    try:
        match arguments.command:
            case "demo":
                _demo(arguments)
            case "backup":
                _backup(arguments.target, arguments.keep)
            case "restore":
                _restore(arguments.file)
            case "status":
                _status()
            case _:
                _run()
    except StartupError as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        pass


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="war-bot",
        description="A Discord bot for the card games War and Open War.",
        epilog="Settings come from the environment or from .env in the current folder:"
        f" {', '.join(settings.NAMES)}.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('war-bot')}")
    commands = parser.add_subparsers(dest="command", title="commands")
    commands.add_parser("run", help="connect to Discord and host games (the default)")
    demo = commands.add_parser("demo", help="play in your browser, with no token or network")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument(
        "target", type=Path, metavar="FILE|FOLDER", help="a new file, or a folder for a dated copy"
    )
    backup.add_argument(
        "--keep", type=_count, metavar="N", help="delete all but the folder's newest N dated copies"
    )
    restore = commands.add_parser("restore", help="put a backup in place, with the bot stopped")
    restore.add_argument("file", type=Path, metavar="FILE", help="the backup")
    commands.add_parser("status", help="exit with 0 only if the bot is connected and saving")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


# Each command imports what it needs, which keeps --help instant and simcord out of the real bot.


def _run() -> None:
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: os._exit(0))  # until `serve` has something to close
    from bot.serve import serve

    chosen = settings.load()
    logs.set_up(chosen.log_level)
    serve(chosen)


def _demo(arguments: argparse.Namespace) -> None:
    try:
        from bot.demo import demo
    except ModuleNotFoundError as error:
        raise StartupError(
            f'The demo needs {error.name}. In the project\'s folder, run: pip install ".[demo]"'
        ) from None
    logs.set_up("WARNING")
    demo(open_browser=not arguments.no_browser)


def _backup(target: Path, keep: int | None) -> None:
    from bot.store.backup import back_up, rotate

    source = settings.load().database_path
    if keep or os.path.isdir(target):  # noqa: PTH112 (Path's raises where it may not look)
        target = rotate(source, target, keep)
    else:
        back_up(source, target)
    print(f"Backed up {source} to {target}.")


def _restore(backup: Path) -> None:
    from bot.store.restore import restore

    database = settings.load().database_path
    kept = restore(backup, database)
    print(f"Restored {backup} to {database}.")
    if kept:
        print(f"What it replaced is kept as {kept}.")


def _status() -> None:
    from bot.status import report

    is_healthy, text = report(settings.load().database_path, time.time())
    print(text)
    sys.exit(0 if is_healthy else 1)


if __name__ == "__main__":
    main()
