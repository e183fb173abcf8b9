"""What the page is told of the lights."""

from building.builders import FullBuilder
from spinlight_host.web import view
from spinlight_host.web.lights import Lights


def test_in_the_set_up_every_lit_pixel_shows_on_the_side_that_is_up():
    lights, sides, through = Lights(), set(), set()
    with FullBuilder() as builder:
        table, settle = builder.table, builder.table.settle

        def settle_and_look():
            settle()
            seen, side = lights.view(table), view.table_state(table)["board"]
            places = table.places.spaces if side == "trail" else table.places.states
            own = {pixel for pixels in places.values() for pixel in pixels}
            lit = {pixel for pixel, color in enumerate(builder.string()) if any(color)}
            assert len(seen["through"].keys() | seen[side].keys()) >= len(lit) >= len(seen[side]) == len(lit & own)
            sides.add(side)
            through.update(seen["through"] if side == "map" else ())

        table.settle = settle_and_look
        builder.set_up()
    assert sides == {"map", "trail"} and "61" in through
