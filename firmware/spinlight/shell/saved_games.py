"""What the slots hold: each game with its players, and the last set-up."""

from spinlight import memory
from spinlight.rules import LEVELS, catalog
from spinlight.rules.chance import SEEDS
from spinlight.scenes import ask
from spinlight.store import roster, saves

if False:
    from typing import Any, TypeAlias

    from spinlight.scenes.stage import Act, Stage

    # Who plays what: "game", and for each seat its kind of player in "seats" and its child, or "", in "names".
    SetUp: TypeAlias = dict[str, Any]

_LAST = "last"
KINDS = ("human",) + LEVELS  # of player in a seat


def _each(items: "Any", kind: type) -> bool:
    return isinstance(items, list) and all(isinstance(item, kind) for item in items)


def _are_seats(seats: "Any") -> bool:
    return _each(seats, str) and all(kind in KINDS for kind in seats)


def read_game(game: str) -> "dict[str, Any] | None":
    """As `saves.read`, and the slot must hold a save of this game. The snapshot inside is for `restore` to judge."""
    saved = saves.read(game)
    if saved is None:
        return None
    snapshot, seats, names, untold = saved.get("game"), saved.get("seats"), saved.get("names"), saved.get("untold", [])
    if not (
        isinstance(snapshot, dict)
        and snapshot.get("game") == game
        and _are_seats(seats)
        and len(saved["seats"]) == snapshot.get("players")
        and (names is None or (_each(names, str) and len(names) == len(saved["seats"])))
        and (not saved.get("sheet") or (isinstance(saved["sheet"], dict) and names))
        and isinstance(saved.get("notes"), dict)
        and isinstance(saved.get("trips", 0), int)
        and _each(untold, dict)
        and _each([event.get("event") for event in untold], str)
    ):
        saves.set_aside(game)
        raise saves.Damaged(game)
    return saved


def set_up_of(packed: "saves.Packed") -> "SetUp":
    saved = saves.unpack({field: packed[field] for field in ("game", "seats", "names") if field in packed})
    return {"game": saved["game"]["game"], "seats": saved["seats"], "names": saved.get("names", [])}


def last_set_up() -> "SetUp":
    """With its "seed". It is only a convenience, so whatever is missing or wrong is blank, without a word."""
    try:
        last = saves.read(_LAST) or {}
    except saves.Damaged:
        last = {}
    game, seats, names, seed = last.get("game"), last.get("seats"), last.get("names"), last.get("seed")
    return {
        "game": game if game in catalog.names() else "",
        "seats": seats if _are_seats(seats) else [],
        "names": names if _each(names, str) else [],
        "seed": seed if isinstance(seed, int) else 0,
    }


def get_ready(stage: "Stage", new: "SetUp | None") -> "Act[tuple[SetUp, int]]":
    """The set-up of this new game or else of `stage.last_save`, and a seed to deal with. Both are remembered."""
    set_up = new or set_up_of(stage.last_save)
    yield from ask.please_wait(stage, catalog.title(set_up["game"]))
    last, typed = last_set_up(), stage.settings.values["seed"]
    seed: int = last["seed"]
    if new:  # The last seed is stirred in, so that games differ even if no power-up does.
        seed = (stage.console.entropy() + seed * 5 + 1) % SEEDS if typed is None else typed
    # The players are offered again next time, even if the die has been used since.
    now = dict(set_up if catalog.ends(set_up["game"]) else last, game=set_up["game"], seed=seed)
    if now != last:
        saves.write(_LAST, now)
    return set_up, seed


def follow_roster(stage: "Stage") -> "Act[None]":
    """After a change to the roster, the saves and the records take its spellings. A roster that went unread is none."""
    names = stage.settings.values["names"]
    if "names" in stage.settings.given and names != roster.listed():
        in_use = memory.loaded()
        yield from _rename(stage, names)
        memory.unload_all_but(in_use)  # or the set-up would not fit beside it


def _rename(stage: "Stage", names: "list[str]") -> "Act[None]":
    from spinlight.store import records, renaming

    if records.names():  # With a whole class, it takes a second or more.
        yield from ask.please_wait(stage, "Names")
    renaming.follow(names)


def keeps_tripping(saved: "dict[str, Any]") -> bool:
    return bool(saved.get("trips", 0) > 1)
