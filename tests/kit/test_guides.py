"""A parent follows the first spin and then the matrix's set-up sheet, on a new Pico with one button and no screen."""

import re

import pytest

from building.builders import MiniBuilder, red_with_green
from family import happened, tap, tap_until
from spinlight.store import matrix
from spinlight_host.device.download import PINNED, SITE
from spinlight_kit.electronics import baskets, circuit, first_spin, shopping
from spinlight_kit.outputs import ROOT
from spinlight_kit.printed import setup_steps

GUIDE = (ROOT / "hardware/guide/first-spin.md").read_text(encoding="utf-8")


def test_the_five_wires_are_on_the_pins_that_the_firmware_and_the_guide_name():
    assert [circuit.PICO_PINS[lead.pin - 1] for lead in first_spin.LEADS] == ["VSYS", "GND", "GP3", "GND", "GP10"]
    assert f"![{first_spin.caption()}]" in GUIDE


def test_the_guide_links_the_micropython_that_the_installer_pins():
    assert re.findall(r"https://micropython\S+uf2", GUIDE) == [SITE + name for name, _ in PINNED.values()]


def test_the_prices_in_the_guide_and_the_readme_are_the_parts_lists():
    assert f"about ${shopping.headline('first-spin')}." in GUIDE
    prices = re.findall(r"\| \$(\d+), and (.*?) \|", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert prices == [(str(shopping.headline(name)), shopping.BUILDS[name].time) for name in ("first-spin", "matrix")]


def test_every_picture_of_a_part_is_in_a_shopping_list():
    assert {row.picture for rows in baskets.BASKETS.values() for row in rows} == set(baskets.PICTURES)


def test_the_first_spin_and_then_the_die_on_a_ring_that_lies_any_way():
    with MiniBuilder(map="none", turned=5, anticlockwise=True, ring_order="RGB") as parent:
        table = parent.table
        table.start()
        tap(table)
        assert happened(table, "spin")
        assert table.parts.peak_milliamps <= 56

        parent.enter()
        parent.which(2)
        parent.ring()
        parent.which(0)
        tap(table)
        table.press("spin", ms=4000)
        table.settle()
        parent.pick("new")
        parent.pick("die")
        assert tap_until(table, lambda: table.prompt == "spin") <= 2
        table.power_cycle()
        assert (table.game.name, table.prompt) == ("die", "spin")


def follow_the_sheet(parent, again):
    """Does each row in the printed order. Once it is answered, the ring must have looked as the row pictures it."""
    table = parent.table

    def lit_under(code):
        cells = {table.places.grid[pixel] for pixel, color in enumerate(parent.string()) if any(color)}
        return cells and cells <= set(matrix.cells(matrix.STATES)[code])

    right = {
        "Which map?": lambda: len(parent.dial()) == 1,
        "The ring's colors": lambda: red_with_green(table.parts.ring.colors(), 16),
        "The ring's top": lambda: parent.white_on_dial() == 0,
        "The ring's direction": lambda: parent.white_on_dial() > 0,
        "The map's colors": lambda: red_with_green(parent.string(), 24),
        "Alaska": lambda: lit_under("AK"),
        "Texas": lambda: lit_under("TX"),
        "The speaker": lambda: len(parent.dial()) == 2,
        "Not the first time: the power": lambda: len(parent.dial()) == 2,
        "Not the first time: the dimmest light": lambda: any(blue for _, _, blue in parent.string()),
        "All set!": lambda: len(parent.dial()) == 16,
    }
    parent.enter()
    for pictured, heading, _ in setup_steps.MATRIX[1:]:
        if again or "first time" not in heading:
            if again and "power" not in heading:
                assert set(parent.dial()) == set(pictured), heading
            parent.until(right[heading])
        if heading == "The speaker":
            assert table.listen()[-1].startswith("Hello")
            tap(table)


@pytest.mark.parametrize(
    "parts",
    [
        {"matrix": ("top_left", "rows")},
        {"matrix": ("bottom_right", "columns"), "turned": 5, "anticlockwise": True, "map_order": "RGB"},
    ],
    ids=["as drawn", "turned round"],
)
def test_the_sheet_leads_from_a_new_pico_to_junior_and_then_to_a_charger(parts):
    with MiniBuilder(**parts) as parent:
        table = parent.table
        follow_the_sheet(parent, again=False)
        parent.pick("junior")
        tap_until(table, lambda: table.game and table.lit("map"), 8)
        assert table.game.name == "junior" and set(table.lit("map")) <= set(table.game.at)
        assert table.parts.peak_milliamps <= 400
        follow_the_sheet(parent, again=True)
        assert "max_milliamps = 800" in table.flash["settings.txt"].decode()
