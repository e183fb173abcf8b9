"""What Wagon Trail shows on the board and on the ring."""

import itertools

import pytest

from family import DARK, happened, hue, pick, seat_color, tap, words
from spinlight.show import dial
from trail.rules_setup import OURS
from trail.table_setup import arrange, at_turn, set_out

SCENERY = {space for space, (kind, _) in OURS.spaces.items() if kind not in ("start", "landmark")}


def hues(colors):
    return {hue(color) for color in colors if color != DARK}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["string", "matrix"])
def test_at_every_turn_the_lights_are_the_wagons_above_the_scenery(table, kind):
    set_out(table, players=3, seed=6, speed="fast", map=kind)
    turns = warnings = 0
    while (game := table.game).phase != "over":
        if at_turn(table):
            turns += 1
            seen = table.seen("trail", 2100)
            wagons = {seat: wagon.at for seat, wagon in enumerate(game.wagons) if wagon.status != "out"}
            warned = {game.wagon.next_food_tile()} if "Need" in table.screen() else set()
            assert set(seen) == SCENERY | set(game.hunted) | set(wagons.values())
            scenery = max(max(color) for at in set(seen) - set(wagons.values()) - warned for color in seen[at])
            for seat, at in wagons.items():
                assert seat_color(seat) in hues(seen[at])
                assert at in warned or min(max(color) for color in seen[at]) >= 2 * scenery
            if game.wagon.could_starve():
                warnings += 1
                assert "too low!" in table.screen()
                assert DARK in seen[warned.pop()]
        if table.prompt == "choice" and at_turn(table) and game.player == 0:
            pick(table, "Travel")  # This one never hunts until it must.
        else:
            tap(table)
    assert turns > 50
    assert warnings
    assert game.hunted


def test_each_kind_of_place_has_its_own_colour(table):
    set_out(table, brightness=100)
    table.game.hunted.append(5)
    arrange(table)
    table.wait(100)
    lit = table.lit("trail")

    assert len({lit[space] for space in (4, 12, 52, 11, 18, 14, 22, 5)}) == 8


@pytest.mark.parametrize("tile", OURS.food_tiles)
def test_a_wagon_short_of_food_is_warned_while_it_can_still_hunt(table, tile):
    set_out(table)
    at = max(space for space in range(tile - 6) if OURS.is_huntable(space))
    arrange(table, cards={"food": OURS.meal_cards - 1}, at=at)
    assert f"Food 150 lb: low Need 200 in {tile - at} spaces" in words(table)
    assert len(table.seen("trail")[tile]) > 4

    arrange(table, at=tile - 1)
    assert "Food 150 lb: too low! Need 200 in 1 space " in words(table)
    assert DARK in table.seen("trail")[tile]

    arrange(table, cards={"food": OURS.meal_cards})
    assert "low" not in words(table)
    assert len(table.seen("trail")[tile]) == 1


def test_the_die_stops_on_its_face_and_the_wagon_drives_space_by_space(table):
    set_out(table, seed=2)
    arrange(table, cards={"food": 8}, at=20)
    faces, spaces = [], []
    table.press("spin")
    while not table.prompt:
        table.wait(40)
        faces += [pixel for pixel, color in table.lit("ring").items() if hue(color) == "white"]
        red = {space: max(color) for space, color in table.lit("trail").items() if hue(color) == "red"}
        spaces += [space for space in red if red[space] > red[54]]  # a hard stretch

    assert faces[0] == dial.DIE[happened(table, "roll")[0]["value"] - 1]
    assert list(dict.fromkeys(spaces))[:7] == [20, *happened(table, "move")[0]["path"]]


def performance(table, picture):
    """Has a page with this picture shown. Returns the ring's frames meanwhile, with their times, and the pitches."""
    frames, heard = [], len(table.parts.tones)
    scene = table.pico.modules["spinlight.scenes.trail"].Scene
    question = scene.question

    def with_a_page(self):
        scene.question = question
        self.notes["pages"] = [[0, picture, "Look!"]]
        return question(self)

    scene.question = with_a_page
    tap(table, "back")
    table.press("back")
    while not table.prompt:
        frames.append((table.ms, table.lit("ring")))
        table.wait(10)
    tap(table)
    return frames, tuple(hz for _, hz in table.parts.tones[heard:])


PLAYS = ("river", "splash", "buffalo", "snow", "valley")


def test_the_great_moments_each_have_their_own_light_and_sound(table):
    set_out(table)
    shown = [performance(table, picture) for picture in PLAYS]
    pictures = [frozenset(str(ring) for _, ring in frames) for frames, _ in shown]

    assert all(len(frames) >= 8 for frames in pictures)
    assert len(set(pictures)) == len({tune for _, tune in shown}) == len(PLAYS)


@pytest.mark.parametrize("picture", PLAYS)
def test_no_play_flashes_more_than_three_times_a_second_even_when_fast(table, picture):
    set_out(table, speed="fast", brightness=100)
    frames, _ = performance(table, picture)
    for pixel in range(dial.PIXELS):
        levels = [(ms, sum(ring.get(pixel, DARK))) for ms, ring in frames]
        steps = [(ms, now - was) for (_, was), (ms, now) in itertools.pairwise(levels) if abs(now - was) > 25]
        flashes = [ms for (_, rise), (ms, fall) in itertools.pairwise(steps) if rise > 0 > fall]
        assert all(later - ms > 1000 for ms, later in zip(flashes, flashes[3:], strict=False))


@pytest.mark.parametrize("picture", PLAYS)
def test_in_calm_mode_a_play_holds_still(table, picture):
    set_out(table, calm=True)
    frames, _ = performance(table, picture)

    assert len({str(ring) for _, ring in frames[5:100]}) == 1
