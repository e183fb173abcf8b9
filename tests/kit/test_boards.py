"""The panel, and the two boards that lie on it, agree with the rules and with each other."""

import math
from itertools import combinations, pairwise

import pytest
import shapely
from PIL import Image

from spinlight.rules import atlas, cards
from spinlight.rules.trail import tables
from spinlight.store import ledmap
from spinlight_kit import pictures
from spinlight_kit.drawing.shapes import Group, Text
from spinlight_kit.outputs import ROOT
from spinlight_kit.printed import (
    call_outs,
    geography,
    ornaments,
    panel,
    paper,
    rules_pictures,
    state_labels,
    states_board,
    states_keys,
    template,
    trail_board,
    trail_scenery,
    trail_spaces,
)
from spinlight_kit.printed.geography import land

NEIGHBORS = {tuple(sorted((code, other))) for code in atlas.CODES for other in atlas.neighbours(code)}


def place(code):
    """The state's call-out if it has one, and otherwise the state."""
    if box := call_outs.box_of(code):
        left, top, width, height = box
        return shapely.box(left, top, left + width, top + height)
    return land(code)


def test_a_hundred_pixels_light_every_state_and_every_space_once():
    assert len(panel.HOLES) == 100
    assert sorted(hole.state for hole in panel.HOLES if hole.state) == list(atlas.CODES)
    assert sorted(hole.space for hole in panel.HOLES if hole.space is not None) == list(range(tables.SPACE_COUNT))


def test_the_firmware_lights_the_hole_that_the_boards_show():
    leds = ledmap.kit()
    assert {code: panel.HOLES[pixel].at for code, pixel in leds.states.items()} == panel.STATES
    assert {space: panel.HOLES[pixel].at for space, pixel in leds.spaces.items()} == panel.SPACES


def test_no_hop_is_longer_than_the_wire():
    longest = max(math.dist(a.at, b.at) for a, b in pairwise(panel.HOLES))
    assert longest <= panel.LONGEST_HOP < panel.WIRE


def test_the_holes_leave_the_panel_strong_and_the_wire_never_crosses_itself():
    assert min(math.dist(a.at, b.at) for a, b in combinations(panel.HOLES, 2)) >= panel.CLOSEST_HOLES
    wire = shapely.LineString([hole.at for hole in panel.HOLES])
    assert wire.is_simple
    assert shapely.box(15, 15, panel.WIDTH - 15, panel.HEIGHT - 15).contains(wire)


def test_no_light_must_shine_through_a_glued_seam():
    columns, rows = paper.tiling(panel.WIDTH, panel.HEIGHT)
    for axis, length, count in ((0, panel.WIDTH, columns), (1, panel.HEIGHT, rows)):
        for seam in (length * step / count for step in range(1, count)):
            low, high = seam - panel.HOLE / 2, seam + paper.FLAP + panel.HOLE / 2
            assert [hole for hole in panel.HOLES if low < hole.at[axis] < high] == []


def test_each_light_lies_wholly_inside_its_state_or_call_out():
    assert panel.HOLE / 2 < ornaments.LAMP
    assert [
        code for code, at in panel.STATES.items() if not place(code).contains(shapely.Point(at).buffer(ornaments.LAMP))
    ] == []


def test_a_call_out_covers_no_other_state_and_its_line_ends_in_its_own():
    for a, b in combinations(atlas.CODES, 2):
        assert place(a).intersection(place(b)).area < 0.01, (a, b)
    for code, (_, line) in call_outs.TAGS.items():
        assert place(code).dwithin(shapely.Point(line[0]), 1.5), code
        assert land(code).contains(shapely.Point(line[-1])), code


