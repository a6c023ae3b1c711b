"""Plays one match by pressing its controls."""

from collections.abc import Callable
from random import Random

from simcord import InteractionResult, MemberActor, ResponseMessage

from bot.app import App
from bot.engine import moves
from bot.engine.cards import Rank, rank_of
from bot.engine.outcome import Outcome
from bot.engine.seats import GUEST, HOST, SEATS, Seat
from bot.engine.views import Step
from bot.services import saving
from bot.services.effects import MatchView
from bot.ui import controls


class Table:
    """Every move is a press in Discord; the bot is only asked what is on show."""

    def __init__(self, app: App, board: ResponseMessage, *players: MemberActor) -> None:
        self.board, self._players, self._app = board, players, app
        self._hands: dict[Seat, ResponseMessage] = {}
        self._id = next(each.match_id for each in controls_of(board) if hasattr(each, "match_id"))

    async def look(self) -> MatchView:
        return await self._app.ask(saving.look, self._id)

    async def press(self, kind: type, seat: Seat = HOST) -> ResponseMessage:
        return await press(self._players[seat], self.board, kind)

    async def flip_until(self, wanted: Callable[[Step], object]) -> bool:
        """False if the game ended first."""
        while True:
            await self.press(controls.Flip)
            table = (await self.look()).table
            if table.result:
                return False
            if table.play and table.play.last and wanted(table.play.last):
                return True

    async def skip_to_end(self) -> Outcome:
        await self.press(moves.AutoPlay)
        for seat in SEATS:
            await self.press(moves.Skip, seat)
        result = (await self.look()).table.result
        assert result
        return result.outcome

    async def resign(self) -> None:
        await press(self._players[HOST], await self.press(controls.AskResign), controls.Resign)

    async def hand(self, seat: Seat = HOST) -> ResponseMessage:
        if seat not in self._hands:
            self._hands[seat] = await self.press(controls.OpenHand, seat)
        return self._hands[seat]

    async def ranks(self, seat: Seat) -> list[Rank]:
        """The ranks in that hand, lowest first. There are none once the game is over."""
        view = await self.look()
        return [] if view.table.result else [*map(rank_of, view.hands[seat].cards.hand)]

    async def pick(self, seat: Seat, rank: Rank) -> None:
        await self._players[seat].click(await self.hand(seat), label=rank.symbol)

    async def step(self, *ranks: Rank) -> None:
        for seat, rank in enumerate(ranks):
            await self.pick(seat, rank)

    async def tie(self) -> bool:
        """Both pick the highest rank they share. False if there is none."""
        shared = set(await self.ranks(HOST)) & set(await self.ranks(GUEST))
        if shared:
            await self.step(max(shared), max(shared))
        return bool(shared)

    async def pick_to_end(self, random: Random) -> None:
        while mine := await self.ranks(HOST):
            await self.step(random.choice(mine), random.choice(await self.ranks(GUEST)))


async def press(member: MemberActor, message: ResponseMessage, kind: type) -> ResponseMessage:
    """Press the button with that kind of control or move, whatever language its label is in."""
    for control in controls_of(message):
        if isinstance(control.move if isinstance(control, controls.Act) else control, kind):
            return answer(await member.click(message, custom_id=controls.custom_id(control)))
    raise LookupError(f"No {kind.__name__} button on {message}")


def controls_of(message: ResponseMessage) -> list[controls.Control]:
    rows = (row["components"] for row in message.components)
    return [controls.parse(each["custom_id"]) for row in rows for each in row]


def answer(result: InteractionResult) -> ResponseMessage:
    assert result.response
    return result.response
