"""What the cogs work with, wired together once."""

import discord

from bot.delivery.auto_play import AutoPlayer
from bot.delivery.edit_queue import EditQueue
from bot.delivery.incoming import now
from bot.delivery.reply import Replies
from bot.delivery.sender import Sender
from bot.delivery.tables import Tables
from bot.delivery.tasks import Sleep, Tasks
from bot.services.transactions import Transactions
from bot.store.database import Database


class App:
    def __init__(self, client: discord.Client, database: Database, sleep: Sleep) -> None:
        self.dealer = Transactions(database, now)
        self.tasks = Tasks(sleep)
        self.replies = Replies(self.tasks)
        self.courier = Sender(client, self.replies)
        self.writer = EditQueue(self.dealer, self.courier, self.tasks)
        self.auto_play = AutoPlayer(self.dealer, self.writer, self.tasks)
        self.tables = Tables(self.dealer, self.writer, self.courier, self.auto_play)
