from types import SimpleNamespace

import discord
import pytest

from bot import portal
from tests.loopback.api import APPLICATION


def application(**changes):
    return discord.AppInfo(SimpleNamespace(create_user=dict), APPLICATION | changes)


WITHOUT_BOT = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"interactions_endpoint_url": "https://example.com"}, "empty Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "turn off Requires OAuth2 Code Grant"),
        ({"bot_public": False}, "turn on Public Bot"),
        ({"privacy_policy_url": None}, "fill in Privacy Policy URL"),
        ({"integration_types_config": {"1": {}}}, "tick Guild Install"),
        ({"integration_types_config": {"0": {}}}, "tick User Install"),
        ({"integration_types_config": {}}, "tick User Install"),
        ({"integration_types_config": {"0": WITHOUT_BOT, "1": WITHOUT_BOT}}, "the bot scope"),
    ],
)
def test_a_setting_that_gets_in_the_way_is_named_alone(change, remedy):
    [problem] = portal.problems(application(**change))
    assert remedy in problem
