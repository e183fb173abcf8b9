"""trail.toml: ours is made from it, and each slip in it is named with its line and a mend."""

import json
import re
from pathlib import Path

import pytest

from spinlight_host.cli import main
from spinlight_host.screen_art import PICTURES
from spinlight_host.user_files import trail
from spinlight_host.user_files.trail.__main__ import generated
from spinlight_host.user_files.trail.effects import PHRASES, steps
from trail.records import checksum
from trail.trail_files import TEMPLATE, edited, happening, sound

ROOT = Path(__file__).parents[2]
BARE = re.sub(r"(?m)^(4|8|[1-4]\d|51) = .*|^ability.*", "", TEMPLATE[: TEMPLATE.index("[happenings.")])


def test_the_firmware_has_what_our_file_gives():
    for path, content in generated().items():
        assert path.read_bytes() == content, "run: python -m spinlight_host.user_files.trail"


def test_ours_and_an_unchanged_copy_play_as_the_release_did():
    released = Path(__file__).with_name("released_games.txt").read_text().split()
    copy = json.loads(sound(TEMPLATE).file().splitlines()[-1])

    assert [checksum(seed) for seed in range(60)] == released
    assert [checksum(seed, trail=copy) for seed in range(60)] == released


def test_the_comments_list_every_effect_ability_and_picture():
    comments = "\n".join(line for line in TEMPLATE.splitlines() if line.startswith("#"))
    shown = re.findall('"([^"]+)"', comments[comments.index("#   effect ") :])

    assert set(PHRASES) <= set(shown)
    assert {step[0] for phrase in shown for step in steps(phrase)} >= {"gain", "lose", "money", "on", "back"}
    assert all(f'"{ability.phrase}"' in comments for key, ability in trail.ABILITIES.items() if key)
    assert set(PICTURES) <= set(re.findall(r"\w+", comments))


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ("price = 20", "prise = 20", "Did you mean price?"),
        ("price = 20", 'price = "20"', "with no quotes"),
        ("price = 20", "price = $20", "with no $"),
        ("price = 20", "price = 1,000", "like 1000"),
        ("price = 20", "price = 0", "from 1 to 200"),
        ("price = 20", "price = true", "from 1 to 200"),
        ("price = 20", "price = nan", "from 1 to 200"),
        ("price = 20", "price = 200", "Nobody could pay"),
        ("kit = 10", "kit = 11", "Raise the limit"),
        ("meal = 200", "meal = 4", "in steps of 50"),
        ("hunt = [0, 100,", "hunt = [100,", "six numbers"),
        ("guide = 3", "guide = 6", "No wagon can carry"),
        ("[supplies.food]", "[supplies.fod]", "Did you mean food?"),
        ("[happenings.cholera]", "[happenings.dysentery]", "here twice"),
        ("[happenings.cholera]", "[happenings.bad cold]", "has no spaces"),
        ("[happenings.cholera]", "[happenings.winter]", "such as big_winter"),
        ("[happenings.cholera]", "[happening.cholera]", "Did you mean happenings?"),
        ("[professions.banker]", "[professions.candlestick_maker]", "up to 14"),
        ('"Wagon Trail"', "“Wagon Trail”", "curly"),
        ('"Wagon Trail"', '"Wagon Trail', "closing"),
        ('"Wagon Trail"', '"The Very Long Winter Trail"', "one row of 16"),
        ("format = 1", "format = 2", "newer Spinlight"),
        ('ability = "mends"', 'ability = "mend"', "Did you mean mends?"),
        ('ability = "mends"', 'ability = "flies"', "It can be"),
        ("multiplier = 1.03", "multiplier = 103", "0.1 to 9.99"),
        ('14 = "medicine"', '14 = "medecine"', "Did you mean medicine?"),
        ('14 = "medicine"', '14 = "volcano"', "It can be"),
        ('14 = "medicine"', '14 = "fort"', "lacks name"),
        ('14 = "medicine"', '99 = "medicine"', "0 to 68"),
        ('14 = "medicine"', '67 = "medicine"', "the raft's"),
        ('14 = "medicine"', '57 = "food"', "before the fork"),
        ('14 = "medicine"', '14 = { kind = "fork", name = "Y" }', "only be at 52 and 56"),
        ('14 = "medicine"', '14 = { kind = "baby", crossing = "ferry" }', "Only a river"),
        ('kind = "finish"', 'kind = "fort"', "keeps its shape"),
        ('effect = "lose 6 oxen"', 'effect = "lose 6 horses"', "no supply called horses"),
        ('effect = "lose 6 oxen"', 'effect = "skip a turn"', '"miss a turn"?'),
        ('effect = "lose 6 oxen"', 'effect = "lose 1 food"', "in steps of 50"),
        ('effect = "lose 6 oxen"', 'effect = "lose 0 oxen"', "from 1 to 20"),
        ('effect = "lose 6 oxen"', 'effect = "lose 1 ox and miss a turn"', "in brackets"),
        ('effect = "lose 6 oxen"', 'effect = ["move on 2", "cold"]', "put it last"),
        ('effect = "lose 6 oxen"', 'effect = ["half speed", "half speed"]', "would do nothing"),
        ('effect = "lose 6 oxen"', 'effect = ["break a wheel", "move on 2"]', "may be stuck"),
        ('say = "A thief!"', 'ill = "is scared"', "never shown"),
        ('picture = "thief"', 'picture = "theif"', "Did you mean thief?"),
        ("A thief creeps in by night!", "A thief creeps in. " * 6, "no room from"),
        ("A thief creeps in by night!", "Supercalifragilistic!", "wider than the screen"),
        ("A thief creeps in by night!", "A thief \U0001f600", "can't show"),
        ("roll.1-4 =", "roll.1-3 =", "A roll of 4 has no line"),
        ("roll.1-4 =", "roll.1-5 =", "A roll of 5 has two lines"),
        ("roll.1-4 =", "roll.0-4 =", "A die has no 0-4"),
    ],
)
def test_one_slip_is_one_problem_with_its_line_and_a_mend(old, new, mend):
    [(line, problem)] = trail.read(edited(old, new).encode()).problems

    assert mend in problem
    assert line == TEMPLATE[: TEMPLATE.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("source", "mend"),
    [
        (edited("toll = 20", ""), "[fares] lacks toll"),
        (edited(more=happening()), "lacks effect"),
        (re.sub(r"\[professions.(banker|doctor|merchant)\][^[]*", "", TEMPLATE), "6 to 12 professions"),
        (re.sub(r'effect = "break a.*', 'effect = "nothing"', TEMPLATE), "no happening breaks a part"),
        (re.sub(r"copies = \d", "copies = 0", TEMPLATE), "copies above 0"),
        (re.sub(r"copies = \d", "copies = 20", TEMPLATE), "has room for"),
        (edited("sooner = 0", "sooner = 28", "lasts = 12", "lasts = 3"), "could finish: snow closes the trail"),
        (BARE + happening('effect = "lose 20 oxen"'), "test puts them out"),
        (BARE + happening('effect = "move back 6"'), "can't be finished"),
        (
            edited("sooner = 0", "sooner = -50", '"mends"\nm', '"keeps warm"\nm').replace(
                't = "cold"', 't = "a person falls ill"'
            ),
            "comes too late",
        ),
        ("#" * 70_000, "over 64 KB"),
        ("a = " + "[" * 5000, "can't be read"),
        ("", "lacks title"),
    ],
    ids=range(13),
)
def test_a_slip_of_the_whole_trail_is_named(source, mend):
    problems = " ".join(problem for _, problem in trail.read(source).problems)

    assert mend in problems


