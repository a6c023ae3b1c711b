"""The bot, hanging up on a call after half a second instead of eight."""

from bot.__main__ import main
from bot.delivery import connection

if __name__ == "__main__":
    connection._CALL_SECONDS = 0.5
    main()
