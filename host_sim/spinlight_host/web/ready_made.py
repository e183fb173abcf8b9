"""The browser table is ready-made: its lights are as its settings describe them, so there is nothing to set up."""

from spinlight.store.settings_file import READY_MADE
from spinlight_host.sim import assembly
from spinlight_host.sim.flash import Flash
from spinlight_host.table import Table
from spinlight_host.user_files import SETTINGS
from spinlight_host.user_files.typed_files import read_settings


def mark(flash: Flash) -> None:
    """The firmware's menu then leaves out the set-up and the self-test."""
    if READY_MADE not in flash:
        flash[READY_MADE] = b""


def color_orders(flash: Flash) -> dict[str, str]:
    """The switches that make the simulated lights show true colours under these settings."""
    values = read_settings(flash.get(SETTINGS, b"")).values
    return {"map_order": values["color_order"], "ring_order": values["ring_color_order"] or values["color_order"]}


def fit_map(table: Table) -> None:
    """Whichever map is answered in the set-up is the one on the table, unless a switch has fixed another."""
    answered, hardware = getattr(table.pico.modules.get("spinlight.watch"), "answered_map", ""), table.parts.hardware
    if answered and answered != table.places.values["map"] and not hardware.map:
        table.places = assembly.places(table.flash, table.led_order, hardware.changed(map=answered))
        table.parts.map.count = table.places.count