def test_each_state_shows_its_name_capital_and_products_within_its_place():
    items = states_board.board().items
    for code in atlas.CODES:
        card, area = cards.card(code), place(code)
        here = [item for item in items if isinstance(item, Text | Group) and shapely.contains_xy(area, item.x, item.y)]
        words = " ".join(item.text for item in here if isinstance(item, Text))
        drawn = [item.name for item in here if isinstance(item, Group)]
        assert card.name in words and card.capital in words, code
        assert all(any(name.startswith(f"picture {product} ") for name in drawn) for product in card.products), code


def test_the_products_in_a_state_cover_neither_each_other_nor_its_light_nor_its_border():
    for code in (code for code in atlas.CODES if not call_outs.box_of(code)):
        squares = [ornaments.covered([item]) for item in state_labels.labels(code)[-3:]]
        assert all(land(code).contains(square) for square in squares), code
        light = shapely.Point(panel.STATES[code]).buffer(ornaments.LAMP)
        assert not any(a.intersects(b) for a, b in combinations([*squares, light], 2)), code


def test_each_capitals_star_is_in_its_state_and_on_the_right_side_of_it():
    stars = [(item.x, item.y) for item in states_board.board().items[-50:]]
    for code, star in zip(atlas.CODES, stars, strict=True):
        under_its_light = math.dist(geography.capital(code), panel.STATES[code]) < ornaments.LAMP + 1
        assert math.dist(star, geography.capital(code)) < (ornaments.LAMP + 1 if under_its_light else 0.01), code
    assert [code for code in atlas.CODES if not land(code).dwithin(shapely.Point(geography.capital(code)), 0.7)] == []
    # Carson City is by Lake Tahoe, Trenton on the Delaware River, and Cheyenne just north of Colorado.
    for code, next_door in (("NV", "CA"), ("NJ", "PA"), ("WY", "CO")):
        assert land(next_door).dwithin(shapely.Point(geography.capital(code)), 2.5)


def test_the_product_key_is_in_nine_points_or_more():
    assert min(item.size for item in states_keys.products() if isinstance(item, Text)) >= 9 * 25.4 / 72


def test_every_product_has_a_picture_and_an_unknown_one_is_named():
    assert {product for code in atlas.CODES for product in cards.card(code).products} <= set(pictures.names())
    with pytest.raises(ValueError, match="no picture of 'kazoos'"):
        pictures.picture("kazoos", 0, 0, 10)


def test_c1_the_drawn_borders_and_sea_routes_are_the_rules_neighbors():
    shared = {(a, b): land(a).boundary.intersection(land(b).boundary).length for a, b in combinations(atlas.CODES, 2)}
    drawn = {pair for pair, length in shared.items() if length > 0.3}
    assert drawn | set(states_board.SEA_ROUTES) == NEIGHBORS
    assert all(geography.color(a) != geography.color(b) for a, b in drawn)
    # A border too short to see is spelled out in a call-out.
    assert [pair for pair in drawn if shared[pair] < 5 and not any(map(call_outs.box_of, pair))] == []


def test_c1_a_sea_route_runs_from_one_of_its_states_to_the_other():
    for pair, route in states_board.SEA_ROUTES.items():
        assert all(
            place(code).dwithin(shapely.Point(end), 1) for code, end in zip(pair, (route[0], route[-1]), strict=True)
        )


def test_c1_states_that_only_seem_to_touch_have_a_sign_between_them():
    seeming = {(a, b) for a, b in combinations(atlas.CODES, 2) if land(a).dwithin(land(b), 2.5)} - NEIGHBORS
    unexplained = {pair for pair in seeming if not any(map(call_outs.box_of, pair))}  # a call-out lists neighbors
    assert unexplained <= set(geography.NOT_NEIGHBORS)
    assert set(geography.NOT_NEIGHBORS) == {("AZ", "CO"), ("NM", "UT"), ("IL", "MI"), ("MI", "MN"), ("NY", "RI")}
    for (a, b), way in geography.NOT_NEIGHBORS.items():
        assert b not in atlas.neighbours(a)
        assert land(a).dwithin(shapely.Point(way[0]), 0.7) and land(b).dwithin(shapely.Point(way[-1]), 0.7), (a, b)