@pytest.mark.parametrize(
    "data",
    [
        TEMPLATE.replace("\n", "\r\n").encode("utf-8-sig"),
        TEMPLATE.replace("\n", "\r").encode(),
        TEMPLATE.encode("utf-16"),
        edited("[supplies.food]", "[Supplies.Food]", "sells_for", "Sells-For", "price = 20", "PRICE = 20.0").encode(),
        edited('= "lose 6 oxen"', '= " Lose 6  oxen."', '= "gain 50 lb food"', '= "gain 50 pounds of food"').encode(),
        edited("wagon's", "wagon\u2019s", '18 = "hard stretch"', '18 = "Hard_Stretch"').encode("cp1252"),
        edited("format = 1", "format\xa0=\xa01", 'ability = "mends"', 'ability = "Mends."').encode(),
    ],
    ids=range(7),
)
def test_a_file_as_people_save_and_type_it_is_the_same_trail(data):
    assert sound(data).file() == sound(TEMPLATE).file()


def test_the_first_format_still_opens():
    reading = trail.load(ROOT / "tests/fixtures/trail")

    assert reading.title == "Winter Trail"
    assert reading.words["blizzard 6"] == ["", "The wagon slides along like a sled!", "Whee!"]


def test_check_passes_the_example_and_gives_the_line_of_a_slip(tmp_path, capsys):
    assert main(["check", str(ROOT / "examples/winter")]) == 0
    assert "Winter Trail" in capsys.readouterr().out
    (tmp_path / "snowy").mkdir()
    (tmp_path / "snowy/trail.toml").write_text(edited("title =", "titel ="))

    assert main(["check", str(tmp_path / "snowy")]) == 1
    assert re.search("trail.toml, line 8: .*Did you mean title", capsys.readouterr().err)
