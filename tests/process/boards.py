"""How far a game of Classic War has got."""

import re

from tests.loopback.club import Table
from tests.loopback.message import Message


def steps(board: Message) -> int:
    """The round's number, which counts steps as long as the deal has no war."""
    if "Flip to begin" in board.text:
        return 0
    return int(re.findall(r"Round (\d+)", board.text)[0])


async def steps_stored(table: Table) -> int:
    """What the bot has on record, whatever the board shows. This retires the table's board."""
    return steps((await table.host.slash("war board")).answer)
