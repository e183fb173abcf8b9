"""Changing settings and house rules from the buttons. Each change is written to settings.txt."""

from spinlight.rules import catalog
from spinlight.scenes import ask
from spinlight.scenes.stage import justify
from spinlight.shell.changes import change_setting
from spinlight.shell.labels import ONLY_SHOWN, SAID, about
from spinlight.show import tunes
from spinlight.show.speech import line, voiced
from spinlight.store import defaults

if False:
    from collections.abc import Sequence
    from typing import Any

    from spinlight.scenes.stage import Act, Stage
    from spinlight.show.speech import Words

_DEVICE = (
    "brightness", "sound", "voice", "volume", "speed", "calm", "names", "names_ride",
    "banker", "count_steps", "setup_facts", "screen", "screen_flip",
)  # fmt: skip
# These take effect as the highlight moves, and stay so however the page is left. But BACK is the way out of a kind of
# screen that can't be read.
_LIVE = ("brightness", "sound", "volume", "speed", "calm", "screen", "screen_flip")

# The numbers on offer, where not every one is. At a brightness or volume of 0, a table with no screen would be lost.
_NUMBERS: "dict[str, Sequence[int]]" = {
    "brightness": range(10, 101, 10),
    "volume": range(10, 101, 10),
    "markup": range(0, 501, 10),
    "land_grant": range(0, 501, 10),
    "minutes": range(5, 91, 5),
    "seconds": (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600),
}
# Values that are shown in other words than they are typed in, or that need a clip.
_VALUES = {
    "slow": voiced("slow"),
    "normal": voiced("normal"),
    "fast": voiced("fast"),
    "all": voiced("all"),
    "northeast": voiced("Northeast"),
    "midwest": voiced("Midwest"),
    "south": voiced("South"),
    "west": voiced("West"),
    "capital": voiced("capitals"),
    "map": voiced("name it"),
    "find": voiced("find it"),
    "nickname": voiced("nicknames"),
    "fact": voiced("facts"),
    "border": voiced("borders"),
    "first": voiced("who's first"),
    "own": voiced("our cards"),
    "independence": "Independence",
    "kearney": "Fort Kearney",
    "laramie": "Fort Laramie",
    "hall": "Fort Hall",
    "boise": "Fort Boise",
}
_ON, _OFF, _DONE, _OWN_LIST = voiced("on"), voiced("off"), voiced("Done"), voiced("pick states")
_WIDTH = 20  # of a list's row


def run(stage: "Stage") -> "Act[None]":
    yield from _browse(stage, voiced("Settings"), "", _DEVICE)


def house_rules(stage: "Stage", game: str, in_play: bool = False) -> "Act[None]":
    """A game that ends keeps the rules that it began with. The spinner, the die and the timer change at once."""
    text = line("For the next game:") if in_play and catalog.ends(game) else ""
    yield from _browse(stage, voiced("House rules"), text, catalog.house_rules(game))


def _browse(stage: "Stage", head: str, text: "Words", all_names: "Sequence[str]") -> "Act[None]":
    values, name = stage.settings.values, ""
    say: "tuple[Words, ...]" = (head, text)
    while True:
        names = [other for other in all_names if _matters(stage, other)]
        shown = [(about(other)[0], _shown(other, values[other])) for other in names]
        labels = [_row(title, str(value)) for title, value in shown] + [_DONE]
        spoken = [row if _is_said(stage, other) else () for other, row in zip(names, shown)] + [(_DONE,)]
        listed = dict(values), stage.console.has_screen
        while listed == (values, stage.console.has_screen):  # The list takes 15 ms to make.
            start = names.index(name) if name in names else 0
            index = yield from ask.choose(stage, head, text, labels, start, say=say, spoken=spoken)
            if not 0 <= index < len(names):
                return
            name, say = names[index], ()
            yield from change(stage, name)


def _matters(stage: "Stage", name: str) -> bool:
    """Leaves out what would have no effect as things stand, and what is asked elsewhere."""
    values = stage.settings.values
    if (name in ONLY_SHOWN or name in ("voice", "names")) and not stage.console.has_screen:
        return False
    if name == "volume":
        return bool(stage.console.has_voice)
    if name == "names_ride":
        return bool(values["names"])
    if name == "rounds":
        return bool(values["minutes"] == "off")
    if name in ("multipliers", "winter", "land_grant"):
        return not values["as_designed"]
    return name != "levels"


