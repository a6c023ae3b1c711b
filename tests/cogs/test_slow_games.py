import re

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class SlowGame:
    def __init__(self, club, thread):
        self.club, self.thread = club, thread
        self.board = self.messages()[-1]
        self._pings_seen = len(club.pings())

    def messages(self):
        stored = self.club.env.backend.messages[self.thread.id].values()
        return [self.club.now(each) for each in stored if not each.is_ephemeral]

    @property
    def reminders(self):
        return [each for each in self.messages() if "Your pick" in each.payload["content"]]

    def new_pings(self):
        pings = self.club.pings()
        new, self._pings_seen = pings[self._pings_seen :], len(pings)
        return new

    async def visit(self, who, *ranks):
        """One tap from the reminder to the hand, then one for each pick."""
        hand = await self.club.press(who, (self.reminders or [self.board])[0], "Pick a card")
        for rank in ranks:
            hand = await self.club.choose(who, hand, rank)
        return hand

    def archive(self):
        self.club.env.backend.get_channel(self.thread.id).thread_metadata.archived = True
        self.club.env.inject_error(
            "*", f"/channels/{self.thread.id}/messages/*", status=400, code=50083
        )


async def begin(club, **options):
    invitation = await club.slash(
        club.ada, "war challenge", opponent=club.bea, pace="slow", **options
    )
    await club.press(club.bea, invitation, "Accept")
    thread = club.env.backend.messages.get(invitation.id) and club.env.backend.get_channel(
        invitation.id
    )
    return SlowGame(club, ChannelHandle(club.env, club.guild, thread) if thread else club.channel)


async def test_two_people_twelve_hours_apart_play_a_whole_game(club):
    ada, bea = club.ada, club.bea
    game = await begin(club, rounds=6)
    assert game.thread.id != club.channel.id
    assert "**Ada** and **Bea** are playing in" in club.public_messages()[0].text

    async def hours_pass(hours, *, pinged):
        await club.skip(9 * MINUTE)
        assert game.new_pings() == []
        await club.skip(MINUTE + 5)
        assert game.new_pings() == [each.id for each in pinged]
        await club.restart()
        await club.skip(hours * HOUR - 10 * MINUTE)
        assert game.new_pings() == []
        assert len(game.reminders) == 1

    await game.visit(bea, "3")
    await hours_pass(12, pinged=[ada])
    hand = await game.visit(ada, "K", "Q")
    assert re.search("`K.` vs `3.`", club.now(game.board).text)
    assert "Round 2" in hand.title
    assert game.reminders == []
    await hours_pass(12, pinged=[bea])
    game.archive()
    await game.visit(bea, "4", "5")
    assert club.now(game.board).round == 3

    await hours_pass(21, pinged=[ada])  # and she misses the day
    await club.skip(HOUR + 5)
    assert game.new_pings() == [ada.id]
    assert len(game.reminders) == 1
    await club.skip(2 * HOUR)
    await club.wait(40)  # the restart's few seconds are given back
    assert (game.new_pings(), game.reminders) == ([], [])
    assert club.now(game.board).text.count(" vs ") == 1

    await hours_pass(1, pinged=[ada, bea])
    await game.visit(bea, None)
    for player, other in [(ada, bea), (bea, ada)] * 9:
        hand = await game.visit(player, None)
        if club.now(game.board).is_over:
            break
        await club.choose(player, hand)
        await hours_pass(12, pinged=[other])
    assert club.now(game.board).title.endswith("wins")
    assert [each.id for each in game.messages()] == [game.board.id]
    await club.skip(2 * DAY)
    assert (game.new_pings(), game.reminders) == ([], [])


async def test_two_people_online_together_get_no_ping(club):
    game = await begin(club)
    adas, beas = await game.visit(club.ada), await game.visit(club.bea)
    for low, high in ("2K", "3Q", "4J"):
        await club.skip(4 * MINUTE)
        await club.choose(club.ada, club.now(adas), low)
        await club.choose(club.bea, club.now(beas), high)
    assert club.now(game.board).title == "Round 4 of 26"
    assert game.new_pings() == []


async def test_a_slow_invitation_reads_in_days_and_lasts_three(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea, pace="slow")
    assert "1 day" in invitation.text
    assert "26 rounds" in invitation.text
    await club.skip(3 * DAY - 5)
    assert "Accept" in club.now(invitation).buttons
    await club.wait(10)
    assert "not accepted in time" in club.now(invitation).text


@pytest.mark.parametrize("why", ["permission", "thread refused", "post refused"])
async def test_without_a_thread_the_game_stays_in_the_channel(club, why):
    if why == "permission":
        club.deny(create_public_threads=True)
    else:
        path = "*/threads" if why == "thread refused" else "/channels/*/messages"
        club.env.inject_error("POST", path, status=403, code=50013)
    await begin(club)
    game = SlowGame(club, club.channel)
    await club.skip(11 * MINUTE)
    await game.visit(club.ada, "K")
    await game.visit(club.bea, "3")
    assert club.public_messages()[0].round == 2
    assert "Flip" in (await club.begin()).buttons


