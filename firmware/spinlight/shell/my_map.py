"""My map: what one person has seen, is learning and knows. It also celebrates all fifty."""

from micropython import const

from spinlight.rules import catalog
from spinlight.rules.boxes import KNOWN, LEARNING
from spinlight.scenes import ask, effects
from spinlight.scenes.stage import justify
from spinlight.show import palette, tunes
from spinlight.show.lights import PULSE, STEADY
from spinlight.show.speech import line, voiced
from spinlight.store import records, roster
from spinlight.store.records import SEEN

if False:
    from collections.abc import Callable

    from spinlight.scenes.stage import Act, Stage

_FIFTY = const(50)
# They differ in brightness and in movement too, for an eye that can't tell the colours apart.
_LOOKS = {
    KNOWN: (palette.GREEN, STEADY, 255),
    LEARNING: (palette.YELLOW, PULSE, 255),
    SEEN: (palette.BLUE, STEADY, 150),
}


def run(stage: "Stage") -> "Act[None]":
    if name := (yield from _whose(stage)):
        yield from _show(stage, name)
        stage.map.clear()


def _whose(stage: "Stage") -> "Act[str]":
    """Someone who has left the roster is listed for as long as they have a record, so that they can be forgotten."""
    from spinlight.shell import people

    listed, names = stage.settings.values["names"], people.everyone(stage)
    if not names:
        yield from ask.read(stage, "My map", "Add a name in Settings, and it will remember your states.")
        return ""
    head, labels = voiced("Whose map?"), people.labels(names)
    for at in range(len(listed), len(names)):  # One who has left may share a label with one who has come.
        labels[at] = roster.label(names[at]) + " (left)"
    index = yield from ask.choose(stage, head, "", labels, say=head, spoken=people.spoken(names))
    return "" if index == ask.LEFT else names[index]


def _show(stage: "Stage", name: str) -> "Act[None]":
    from spinlight.shell import people

    record, label = records.load(name), roster.label(name)
    seen, learning, known = _light(stage, record)
    rows = (("Know (green)", known), ("Learning (yellow)", learning), ("Only seen (blue)", seen))
    text = "\n".join([justify(title, str(count)) for title, count in rows])
    unmet = _FIFTY - seen - learning - known
    aim = f"{unmet} more to visit!" if unmet else f"{_FIFTY - known} more to know!"
    stage.page(label + "'s map", text + "\n\n" + (aim if known < _FIFTY else "★ All fifty! ★"), "Tap SPIN to go on")
    say = line("You have seen {} of the fifty states, and you know {}.", _FIFTY - unmet, known)
    yield from ask.tap(stage, palette.WHITE, say)
    pages: "list[tuple[str, Callable[[Stage, str], Act[bool | None]]]]"
    pages = [(voiced("My games"), _games), (voiced("Quiz level"), _level)]
    pages += [(voiced("Change name"), people.rename)] * stage.console.has_screen
    pages.append((voiced("Forget me"), people.forget))
    while (picked := (yield from ask.choose(stage, label, "", [voiced("Done")] + [page[0] for page in pages]))) > 0:
        if (yield from pages[picked - 1][1](stage, name)):  # They are no longer called so.
            break


def _light(stage: "Stage", record: "records.Record") -> "list[int]":
    """Returns how many states are only seen, being learned and known."""
    states = record.states()
    stage.map.clear()
    for state, standing in states.items():
        stage.map.add(stage.state(state), *_LOOKS[standing])
    return [list(states.values()).count(standing) for standing in (SEEN, LEARNING, KNOWN)]


def _games(stage: "Stage", name: str) -> "Act[None]":
    record, pages = records.load(name), []
    for game in catalog.names():
        if game in record.games:
            played, won, best = record.games[game]
            rows = justify("Played", str(played)), justify("Won", str(won)), justify("Best score", str(best or "-"))
            pages.append("\n".join((catalog.title(game), "") + rows))
    played, won = (sum([counts[column] for counts in record.games.values()]) for column in (0, 1))
    say = line("Games played: {}. Games won: {}.", played, won)
    yield from ask.read(stage, roster.label(name) + "'s games", "\f".join(pages) or "No finished game yet.", say=say)


def _level(stage: "Stage", name: str) -> "Act[None]":
    start = records.LEVELS.index(records.level(name) or "hard")
    labels = [line("{} answers", count) for count in (2, 3, 4)]
    picked = yield from ask.choose(stage, roster.label(name), "How many answers to pick from?", labels, start, say=())
    if picked != ask.LEFT and not records.set_level(name, records.LEVELS[picked]):
        from spinlight.shell import problems

        yield from problems.not_kept(stage, roster.label(name))


def celebrate(stage: "Stage", name: str) -> "Act[None]":
    """Cheers someone who has just come to see all fifty states, or to know them."""
    record = records.load(name)
    _light(stage, record)
    text = line("You know all fifty states!") if record.aims() > 1 else line("You have seen all fifty states!")
    stage.page(f"★ {roster.label(name)} ★", text, "Tap SPIN to go on", big="50!")
    effects.sparkle(stage, palette.GREEN, tunes.WIN)
    yield from ask.linger(stage, (line("{}!", roster.called(name)), text))
    stage.console.before_stall()
    records.update([name], _note_cheer)


def _note_cheer(record: "records.Record") -> None:
    record.cheered = record.aims()
