"""A sentence for each way of saying no, which also says what to do instead."""

from enum import Enum

from bot.engine.bracket import MIN_PLAYERS
from bot.engine.refusal import WrongPlayer
from bot.engine.tournament import SignUpRefusal
from bot.errors import Refusal, RefusalReason, StorageCause
from bot.services.limits import GAMES_A_CHANNEL, PENDING_INVITATIONS, SLOW_GAMES
from bot.services.tournaments import TOURNAMENTS_A_SERVER
from bot.ui.language import Language, phrase
from bot.ui.markup import lines
from bot.ui.screen import Screen

_SENTENCES: dict[Enum, str] = {
    WrongPlayer.NOT_A_PLAYER: phrase(
        "This is not your game. Start your own with `/war challenge`."
    ),
    WrongPlayer.NOT_INVITED: phrase(
        "This challenge is for someone else. Send your own with `/war challenge`."
    ),
    WrongPlayer.OWN_INVITATION: phrase(
        "This is your own challenge. Wait for an answer, or press Decline to withdraw it."
    ),
    WrongPlayer.OPEN_INVITATION: phrase(
        "This challenge is open to anyone. Accept it, or leave it for someone else."
    ),
    WrongPlayer.ALREADY_TAKEN: phrase(
        "Someone else got there first. Send your own with `/war challenge`."
    ),
    RefusalReason.SELF_CHALLENGE: phrase(
        "You can't challenge yourself. Name a friend, or try `/war solo`."
    ),
    RefusalReason.OTHER_BOT: phrase(
        "Other bots can't play. Name a person, or play me with `/war solo`."
    ),
    RefusalReason.BLOCKED: phrase(
        "That member doesn't take challenges. Leave out `opponent` to invite anyone."
    ),
    RefusalReason.YOU_ARE_PLAYING: phrase(
        "You already have a game in this channel. Find it with `/war board`, or leave it with"
        " `/war resign`."
    ),
    RefusalReason.THEY_ARE_PLAYING: phrase(
        "They already have a game in this channel. Wait for it to end, or use another channel."
    ),
    RefusalReason.ALREADY_INVITED: phrase(
        "That challenge is already waiting here. `/war board` shows it again."
    ),
    RefusalReason.TOO_MANY_INVITATIONS: phrase(
        "You have {invitations} challenges waiting. Withdraw one with Decline, or let it expire."
    ),
    RefusalReason.TOO_FAST: phrase("That's a lot of challenges. Try again in a minute."),
    RefusalReason.CHANNEL_FULL: phrase(
        "This channel already has {games} games going. Use another channel or a thread."
    ),
    RefusalReason.NO_GAME_HERE: phrase(
        "You have no game in this channel. Find yours with `/war games`, or start one with"
        " `/war challenge`."
    ),
    RefusalReason.NO_GAME_TO_END: phrase(
        "That member has no game in this server. Check that you named the right one."
    ),
    RefusalReason.NOT_ON_STANDINGS: phrase("That member is not on this server's standings."),
    RefusalReason.WHICH_GAME: phrase(
        "Add `mode` to say which game the rounds or the ending are for."
    ),
    RefusalReason.STALE_QUESTION: phrase(
        "That question is too old to answer. Use the command again."
    ),
    RefusalReason.GAME_GONE: phrase(
        "That game is no longer available. Start a new one with `/war challenge`."
    ),
    RefusalReason.UNKNOWN_CONTROL: phrase(
        "That control no longer works. `/war board` shows your game as it is now."
    ),
    RefusalReason.SERVERS_ONLY: phrase(
        "Standings belong to a server, and games here are unranked. Use this in a server that has"
        " added me."
    ),
    RefusalReason.NOBODY_HERE: phrase(
        "It's just the two of us here. Play me with `/war solo`, or challenge a friend in a chat"
        " you share."
    ),
    RefusalReason.WOULD_BE_PRIVATE: phrase(
        "Only you can see a challenge here, as that takes **Use External Apps** and"
        " **Send Messages**. Play in a DM, or ask an admin to add me to the server."
    ),
    RefusalReason.NOT_A_MEMBER: phrase(
        "They can't see this channel. Challenge them in one that you share."
    ),
    RefusalReason.CANNOT_BE_SLOW: phrase(
        "A slow game is Open War between two people, in a server that has added me. Leave out"
        " `pace` to play live."
    ),
    RefusalReason.YOUR_SLOW_GAMES: phrase(
        "You already have {slow_games} slow games. Finish one first: `/war games` lists them."
    ),
    RefusalReason.THEIR_SLOW_GAMES: phrase(
        "They already have {slow_games} slow games. Play live, or wait for one to end."
    ),
    RefusalReason.DEALT_AGAIN: phrase("That game has been dealt again since, so nothing changed."),
    RefusalReason.ACCEPTED_MEANWHILE: phrase(
        "That challenge has been accepted since, so nothing changed. Use the command again to"
        " end the game."
    ),
    RefusalReason.BOARD_TOO_OFTEN: phrase(
        "You have just moved the board. Try again in a minute, or play on here:"
    ),
    RefusalReason.REVIEW_TOO_SOON: phrase("There is no help during a game. Finish it first."),
    RefusalReason.NOTHING_TO_REVIEW: phrase("No card was picked, so there is nothing to review."),
    RefusalReason.NO_ODDS: phrase("Odds are for a Classic War that is still being played."),
    RefusalReason.TOURNAMENTS_NEED_A_SERVER: phrase(
        "Tournaments are held in servers that have added me. Here, try `/war challenge`."
    ),
    RefusalReason.CANNOT_HOLD_TOURNAMENT: phrase(
        "I couldn't post a tournament's games here. Ask an admin to let me view this channel, send"
        " messages and embed links."
    ),
    RefusalReason.TOO_MANY_TOURNAMENTS: phrase(
        "This server has {tournaments} tournaments going. Find them with `/war games`."
    ),
    RefusalReason.NOT_ORGANISER: phrase("Only the organiser or a server manager can do that."),
    RefusalReason.TOURNAMENT_GONE: phrase(
        "That tournament is over. Open a new one with `/war tournament`."
    ),
    SignUpRefusal.CLOSED: phrase("The sign-up has closed. To leave a game, use `/war resign`."),
    SignUpRefusal.FULL: phrase("This tournament is full. Open another in a different channel."),
    SignUpRefusal.ALREADY_IN: phrase("You are in. You will be pinged when your game is up."),
    SignUpRefusal.NOT_IN: phrase("You are not in this tournament. Press Join to enter."),
    SignUpRefusal.TOO_FEW: phrase("A tournament needs {players} players. Wait for more to join."),
    RefusalReason.AUTOMOD: phrase(
        "This server's AutoMod blocked my answer, probably because of a name in it. Ask an admin"
        " to check its rules."
    ),
}
_STORAGE_FAULTS = {
    StorageCause.FULL: phrase("Tell the bot's host that its disk is full."),
    StorageCause.LOCKED: phrase("My database is busy. Try again in a moment."),
    StorageCause.READ_ONLY: phrase("Tell the bot's host that its database is read-only."),
    StorageCause.DAMAGED: phrase("Tell the bot's host that its database is damaged."),
    StorageCause.IO: phrase("Tell the bot's host that its disk is failing or over its quota."),
}


def refusal(say: Language, refused: Refusal) -> Screen:
    sentence = say(
        _SENTENCES[refused.why],
        games=GAMES_A_CHANNEL,
        invitations=PENDING_INVITATIONS,
        slow_games=SLOW_GAMES,
        tournaments=TOURNAMENTS_A_SERVER,
        players=MIN_PLAYERS,
    )
    return Screen(content=lines(sentence, refused.link))


def not_saved(say: Language, cause: StorageCause) -> Screen:
    return Screen(
        content=lines(say("I couldn't do that, so nothing changed."), say(_STORAGE_FAULTS[cause]))
    )


def apology(say: Language) -> Screen:
    return Screen(
        content=say(
            "Sorry, something went wrong on my side. Try again, or use `/war board` to see your"
            " game."
        )
    )
