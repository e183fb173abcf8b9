from itertools import combinations

import numpy
import pytest
from colorspacious import cspace_convert, machado_et_al_2009_matrix

from spinlight.show import palette

EYES = {"ordinary": numpy.eye(3)} | {
    kind: machado_et_al_2009_matrix(kind + "omaly", 100) for kind in ("protan", "deuteran", "tritan")
}
DISTINCT = 10  # in CAM02-UCS, where about 1 is the least difference that can be seen


def closest_pair(breadboard, colors, eye, brightness, lightness=1):
    """Judged from the bytes on the wire, by an eye that has got used to the string's white."""
    strings = breadboard.strings(brightness=brightness, color_order="RGB")
    for pixel, color in enumerate([palette.WHITE, *colors]):
        strings.map.add(pixel, color)
    white, *light = numpy.frombuffer(strings.show()[0], numpy.uint8).reshape(-1, 3)[: len(colors) + 1]
    seen = numpy.clip(numpy.array(light) / white @ EYES[eye].T, 0, None)
    places = cspace_convert(seen, "sRGB1-linear", "CAM02-UCS") * (lightness, 1, 1)
    return min(numpy.linalg.norm(a - b) for a, b in combinations(places, 2))


@pytest.mark.parametrize("brightness", [40, 10, 5, 2])
@pytest.mark.parametrize("eye", EYES)
def test_six_players_and_white_stay_distinct(breadboard, eye, brightness):
    colors = [palette.color(name) for name in [*palette.player_colors([], 6), "white"]]
    assert closest_pair(breadboard, colors, eye, brightness) > DISTINCT


@pytest.mark.parametrize("eye", EYES)
def test_red_green_and_blue_differ_by_more_than_lightness_which_a_pulse_changes(breadboard, eye):
    colors = [palette.RED, palette.GREEN, palette.BLUE]
    assert closest_pair(breadboard, colors, eye, 40, lightness=0) > DISTINCT


def test_the_check_sees_that_pure_green_and_yellow_are_confused(breadboard):
    assert closest_pair(breadboard, [0x00FF00, 0xFFFF00], "protan", 40) < DISTINCT


def test_every_truck_colour_is_distinct_to_an_ordinary_eye(breadboard):
    assert closest_pair(breadboard, [palette.color(name) for name in palette.COLOR_NAMES], "ordinary", 40) > DISTINCT


def test_seats_without_a_chosen_colour_get_the_defaults_that_are_left():
    assert palette.player_colors(["blue", "orange"], 4) == ["blue", "orange", "red", "yellow"]
    assert palette.player_colors(["pink", "pink", "white"], 2) == ["pink", "white"]


def test_the_settings_offer_every_colour_and_each_name_fits_the_screen():
    assert max(map(len, palette.COLOR_NAMES)) <= 6


def test_an_unknown_colour_is_named():
    with pytest.raises(ValueError, match="mauve"):
        palette.color("mauve")