def _is_said(stage: "Stage", name: str) -> bool:
    """By ear, a house rule of the family's own game is said as well as it can be."""
    return name in SAID or stage.by_ear


def _row(title: str, value: str) -> str:
    """The title gives way to the value."""
    value = value[: _WIDTH - 6]
    return justify(title[: _WIDTH - 1 - len(value)], value, _WIDTH)


def _shown(name: str, value: "Any") -> "Words":
    if isinstance(value, bool):
        return _ON if value else _OFF
    if not isinstance(value, list):
        return _VALUES.get(value, value) if name in SAID or name in ONLY_SHOWN else str(value)
    if name == "names":
        return len(value)
    if name == "region":
        return line("{} states", len(value)) if len(value) > 1 else str(value[0])
    if name == "questions" and len(value) == len(defaults.spec(name)[1]):
        return _VALUES["all"]
    if name == "questions":
        return line("{} kinds", len(value)) if len(value) > 1 else _shown(name, value[0])
    return "usual" if value == defaults.default(name) else "our own" if value else "none"


def _on_offer(name: str, current: "Any") -> "list[Any]":
    default, words, numbers, _ = defaults.spec(name)
    if isinstance(default, bool):
        return [True, False]
    if name == "region":
        return list(words) + [_OWN_LIST]
    steps = list(_NUMBERS.get(name) or range(numbers[0], numbers[1] + 1)) if numbers else []
    if current not in steps and current not in words:  # It was typed in the file.
        steps = sorted(steps + [current])
    return list(words) + steps


def change(stage: "Stage", name: str) -> "Act[None]":
    """Asks for one setting's value, and keeps it."""
    title, text = about(name)
    _, words, _, length = defaults.spec(name)
    was = value = stage.settings.values[name]
    if name == "names":
        from spinlight.shell import people

        yield from people.run(stage)
    elif length and not words:
        yield from ask.read(stage, title, f"To use your own, type a line '{name} = ...' in settings.txt.")
    elif length:
        value = yield from _tick(stage, title, text, words, [_shown(name, word) for word in words], was)
    else:
        value = yield from _pick(stage, name, was)
    if value == _OWN_LIST:
        from spinlight.rules import atlas

        codes, ticked = sorted(atlas.CODES, key=atlas.name), was if isinstance(was, list) else []
        ticked = yield from _tick(stage, "Tap to tick states", "", codes, [atlas.name(code) for code in codes], ticked)
        value = ticked or was
    if value != was:
        yield from change_setting(stage, name, value)


def _pick(stage: "Stage", name: str, was: "Any") -> "Act[Any]":
    values, offers = stage.settings.values, _on_offer(name, was)
    start = offers.index(_OWN_LIST if isinstance(was, list) else was)

    def try_out(index: int) -> None:
        value = was if index == ask.LEFT else offers[index]
        if value != values[name]:
            values[name] = value
            stage.console.configure()
        if name == "sound":
            stage.play(tunes.GOOD)

    title, text = about(name)
    labels = [_shown(name, offer) for offer in offers]
    say = title if _is_said(stage, name) else ""
    spoken = labels if say else [""] * len(labels)
    choice = ask.Choice(stage, stage.page(title, text), labels, moved=try_out if name in _LIVE else None, spoken=spoken)
    index = yield from choice.ask(start, say)
    showing, values[name] = values[name], was
    if index != ask.LEFT:
        return offers[index]
    if name == "screen":
        stage.console.configure()
        return was
    return showing


def _tick(
    stage: "Stage", title: str, text: str, words: "Sequence[str]", labels: "list[Words]", ticked: "list[str]"
) -> "Act[list[str]]":
    """The words that are ticked when the page is left; with none, those that were."""
    now, index = set(ticked), 0
    while 0 <= index < len(words):
        rows = [("✓ " if word in now else "  ") + str(label) for word, label in zip(words, labels)]
        spoken = [(label, _ON if word in now else _OFF) for word, label in zip(words, labels)]
        index = yield from ask.choose(stage, title, text, rows + [_DONE], index, spoken=spoken + [(_DONE, "")])
        if 0 <= index < len(words):
            now ^= {words[index]}
    return [word for word in words if word in now] if now and now != set(ticked) else ticked
