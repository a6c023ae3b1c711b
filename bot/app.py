"""What the cogs work with, wired together once."""

import discord

from bot.delivery.discord_time import DiscordTime
from bot.delivery.edit_queue import EditQueue
from bot.delivery.posts import Posts
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Replies
from bot.delivery.router import Router
from bot.delivery.sender import Sender
from bot.delivery.tasks import Sleep, Tasks
from bot.services import timers
from bot.store.database import Database


class App:
    def __init__(self, client: discord.AutoShardedClient, database: Database, sleep: Sleep) -> None:
        self.client, self.database = client, database
        self.time, self.tasks = DiscordTime(), Tasks(sleep)
        replies = Replies(self.tasks, self.time)
        self.reply_to = replies.to
        self.router = Router(replies, lambda timer: self.do(timers.done, timer))
        self.sender = Sender(client, replies)
        self.edits = EditQueue(self.sender, self.tasks, self.time.now)
        self.publisher = Publisher(
            database, self.time.now, self.edits, self.sender, self.router.fire
        )
        self.transactions = self.publisher.transactions
        self.do, self.ask = self.transactions.do, self.transactions.ask
        self.posts = Posts(client, self.sender, self.transactions)
