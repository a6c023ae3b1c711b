"""Runs the bot, looking at the developer portal's settings many times a second."""

import runpy

from bot import serve

if __name__ == "__main__":
    serve._PORTAL_CHECK_SECONDS = 0.05
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
