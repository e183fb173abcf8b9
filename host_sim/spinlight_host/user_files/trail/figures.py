"""Reads all of a trail but its happenings: the spaces, supplies, professions, fares and points."""

from typing import Any

from spinlight.rules.trail.tables import FINISH, FORKS, ITEMS, POUNDS_A_CARD, ROUTES, SPACE_COUNT
from spinlight_host.user_files.toml_sections import Section
from spinlight_host.user_files.trail.effects import ABILITIES, MOST, UNITS

KINDS = {"medicine": "cure", "hard stretch": "death"} | {
    kind: kind for kind in ("trail", "landmark", "river", "fort", "food", "baby", "start", "fork", "finish")
}
LONGEST_TITLE = 16
_FIXED = {0: "start", FINISH: "finish"} | dict.fromkeys(FORKS, "fork")
_RAFT = ROUTES["raft"][1:-1]
_TILES = {"food": "Provisions", "cure": "Medicine", "death": "Hard stretch", "baby": "Newborn"}
_LINES = ("healthy", "ailing", "wagon", "ox", "spares", "clothing", "bullets", "food", "money")
_JOB_KEYS = ("money", "ability", "multiplier", "sellback_multiplier", "designer_multiplier")
_FEWEST_JOBS, _MOST_JOBS = 6, 12


def read(top: Section) -> dict[str, Any]:
    journey = top.section("journey", ("meal", "hunt", "trades"))
    fares = top.section("fares", ("ferry", "guide", "toll"))
    winter = top.section("winter", ("sooner", "lasts"))
    supplies = top.section("supplies", ITEMS)
    points = top.section("points", (*_LINES, "first", "first_sellback"))
    routes = top.section("routes", ROUTES)
    route_names = {route: routes.words(route, 20) for route in ROUTES}
    return {
        "title": top.words("title", LONGEST_TITLE),
        "spaces": _spaces(top.section("spaces"), route_names["raft"]),
        "routes": route_names,
        "supplies": [_supply(supplies.section(item, ("price", "sells_for", "kit", "limit"))) for item in ITEMS],
        "professions": _professions(top.section("professions")),
        "toll": fares.number("toll", 1, 200),
        "ferry_fare": fares.number("ferry", 0, 99),
        "guide_clothing": fares.number("guide", 0, 9),
        "meal_cards": journey.number("meal", POUNDS_A_CARD, MOST["food"], POUNDS_A_CARD),
        "catch_cards": _catches(journey),
        "trades": journey.number("trades", 0, 9),
        "points": {line: _points(points, line) for line in _LINES},
        "first_bonus": {
            "points": points.number("first", 0, 1000),
            "sellback": points.number("first_sellback", 0, 1000),
        },
        "winter_sooner": winter.number("sooner", -50, 28),
        "winter_rounds": winter.number("lasts", 1, 50),
    }


def _catches(journey: Section) -> list[int]:
    example = "hunt = [0, 100, 150, 200, 200, 200]"
    catches = journey.get("hunt", example)
    if isinstance(catches, list) and len(catches) == 6:
        return [journey.counted("hunt", pounds, 0, MOST["food"], POUNDS_A_CARD) for pounds in catches]
    if catches is not None:
        journey.report("hunt", f"hunt needs six numbers, one for each roll, such as {example}.")
    return []


def _supply(supply: Section) -> list[int]:
    item = supply.place[-1]
    unit = UNITS.get(item, 1)
    kit, limit = (
        supply.number("kit", int(item == "ox"), MOST[item], unit),
        supply.number("limit", unit, MOST[item], unit),
    )
    if kit > limit and "limit" in supply.values and supply.values.get("kit") == kit * unit:
        supply.report("kit", f"A wagon can't carry this kit, as its limit is {limit * unit}. Raise the limit too.")
    return [supply.number("price", 1, 200), kit, limit, supply.number("sells_for", 0, 200)]


def _professions(section: Section) -> list[list[Any]]:
    abilities = {ability.phrase or "none": key for key, ability in ABILITIES.items()}
    rows = []
    for name in section.names(14):
        job = section.section(name, _JOB_KEYS)
        usual = job.hundredths("multiplier", 100)
        designer, sellback = (job.hundredths(scoring + "_multiplier", usual) for scoring in ("designer", "sellback"))
        ability = abilities[job.choice("ability", abilities, "none")]
        rows.append([name, job.number("money", 0, 999), ability, designer, usual, sellback])
    if section.present and not _FEWEST_JOBS <= len(rows) <= _MOST_JOBS:
        need = f"{_FEWEST_JOBS} to {_MOST_JOBS} professions, so that six players each get their own"
        section.report("", f"A trail needs {need}. This has {len(rows)}.")
    return rows


def _points(points: Section, line: str) -> list[int]:
    if isinstance(points.values.get(line), dict):
        rate = points.section(line, ("points", "for"))
        return [rate.number("points", 0, 1000), rate.number("for", 1, 1000)]
    return [points.number(line, 0, 1000), 1]


def _spaces(section: Section, river: str) -> str:
    """The lines of the plain form: see rules/trail/tables.py."""
    rows: dict[int, list[Any]] = {space: [space, "raft", "-", river] for space in _RAFT}
    for key, value in section.values.items():
        if key not in map(str, range(SPACE_COUNT)):
            section.report(key, f"There is no space {key[:20]}. The spaces are numbered 0 to {SPACE_COUNT - 1}.")
        elif int(key) in _RAFT:
            section.report(key, f"Space {key} is the raft's, and nothing can stand on it. Remove this line.")
        else:
            given = value if isinstance(value, dict) else {"kind": value}
            rows[int(key)] = _space(
                Section(section.problems, (*section.place, key), given, ("kind", "name", "crossing"))
            )
    for space, kind in _FIXED.items():
        section.get(str(space), f'{space} = {{ kind = "{kind}", name = "..." }}')
    return "\n".join(" ".join(map(str, row)) for _, row in sorted(rows.items()) if row[1] != "trail")


def _space(spot: Section) -> list[Any]:
    space = int(spot.place[-1])
    spot.get("kind", 'kind = "fort", or another kind')
    kind = KINDS.get(spot.choice("kind", KINDS))
    if not kind:
        return [space, "trail"]
    if space in _FIXED and kind != _FIXED[space]:
        spot.report(
            "kind", f'Space {space} must stay a "{_FIXED[space]}": the track keeps its shape, as the lights do.'
        )
        kind = _FIXED[space]
    elif space not in _FIXED and kind in _FIXED.values():
        places = " and ".join(str(fixed) for fixed in _FIXED if _FIXED[fixed] == kind)
        spot.report("kind", f'A "{kind}" can only be at {places}. For a stop here, use "fort" or "landmark".')
        return [space, "trail"]
    elif kind == "food" and space > min(FORKS):
        spot.report("kind", f"Food must come before the fork at {min(FORKS)}, so that every wagon passes it.")
    if "crossing" in spot.values and kind != "river":
        spot.report("crossing", 'Only a river has a crossing. Remove it, or write kind = "river".')
    if kind == "trail":
        if "name" in spot.values:
            spot.report("name", 'Plain trail shows no name. Write kind = "landmark".')
        return [space, kind]
    name = spot.words("name", 20 if kind in ("landmark", "finish") else 16, 1, _TILES.get(kind))
    return [space, kind, spot.choice("crossing", ("ferry", "guide", "none"), "none").replace("none", "-"), name]
