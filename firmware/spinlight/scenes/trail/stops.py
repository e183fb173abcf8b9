"""Wagon Trail's choices that need a word about each option: a river and a fork."""

from spinlight.rules.trail import board, tables
from spinlight.scenes.trail.words import counted, goods, option
from spinlight.show import palette
from spinlight.show.lights import PULSE, STEADY
from spinlight.show.speech import line, voiced

if False:
    from collections.abc import Sequence

    from spinlight.scenes.stage import Act
    from spinlight.scenes.trail import Scene
    from spinlight.show.speech import Words

    Option = tuple[str, Words, tuple[str, str]]  # its label, what is said, and two lines about it

_WAYS = {"ford": voiced("Ford"), "float": voiced("Float"), "ferry": voiced("Ferry"), "guide": voiced("Guide")}
_ROUTES = {
    "shortcut": (voiced("Shortcut"), ("Short, but with", "a hard stretch.")),
    "detour": (voiced("Detour"), ("Longer, with a", "fort to shop at.")),
    "road": (voiced("Road"), ("Quick, but there", "is a toll.")),
    "raft": (voiced("Raft"), ("Free, but slow,", "with rapids!")),
}


def question(scene: "Scene") -> "Act[list[str]]":
    choices = [action.split(":")[1] for action in scene.game.actions()]
    return [(yield from _ASKERS[scene.game.phase](scene, choices))]


def explained(
    scene: "Scene", picture: str, heading: "Words", say: "Words", options: "list[Option]", routes: "Sequence[str]" = ()
) -> "Act[str]":
    """A choice with a picture, and beside it a note on whichever option is highlighted."""
    labels, spoken, notes = zip(*options)
    board_alone = scene.stage.map.bookmark()

    def moved(index: int) -> None:
        for row, text in enumerate(notes[index] if index >= 0 else ("", ""), 2):
            scene.stage.screen.wipe(row, 5)
            scene.stage.screen.text(row, 5, text)
        if routes:
            scene.stage.map.rewind(board_alone)
            _light_route(scene, routes[index] if index >= 0 else "")

    actions = scene.game.actions()
    return (yield from scene.choose(heading, actions, labels, picture=picture, moved=moved, say=say, spoken=spoken))


def _light_route(scene: "Scene", route: str) -> None:
    for space in tables.ROUTES[route].spaces[1:-1] if route else ():
        if space not in scene.notes["at"]:
            color, pattern = (palette.RED, PULSE) if board.KINDS[space] == "death" else (palette.WHITE, STEADY)
            scene.stage.map.set(scene.stage.space(space), color, pattern, 140)


def _river(scene: "Scene", ways: "list[str]") -> "Act[str]":
    game = scene.game
    action = "cross:ford"  # At a depth of 1 it is free and certain, so a person is not asked.
    if game.depth > 1 or not scene.is_human(game.player):
        options = [_crossing(way, game.depth) for way in ways]
        action = yield from explained(scene, "river", tables.SPACES[game.wagon.at].name, line("A river!"), options)
    scene.notes["ford"] = action == "cross:ford"
    return action


def _crossing(way: str, depth: int) -> "Option":
    safe, ox, person = [(chances * 100 + 18) // 36 for chances in board.river_odds(way, depth)]
    if way == "guide":
        note = "The guide asks", goods("clothing", tables.GUIDE_CLOTHING) + "."
    elif safe < 100:
        note = f"Lose an ox: {ox}%", f"or a person: {person}%"
    else:
        note = f"The {way} is", "always safe."
    terms = {"ford": f" {depth} ft", "ferry": f" ${tables.FERRY_FARE}"}.get(way, "")
    return option(_WAYS[way] + terms, f"{safe}% safe"), line("{}, {} percent safe.", _WAYS[way], safe), note


def _fork(scene: "Scene", routes: "list[str]") -> "Act[str]":
    game = scene.game
    if len(routes) == 1:
        return game.actions()[0]
    options: "list[Option]" = []
    for route in routes:
        name, note = _ROUTES[route]
        if route == "raft" and game.winter:
            note = "Free, no winter,", "but rapids!"
        length = counted(len(tables.ROUTES[route].spaces) - 1, "space")
        options.append((option(f"{name} ${tables.TOLL}" if route == "road" else name, length), name, note))
    return (yield from explained(scene, "sign", tables.SPACES[game.wagon.at].name, line("Which way?"), options, routes))


_ASKERS = {"river": _river, "fork": _fork}
