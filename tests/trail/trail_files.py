"""Making trails for a test: by editing ours, and by chance."""

import json
import re
from random import Random

from spinlight.rules.trail.tables import ITEMS
from spinlight_host.screen_art import PICTURES
from spinlight_host.user_files import trail
from spinlight_host.user_files.trail.effects import MOST, PHRASES, UNITS

TEMPLATE = trail.TEMPLATE.read_text(encoding="utf-8")
_WORDS = [
    "a",
    "ox",
    "snow",
    "wagon's",
    "{0}",
    "{}",
    "100%",
    "<b>",
    "über",
    '"quoted"',
    "back\\slash",
    "sixteenletterss!",
]


def edited(*pairs, more=""):
    """Our trail with the first of each old text replaced by a new one, and with `more` at its end."""
    source = TEMPLATE
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new, 1)
    return source + more


def happening(*lines, name="test"):
    return "\n".join(["", f"[happenings.{name}]", "copies = 1", 'words = "Look!"', *lines, ""])


def sound(source):
    reading = trail.read(source)
    assert reading.problems == []
    return reading


def generated(seed):
    """Any trail at all, with its numbers and the lengths of its words often at their limits."""
    dice = Random(seed)

    def number(least, most, step=1):
        return dice.choice([least, most, dice.randrange(least, most + 1, step)])

    def name(longest):
        return dice.choice(["Elk", "W" * longest, ("Big " * 5)[: longest - 1] + "g"])

    def words(most):
        return json.dumps(" ".join(dice.choices(_WORDS, k=dice.randint(1, most))))

    def phrase(last):
        item = dice.choice(ITEMS)
        unit, verb = UNITS.get(item, 1), dice.choice(["gain", "lose"])
        anywhere = [
            text for text in PHRASES if text not in ("heal anyone", "back to the last stop") and "break" not in text
        ]
        counted = [f"{verb} {number(unit, MOST[item], unit)} {item}", f"{verb} ${number(1, 200)}"]
        ending = [f"move on {number(1, 6)}", f"move back {number(1, 6)}", "miss 3 turns", *PHRASES]
        return dice.choice(dice.choice([anywhere, counted, ending if last else counted]))

    def effect():
        return json.dumps([phrase(False)] * (dice.random() < 0.3) + [phrase(True)])

    lines = [f'title = "{name(16)}"', "[journey]", f"meal = {number(50, 950, 50)}", f"trades = {number(0, 9)}"]
    lines += [f"hunt = {[number(0, 950, 50) for _ in range(5)] + [200]}"]
    lines += ["[fares]", f"ferry = {number(0, 99)}", f"guide = {number(0, 1)}", f"toll = {number(1, 200)}"]
    lines += ["[winter]", f"sooner = {number(-50, 10)}", f"lasts = {number(1, 50)}", "[points]"]
    lines += [f"{line} = {number(0, 1000)}" for line in re.findall(r"(?m)^(\w+) =", _part("[points]", "# SPACES"))]
    for item in ITEMS:
        unit = UNITS.get(item, 1)
        limit = number(unit, MOST[item], unit)
        lines += [f"[supplies.{item}]", f"price = {number(1, 200)}", f"sells_for = {number(0, 200)}"]
        lines += [f"limit = {limit}", f"kit = {number(int(item == 'ox'), limit, unit)}"]
    for letter in "abcdefghijkl"[: number(6, 12)]:
        ability = dice.choice([ability.phrase or "none" for ability in trail.ABILITIES.values()])
        lines += [f"[professions.{letter * number(1, 14)}]", f"money = {999 if letter == 'a' else number(0, 999)}"]
        lines += [f'ability = "{ability}"', f"multiplier = {number(10, 999) / 100}"]
    fixed = {0: "start", 52: "fork", 56: "fork", 60: "finish"}
    kinds = ["landmark", "river", "fort", "medicine", "baby", "food"] * 2 + ["hard stretch"]
    lines += [_part("[routes]", "# HAPPENINGS"), "[spaces]"]
    for space, kind in ({space: dice.choice(kinds) for space in dice.sample(range(66), number(0, 30))} | fixed).items():
        kind = "landmark" if kind == "food" and space > 52 else kind
        crossing = f', crossing = "{dice.choice(["ferry", "guide", "none"])}"' * (kind == "river")
        longest = 20 if kind in ("landmark", "finish") else 16
        called = name(longest) if longest == 16 else "Big " * 4 + "Rock"
        lines.append(f'{space} = {{ kind = "{kind}", name = "{called}"{crossing} }}')
    lines += ["[happenings.needed]", "copies = 1", f"ill = {words(3)}"]
    lines += ['effect = ["a person falls ill", "an ox falls ill", "lose 1 ox", "break an axle"]']
    lines += ["[happenings.chill]", "copies = 1", 'words = "Brr!"', 'effect = "cold"']
    for letter in "abcdefghijklmnop"[: number(1, 16)]:
        lines += [f"[happenings.{letter * number(1, 24)}]", f"copies = {number(1, 5)}", f"words = {words(6)}"]
        lines += [f'picture = "{dice.choice(sorted(PICTURES))}"', *[f"say = {words(2)}"] * dice.randrange(2)]
        faces = dice.choice([[], [], ["odd", "even"], ["1", "2-5", "6"]])
        lines += [f"effect = {effect()}"] * (not faces)
        for face in faces:
            lines.append(f"roll.{face} = " + dice.choice([effect(), f"{{ effect = {effect()}, words = {words(6)} }}"]))
    return "\n".join(lines)


def _part(first, after):
    return TEMPLATE[TEMPLATE.index(first) : TEMPLATE.index(after)]
