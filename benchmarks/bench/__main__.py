"""Times the real bot through the loopback Discord, beside plain discord.py."""

import argparse
import asyncio
import gc
import os
import platform
import sqlite3
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import (
    actions,
    contention,
    crowd,
    idle,
    knockout,
    memory,
    open_wars,
    throughput,
    traffic,
    upkeep,
)
from benchmarks.bench.rig import FULL, QUICK, Rig

SECTIONS = {
    "actions": actions.measure,
    "upkeep": upkeep.measure,
    "throughput": throughput.measure,
    "slow-disk": throughput.measure_on_slow_disk,
    "bytes": traffic.measure,
    "auto-play": crowd.measure,
    "tournament": knockout.measure,
    "open-wars": open_wars.measure,
    "contention": contention.measure,
    "memory": memory.measure,
    "servers": memory.measure_servers,
    "idle": idle.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bench", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; default all"
    )
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it works")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - SECTIONS.keys():
        parser.error(f"no section named {', '.join(sorted(unknown))}")

    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )
    # A full collection here would count as the bot's latency, so they wait for a pause.
    gc.set_threshold(700, 10, 10**9)
    with TemporaryDirectory(prefix="war-bench-") as folder:
        rig = Rig(Path(folder), QUICK if arguments.quick else FULL)
        for name in arguments.sections or SECTIONS:
            print(f"\n## {name}\n", flush=True)
            started_at = time.monotonic()
            asyncio.run(SECTIONS[name](rig))
            print(f"(took {time.monotonic() - started_at:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