def test_t8_every_space_is_drawn_round_its_light_with_its_number_and_name():
    items = trail_board.board().items
    texts = [item for item in items if isinstance(item, Text)]
    lamps = [(item.x, item.y) for item in items if isinstance(item, Group) and item.name.startswith("lamp")]
    assert sorted(lamps) == sorted(panel.SPACES.values())
    for space, at in panel.SPACES.items():
        assert [text.text for text in texts if math.dist((text.x, text.y), at) < 9.5 and text.text.isdigit()] == [
            str(space)
        ]
    for space in tables.ours().spaces:
        near = " ".join(text.text for text in texts if math.dist((text.x, text.y), panel.SPACES[space]) < 60)
        assert trail_spaces.space_name(tables.ours(), space) in near, space


@pytest.mark.parametrize("name", ["trail", "matrix-trail"])
def test_the_trail_boards_words_hold_for_a_gentle_game_too(name):
    with Image.open(ROOT / f"host_sim/spinlight_host/web/art/{name}.png") as board:
        words = " ".join(board.info["Description"].lower().split())
    assert "hard stretch" in words
    assert [word for word in ("grave", "die", "lose", "dead") if word in words] == []


def test_t11_the_road_joins_the_spaces_in_order_and_no_two_spaces_touch():
    legs, kinds = trail_spaces.legs(), tables.ours().kinds
    assert {space for leg in legs for space in leg} == set(panel.SPACES)
    assert max(math.dist(panel.SPACES[a], panel.SPACES[b]) for leg in legs for a, b in pairwise(leg)) < 50
    assert shapely.MultiLineString([[panel.SPACES[space] for space in leg] for leg in legs]).is_simple
    for a, b in combinations(panel.SPACES, 2):
        reach = trail_spaces.radius(kinds[a]) + trail_spaces.radius(kinds[b])
        assert math.dist(panel.SPACES[a], panel.SPACES[b]) > reach + 4, (a, b)


def test_the_trail_leads_west_and_water_runs_under_just_the_rivers_and_the_raft():
    assert panel.SPACES[0][0] > 0.9 * panel.WIDTH and panel.SPACES[tables.FINISH][0] < 0.1 * panel.WIDTH
    courses = shapely.MultiLineString([course for course, _ in trail_scenery.RIVERS.values()])
    wet = {space for space, at in panel.SPACES.items() if courses.dwithin(shapely.Point(at), 10)}
    assert wet == {space for space, (kind, _) in tables.ours().spaces.items() if kind in ("river", "raft")}


def test_the_quiz_board_has_the_same_lights_and_gives_no_answer_away():
    items = states_board.quiz_board().items
    lamps = [(item.x, item.y) for item in items if isinstance(item, Group) and item.name.startswith("lamp")]
    assert lamps == list(panel.STATES.values())
    words = " ".join(item.text for item in items if isinstance(item, Text))
    assert [card for card in map(cards.card, atlas.CODES) if card.name in words or card.capital in words] == []


def test_juniors_example_is_a_move_that_the_rules_allow():
    route = list(rules_pictures.ROUTE)
    assert [atlas.distance(code, route[-1]) for code in route] == [3, 2, 1, 0]
    assert all(b in atlas.neighbours(a) for a, b in pairwise(route))
    assert all(land(code).contains(shapely.Point(at)) for code, at in rules_pictures.ROUTE.items())


def test_a_hole_made_from_the_back_comes_out_under_its_light():
    crosses = [
        (item.x, item.y) for item in template.template().items if isinstance(item, Group) and item.name == "hole"
    ]
    assert [(panel.WIDTH - x, y) for x, y in crosses] == [hole.at for hole in panel.HOLES]
    assert min(math.dist(template.TRIAL_HOLE, cross) for cross in crosses) > 30
