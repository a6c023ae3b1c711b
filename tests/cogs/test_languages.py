import pytest
from discord import AppCommandType

from bot.ui.language import CATALOGUES, catalogue_for

USER_MENU = AppCommandType.user.value


@pytest.fixture
def commands(club):
    """As they were registered with Discord."""
    return next(call.json for call in club.env.http_requests if call.method == "PUT")


def parts(parents):
    """Commands, with their subcommands and options."""
    for each in parents:
        yield each
        yield from parts(each.get("options", ()))


def size(part):
    """Discord counts each field in its longest language."""
    longest = (
        max(map(len, [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]))
        for field in ("name", "description", "value")
    )
    return sum(longest) + sum(map(size, part.get("options", []) + part.get("choices", [])))


async def test_the_board_speaks_a_communitys_language_and_private_replies_the_readers(club):
    club.bot.get_guild(club.guild.id).features = ["COMMUNITY"]
    club.overrides = {"locale": "fr", "guild_locale": "de"}
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert invitation.buttons[:2] == ["Annehmen", "Ablehnen"]
    assert (await club.press(club.cy, invitation, "Annehmen")).text.startswith("Ce défi")
    board = await club.press(club.bea, invitation, "Annehmen")
    assert board.title == "Runde 1"
    assert (await club.press(club.ada, board, "Aufgeben")).buttons == ["Oui, abandonner", "Annuler"]


async def test_each_hand_keeps_its_readers_language_when_the_other_player_moves(club):
    board = await club.begin(mode="open")
    club.overrides = {"locale": "ru"}
    adas = await club.press(club.ada, board, "Pick a card")
    await club.choose(club.ada, adas, "K")
    club.overrides = {"locale": "pt-BR"}
    beas = await club.press(club.bea, board, "Pick a card")
    await club.choose(club.bea, beas, "5")
    assert "Раунд 2" in club.now(adas).text
    assert "Rodada 2" in club.now(beas).text
    assert "takes both" in club.now(board).text


async def test_both_spanishes_share_a_catalogue_and_other_languages_get_english(club):
    for locale, title in {"es-ES": "Tus datos", "es-419": "Tus datos", "ja": "Your data"}.items():
        club.overrides = {"locale": locale}
        assert (await club.slash(club.ada, "war privacy")).title == title


async def test_descriptions_and_choices_are_localised_and_names_are_not(commands):
    for part in parts(each for each in commands if each["type"] != USER_MENU):
        assert not part.get("name_localizations")
        choices = (each["name_localizations"] for each in part.get("choices", ()))
        for translations in (part["description_localizations"], *choices):
            assert set(map(catalogue_for, translations)) == set(CATALOGUES.values())
        assert part["description"] not in part["description_localizations"].values()
    mode = next(each for each in parts(commands) if each["name"] == "mode")
    assert mode["choices"][1]["name_localizations"]["es-419"] == "Guerra abierta"


async def test_the_user_menu_is_localised_since_its_name_is_all_that_it_shows(commands):
    (menu,) = (each for each in commands if each["type"] == USER_MENU)
    assert set(map(catalogue_for, menu["name_localizations"])) == set(CATALOGUES.values())
    assert menu["name_localizations"]["fr"] == "Défier à la Bataille"


async def test_a_command_fits_discords_limit_in_its_longest_languages(commands):
    assert max(map(size, commands)) <= 8000
