"""What is stored about a member, and their choices."""

from discord import ButtonStyle

from bot.ui import controls
from bot.ui.language import Language
from bot.ui.markup import paragraphs, small
from bot.ui.screen import Button, Embed, Screen


def privacy_page(say: Language, policy_url: str | None, *, blocking: bool) -> Screen:
    text = paragraphs(
        say(
            "I store your Discord id and display name, your games, and your results in each"
            " server. I can't read your messages."
        ),
        say(
            "A finished game's cards are deleted after 30 days, and a server's standings 30 days"
            " after I'm removed from it."
        ),
        say("🚫 Nobody can challenge you by name.")
        if blocking
        else say("✅ Anyone can challenge you."),
        policy_url and f"[{say('Privacy policy')}]({policy_url})",
        small(
            say("For anything else, or to report a problem, write to the contact in my profile.")
        ),
    )
    row = (
        Button(
            say("Allow challenges") if blocking else say("Block challenges"),
            controls.Block(not blocking),
        ),
        Button(say("Delete my data"), controls.AskForget(), style=ButtonStyle.danger),
    )
    return Screen(Embed(say("Your data"), text), (row,))
