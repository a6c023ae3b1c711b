"""The command line."""

import argparse
import os
import signal
import sys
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
                _backup(arguments.file)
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
        " DISCORD_TOKEN, DATABASE_PATH (default war.db), TEST_GUILD_ID and LOG_LEVEL.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('war-bot')}")
    commands = parser.add_subparsers(dest="command", title="commands")
    commands.add_parser("run", help="connect to Discord and host games (the default)")
    demo = commands.add_parser("demo", help="play in your browser, with no token or network")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="where to write the copy")
    return parser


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


def _backup(target: Path) -> None:
    from bot.store.backup import back_up

    source = settings.load().database_path
    back_up(source, target)
    print(f"Backed up {source} to {target}.")


if __name__ == "__main__":
    main()
