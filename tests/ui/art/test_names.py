import pytest

from bot.ui.art.names import printable, write_name
from bot.ui.art.palette import INK


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Nguyễn", "Nguyễn"),
        ("Δημήτρης", "Δημήτρης"),
        ("🔥 José 🔥", "José"),
        ("\N{MATHEMATICAL BOLD SCRIPT CAPITAL A}da", "Ada"),
        ("Ada\n\u202eB", "AdaB"),
        ("Ada 山田", ""),
        ("🔥", ""),
    ],
)
def test_what_is_printed_of_a_name(name, printed):
    assert printable(name) == printed


def test_a_long_name_stays_in_its_room():
    assert 90 < write_name("W" * 32, INK, 28, 120).width <= 120
