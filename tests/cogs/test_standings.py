import re

import pytest


async def test_a_name_is_refreshed_when_its_owner_plays(club):
    await club.defeat(club.ada, club.bea)
    club.env.backend.get_member(club.guild.id, club.ada.id).nick = "Countess"
    await club.begin(mode="open")
    assert "1–0` Countess" in (await club.slash(club.cy, "war leaderboard")).text


async def test_stats_tell_one_players_story(club):
    for winner, loser in [(club.ada, club.bea)] * 2 + [(club.cy, club.ada), (club.ada, club.cy)]:
        await club.defeat(winner, loser, mode="open")
        await club.skip(24 * 3600)  # each is thrown
    board, adas, beas = await club.begin_open()
    for ada_rank, bea_rank in [("7", "7"), ("K", "5")]:
        await club.choose(club.ada, club.now(adas), ada_rank)
        await club.choose(club.bea, club.now(beas), bea_rank)
    await club.resign(club.ada, board)

    card = await club.slash(club.bea, "war stats", player=club.ada)
    assert card.is_private
    assert re.search(r"Record 3–2 · Rating \d+\n", card.text)
    assert "Ranked streak 0 · Best 2" in card.text
    assert "Wars won 1 · Biggest 10 cards" in card.text
    assert "**You against them, ranked or not**\nOpen War 1–2" in card.text
    recent = re.findall(r"(?:Beat|Lost to) \w+", card.text)
    assert recent == ["Lost to Bea", "Beat Cy", "Lost to Cy", "Beat Bea", "Beat Bea"]
    assert "from 1000 to" in card.attachments[0]["description"]


async def test_one_server_never_sees_anothers_data(club):
    await club.defeat(club.ada, club.bea)
    await club.begin()
    await club.slash(club.person("Max", manager=True), "war-admin settings", pictures=False)
    guild = club.env.create_guild()
    channel, ada = guild.create_text_channel("cards"), guild.add_member(club.ada.user)
    boss = club.person("Boss", guild=guild, manager=True)
    assert "Ada" not in (await club.slash(ada, "war leaderboard", channel)).text
    assert "No games here yet" in (await club.slash(ada, "war stats", channel)).text
    assert "Pictures are on" in (await club.slash(boss, "war-admin settings", channel)).text
    assert "no game" in (await club.slash(boss, "war-admin end", channel, member=ada)).text
    assert "not on" in (await club.slash(boss, "war-admin remove", channel, member=ada)).text
    await club.press(boss, await club.slash(boss, "war-admin reset", channel), "Yes")
    assert "1–0` Ada" in (await club.slash(club.cy, "war leaderboard")).text


@pytest.mark.parametrize(("mode", "words"), [("classic", "Flip"), ("open", "A 2 beats an Ace")])
async def test_the_rules_are_private_short_and_lead_to_the_other_game(club, mode, words):
    rules = await club.slash(club.ada, "war rules", mode=mode)
    assert rules.is_private
    assert words in rules.text
    assert len(rules.text) < 720
    assert words not in (await club.press(club.ada, rules, rules.buttons[0])).text