@pytest.mark.parametrize("why", ["refused", "left", "hidden"])
async def test_a_player_who_cannot_be_told_is_not_timed_out(club, why):
    game = await begin(club)
    await game.visit(club.ada, "K")
    if why == "refused":
        club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    elif why == "left":
        club.guild.remove_member(club.bea)
    else:
        hide_from(club, club.channel, club.bea)
    for seconds in (11 * MINUTE, 22 * HOUR, 2 * HOUR):
        await club.skip(seconds)
    assert club.now(game.board).title == "No result"
    assert "could not tell" in club.now(game.board).text
    assert club.sql("SELECT * FROM results") == []


async def test_a_day_of_downtime_costs_no_time_and_no_extra_ping(club):
    game = await begin(club)
    await game.visit(club.ada, "K")
    await club.skip(HOUR)
    await club.restart(down_for=DAY)
    await club.skip(20 * HOUR)
    assert game.new_pings() == [club.bea.id]
    await club.skip(HOUR + MINUTE)
    assert game.new_pings() == [club.bea.id]
    await club.skip(HOUR + 50 * MINUTE)
    assert club.now(game.board).round == 1


async def test_after_downtime_the_reminder_shows_the_new_deadline(club):
    game = await begin(club)
    await club.skip(HOUR)
    await club.restart(down_for=DAY)
    await club.wait(2)
    shown = [re.search(r"<t:\d+", each.text)[0] for each in (club.now(game.board), *game.reminders)]
    assert shown[0] == shown[1]
    assert game.new_pings() == [club.ada.id, club.bea.id]


@pytest.mark.parametrize("quick", [["ada"], ["ada", "bea"]])
async def test_whoever_picks_while_a_reminder_is_prepared_is_not_pinged(club, monkeypatch, quick):
    game, fetch = await begin(club), discord.Guild.fetch_member

    async def slowly(guild, user_id):
        await club.bot.app.tasks.sleep(5)
        return await fetch(guild, user_id)

    monkeypatch.setattr(discord.Guild, "fetch_member", slowly)
    await club.skip(10 * MINUTE + 2)
    for name, rank in zip(quick, "K3", strict=False):
        await game.visit(getattr(club, name), rank)
    await club.wait(15)
    assert game.new_pings() == ([] if "bea" in quick else [club.bea.id])


@pytest.mark.parametrize("ending", ["resigning", "deleting"])
async def test_the_line_left_in_the_channel_follows_the_game_to_its_end(club, ending):
    game = await begin(club)
    await game.visit(club.ada, "K")
    await game.visit(club.bea, "3")
    for _ in range(4):  # each replaces a hand
        await game.visit(club.bea)
    if ending == "resigning":
        await club.resign(club.bea, game.board)
    else:
        page = await club.slash(club.bea, "war privacy")
        await club.press(club.bea, await club.press(club.bea, page, "Delete my data"), "Yes")
    line = club.public_messages()[0]
    assert "Ada wins" in line.text
    assert str(game.board.id) in line.text
    assert ("Bea" in line.text) == (ending == "resigning")


async def test_a_member_may_have_ten_slow_games(club):
    for _ in range(10):
        await club.skip(7)
        await begin(club)
    assert "You already have 10" in (await club.slash(club.ada, "war challenge", pace="slow")).text
    refusal = await club.slash(club.cy, "war challenge", opponent=club.bea, pace="slow")
    assert "They already have 10" in refusal.text


async def test_only_open_war_between_people_can_be_slow(club):
    refusal = await club.slash(club.ada, "war challenge", mode="classic", pace="slow")
    assert "Leave out `pace`" in refusal.text


def hide_from(club, channel, member):
    hidden = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(
        channel.id, Overwrite(member.id, OverwriteType.MEMBER, allow=0, deny=hidden)
    )


async def test_the_list_puts_what_waits_for_you_first_with_links(club):
    game = await begin(club)
    await game.visit(club.ada, "K")
    invitation = await club.slash(club.cy, "war challenge", opponent=club.ada)
    others = await club.begin(club.person("Di"), club.person("Ed"), club.new_channel())
    listed = await club.slash(club.ada, "war games", club.new_channel())
    assert listed.is_private
    parts = [
        "Waiting for you",
        "Cy",
        invitation.id,
        "Waiting for them",
        "Bea",
        game.board.id,
        "Di",
        others.id,
    ]
    places = [listed.text.index(str(each)) for each in parts]
    assert places == sorted(places)


async def test_the_list_reveals_no_channel_or_private_thread_that_the_reader_cannot_see(club):
    secret, di = club.new_channel(), club.person("Di")
    own = await club.begin(club.ada, club.bea, secret)
    await club.slash(club.cy, "war challenge", secret, opponent=club.ada)
    await club.begin(club.cy, di, secret)
    thread = club.env.backend.create_thread(club.channel.id, "private", di.id, type=12)
    for member in (club.cy, di, club.bot.user):
        club.env.backend.add_thread_member(thread.id, member.id)
    await club.begin(club.cy, di, ChannelHandle(club.env, club.guild, thread))
    hide_from(club, secret, club.ada)
    await club.settle()
    listed = (await club.slash(club.ada, "war games")).text
    assert "Bea" in listed
    assert not any(str(each) in listed for each in (secret.id, thread.id, own.id, "Cy", "Di"))
