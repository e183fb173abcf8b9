"""The problems that no single line shows: what could never happen, and a trail that can't be finished."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from spinlight.rules import new_game, suggest
from spinlight.rules.trail.tables import ITEMS, Trail
from spinlight_host.user_files.toml_sections import ProblemList
from spinlight_host.user_files.trail.effects import ABILITIES, Step

_TRIALS = 60
_LONGEST = 200  # rounds
_EASIER = {
    "winter": "winter takes them. Lower sooner in [winter], or have fewer delays",
    "snowed_in": "snow closes the trail first. Lower sooner or raise lasts in [winter], or have fewer delays",
    "hunger": "they starve. Have fewer food spaces, a smaller meal or a better hunt",
    "grave": "the hard stretches take everyone. Have fewer",
    "illness": "illness takes them. Have fewer illnesses, or more medicine",
    "river": "the rivers take them. Have fewer, or add ferries",
    "raft": "the rapids take them. Lower the toll",
}


def report_unreachable(trail: Trail, steps: list[tuple[str, Step]], problems: ProblemList) -> None:
    """Notes each thing that would do nothing in any game."""
    done = [step for _, step in steps]
    people, oxen = ["ail", "person"] in done or ["cold"] in done, ["ail", "ox"] in done
    healing = {"person": people, "ox": oxen, "any": people or oxen}
    lacks = {
        "heals_person": not people and "no happening makes a person ill",
        "heals_ox": not oxen and "no happening makes an ox ill",
        "mends": not any(step[0] == "break" for step in done) and "no happening breaks a part",
        "guards": not any(step[:2] == ["lose", "ox"] for step in done) and "no happening takes oxen",
        "hunts": not any(trail.catch_cards) and "no hunt catches anything",
        "warm": ["cold"] not in done and _is_mild(trail) and 'no happening is "cold", and winter comes too late',
    }
    for job in trail.professions:
        if lack := lacks.get(job.ability):
            problem = f'"{ABILITIES[job.ability].phrase}" would do nothing, as {lack}. Pick another ability.'
            problems.add(("professions", job.name, "ability"), problem)
    for name, step in steps:
        if step[0] in ("heal", "cure") and not healing[step[1] if step[0] == "heal" else "any"]:
            problems.add(("happenings", name), f"{name} has nobody to heal. Add a happening that makes them fall ill.")
    for space in [] if healing["any"] else trail.spaces_of("cure"):
        problems.add(("spaces", str(space)), "Medicine would do nothing, as no happening makes anyone ill. Remove it.")
    if "guide" in trail.rivers.values() and trail.guide_clothing > trail.supplies["clothing"].limit:
        problems.add(("fares", "guide"), "No wagon can carry this much clothing. Lower it, or raise clothing's limit.")
    if not any(kind in ("trail", "landmark") for kind in trail.kinds):
        problems.add(("spaces",), "No space is plain trail or a landmark, so no happening is ever drawn. Clear some.")
    if not any(points for points, _ in trail.points.values()):
        problems.add(("points",), "Nothing scores, so every game would be a draw. Give something points.")
    if not any(step[0] == "money" and step[1] > 0 for step in done):
        richest = max(job.money for job in trail.professions)
        costs: dict[tuple[str, ...], int] = {("supplies", item, "price"): trail.supplies[item].price for item in ITEMS}
        costs |= {
            ("fares", "toll"): trail.toll,
            ("fares", "ferry"): trail.ferry_fare * ("ferry" in trail.rivers.values()),
        }
        for place in (place for place, cost in costs.items() if cost > richest):
            problems.add(
                place, f"Nobody could pay this, as no profession has over ${richest}. Lower it, or give more money."
            )


def _is_mild(trail: Trail) -> bool:
    """Whether no wagon meets winter, where that matters to a profession."""
    warm = any(job.ability == "warm" for job in trail.professions)
    return warm and not any(event.get("winter") for seed in range(_TRIALS) for event in _journey(trail, seed))


def report_unfinishable(trail: Trail, problems: ProblemList) -> None:
    """Has the best computer player try it. Winter ends an ordinary game, but under these house rules nothing does."""
    endings: Counter[str] = Counter()
    for seed in range(_TRIALS):
        endings[_ending(trail, seed)] += 1
        if endings["arrived"]:
            break
    stuck = any(_ending(trail, seed, **{rule: True}) == "" for rule in ("gentle", "as_designed") for seed in range(4))
    if stuck:
        problems.add(
            ("happenings",),
            f"This trail can't be finished: a wagon was still on it after {_LONGEST} rounds. "
            "Have fewer happenings that move it back or hold it up, or put the stops closer together.",
        )
    elif not endings["arrived"]:
        cause = endings.most_common(1)[0][0]
        why = _EASIER.get(cause, f"{cause} puts them out. Give it fewer copies, or a milder effect")
        problems.add(("happenings", cause) * (cause not in _EASIER), f"None of {_TRIALS} wagons could finish: {why}.")


def _ending(trail: Trail, seed: int, **house_rules: Any) -> str:
    """How a lone wagon ends: "arrived", the cause that put it out, or "" if it never got anywhere."""
    endings = (event for event in _journey(trail, seed, **house_rules) if event["event"] in ("arrive", "out"))
    return next((str(event.get("cause", "arrived")) for event in endings), "")


def _journey(trail: Trail, seed: int, **house_rules: Any) -> Iterator[dict[str, Any]]:
    game: Any = new_game("trail", 1, seed, trail=trail.plain, **house_rules)
    while game.phase != "over" and game.round < _LONGEST:
        yield from game.apply(suggest(game))
