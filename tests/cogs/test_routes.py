"""Every screen has another way to arrive."""

from types import SimpleNamespace

import discord
import pytest

CALLBACKS, WEBHOOK_EDITS = "/interactions/*/*/callback", "/webhooks/*/*/messages/*"


def refuse(club, method, path, code, times=1):
    club.env.inject_error(method, path, status=403, code=code, times=times)


def tokens_die(club):
    club.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)


async def test_where_uploads_are_refused_everything_goes_on_in_text(club):
    await club.defeat(club.ada, club.bea, mode="open")
    refuse(club, "POST", CALLBACKS, 400001)
    board = await club.slash(club.ada, "war solo")
    before = len(club.env.http_requests)
    flipped = await club.press(club.ada, board, "Flip")
    assert len(club.env.http_requests) == before + 1
    assert " vs " in flipped.text
    assert not any(
        each.attachments for each in (board, flipped, await club.slash(club.ada, "war stats"))
    )
    await club.skip(16 * 60)
    assert (await club.press(club.ada, board, "Flip")).attachments


async def test_an_answer_that_counted_although_automod_refused_it_is_followed_up(club, monkeypatch):
    send = discord.InteractionResponse.send_message

    async def counted_then_refused(response, **message):
        monkeypatch.setattr(discord.InteractionResponse, "send_message", send)
        await send(discord.InteractionResponse(response._parent), "…", ephemeral=True)
        refused = SimpleNamespace(status=400, reason="Bad Request")
        raise discord.HTTPException(refused, {"code": 200000, "message": "Blocked by AutoMod"})

    monkeypatch.setattr(discord.InteractionResponse, "send_message", counted_then_refused)
    board = await club.slash(club.ada, "war solo")
    assert not board.is_private
    assert "Player 1" in board.text
    assert " vs " in (await club.press(club.ada, board, "Flip")).text


async def test_a_challenge_whose_answer_fails_is_posted_by_the_bot_without_a_second_ping(club):
    club.env.inject_error("POST", CALLBACKS, status=404, code=10062)
    await club.ada.slash(club.channel, "war challenge", opponent=club.bea)
    (invitation,) = club.public_messages()
    assert club.pings() == [club.bea.id]
    assert "Flip" in (await club.press(club.bea, invitation, "Accept")).buttons


async def test_a_token_edits_its_own_message_as_the_original(club):
    await club.press(club.ada, await club.begin(), "Auto Play")
    await club.wait(2)
    assert club.env.http_requests[-1].path.endswith("/messages/@original")


@pytest.mark.parametrize("code", [10008, 10015, 50001, 50013, 50035])
async def test_a_board_that_its_token_cannot_reach_is_edited_as_the_bot(club, code):
    board = await club.press(club.ada, await club.begin(), "Flip")
    refuse(club, "PATCH", WEBHOOK_EDITS, code, times=None)
    assert (await club.resign(club.bea, board)).is_over


async def test_a_notice_that_the_bot_may_not_send_goes_by_token(club):
    await club.begin_open()
    refuse(club, "POST", "/channels/*/messages", 50013, times=None)
    await club.skip(121)
    assert "random card" in club.public_messages()[-1].text


async def test_a_notice_is_sent_again_after_an_outage_with_the_same_nonce(club):
    await club.begin_open()
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.skip(121)
    await club.wait(10)
    first, second = (
        call.json for call in club.env.http_requests if call.path.endswith("/messages")
    )
    assert (first["nonce"], first["enforce_nonce"]) == (second["nonce"], True)
    assert len(club.public_messages()) == 2


async def test_a_notice_posted_just_before_a_long_stop_is_found_and_not_repeated(club):
    await club.begin_open()
    await club.skip(121)
    posted_at = club.env.now().timestamp()
    owe_again = "INSERT INTO timers SELECT id, 'call_absent', ?1, ?1, 1, ?1 FROM matches"
    await club.restart(down_for=3600, meanwhile=lambda: club.sql(owe_again, posted_at))
    assert (
        sum("random card was played for you" in each.text for each in club.public_messages()) == 1
    )
    assert not club.sql("SELECT 1 FROM timers WHERE kind = 'call_absent'")


async def test_without_embed_links_the_bot_edits_in_plain_text(club):
    board = await club.begin()
    club.deny(embed_links=True)
    await club.press(club.ada, board, "Flip")
    tokens_die(club)
    result = await club.resign(club.bea, board)
    assert not result.embed
    assert "Ada wins" in result.payload["content"]
    assert result.is_over


async def test_a_challenge_that_comes_out_private_is_withdrawn_and_explained(club, monkeypatch):
    send = discord.InteractionResponse.send_message
    monkeypatch.setattr(
        discord.InteractionResponse,
        "send_message",
        lambda response, **message: send(response, **message | {"ephemeral": True}),
    )
    assert (
        "Only you can see" in (await club.slash(club.ada, "war challenge", opponent=club.bea)).text
    )
    assert club.sql("SELECT phase FROM matches") == [("over",)]


@pytest.mark.parametrize(
    ("features", "setting", "accept"),
    [([], None, "Accepter"), (["COMMUNITY"], None, "Annehmen"), (["COMMUNITY"], "ru", "Принять")],
)
async def test_a_board_speaks_the_setting_else_a_communitys_language_else_the_challengers(
    club, features, setting, accept
):
    if setting:
        await club.slash(club.person("Boss", manager=True), "war-admin settings", language=setting)
    club.bot.get_guild(club.guild.id).features = features
    club.overrides = {"locale": "fr", "guild_locale": "de"}
    assert (await club.slash(club.ada, "war challenge")).buttons[0] == accept


async def test_someone_outside_the_server_is_not_invited(club):
    answer = await club.slash(club.ada, "war challenge", opponent=club.env.create_user("Gone"))
    assert answer.is_private
    assert "can't see this channel" in answer.text


async def test_a_member_with_no_permission_at_all_in_the_channel_is_not_invited(club, monkeypatch):
    monkeypatch.setattr(discord.Member, "resolved_permissions", discord.Permissions.none())
    answer = await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert "can't see this channel" in answer.text


async def test_a_challenge_that_only_the_bot_could_post_is_still_answered(club):
    refuse(club, "POST", CALLBACKS, 200000, times=2)
    assert (await club.slash(club.ada, "war challenge", opponent=club.bea)).is_private
    assert "Accept" in club.public_messages()[0].buttons


@pytest.mark.parametrize("is_known", [True, False])
async def test_a_notice_by_token_whose_reply_was_lost_pings_once(club, monkeypatch, is_known):
    if is_known:
        club.deny(send_messages=True)
    else:
        refuse(club, "POST", "/channels/*/messages", 50013, times=None)
    _, adas, _ = await club.begin_open()
    await club.choose(club.ada, adas, "K")
    send = discord.Webhook.send

    async def posted_unheard(webhook, **message):
        monkeypatch.setattr(discord.Webhook, "send", send)
        await send(webhook, **message)
        raise ConnectionResetError

    monkeypatch.setattr(discord.Webhook, "send", posted_unheard)
    before = len(club.env.http_requests)
    await club.skip(121)
    await club.wait(10)
    by_token = [
        call.json["allowed_mentions"].get("users")
        for call in club.env.http_requests[before:]
        if call.method == "POST" and call.path.startswith("/webhooks")
    ]
    assert len(list(filter(None, by_token))) == 1
