"""The second half of a string's set-up: how long it is, and which pixel is where. It can be paused."""

from micropython import const

from spinlight import watch
from spinlight.rules import atlas
from spinlight.scenes import ask
from spinlight.setup.questions import ALL_SET, NOT_SAVED, Back, Paused, drive, is_fixed, offer, step, tell, which
from spinlight.setup.survey import PLACES, SKIPPED, SLOT, SPARE, Guesser, Survey, load, places_in
from spinlight.show import dial, palette
from spinlight.show.lights import BLINK, PULSE, STEADY
from spinlight.show.speech import voiced
from spinlight.show.spread import MOST_PIXELS
from spinlight.store import ledmap, saves

if False:
    from spinlight.scenes.stage import Act, Stage

_SOLD_IN = const(50)  # Strings come in fifties.
_WINDOW = const(10)  # several pixels, in case some are spares that the board hides
_SORRY = voiced("Sorry!")
_NO_LIGHT = voiced("No light?")
_SOME_DARK = voiced("Some stay dark")
# With no screen there are only the first two.
_JOBS = (
    ("Only the states", ("states",)),
    ("None: keep the order", ()),
    ("States and trail", ("states", "trail")),
    ("Only the trail", ("trail",)),
)
_PLACED = const(70)  # the level of a pixel that has its place
_MENU = const(-1)  # among the pixels that the light stops at


def find_places(stage: "Stage") -> "Act[tuple[str, str]]":
    """Goes on with a paused survey, or begins one, and writes leds.txt. Returns the last page's title and text."""
    survey = yield from _paused(stage)
    if survey and (yield from _map(stage, survey, True)):
        return _finish(stage, survey)
    labels = [title for title, _ in _JOBS[: 4 if stage.console.has_screen else 2]]
    while True:
        stage.map.clear()
        job = yield from which(stage, "The string", "Which places shall we find?", labels, palette.ORANGE)
        if not _JOBS[job][1]:
            return ALL_SET, "Pick a game!"
        count = yield from _length(stage)
        if count == 0:
            yield from tell(stage, _NO_LIGHT, "Unplug, and check the string's 5V, ground and data wires.")
        elif count:
            survey = Survey(count, list(_JOBS[job][1]))
            if (yield from _map(stage, survey, False)):
                return _finish(stage, survey)


def _paused(stage: "Stage") -> "Act[Survey | None]":
    try:
        return load()
    except saves.Damaged as error:
        why = "is from a newer Spinlight" if isinstance(error, saves.Newer) else "is damaged"
        yield from tell(stage, _SORRY, f"The paused set-up {why}. It has been kept aside.")
        return None


def _length(stage: "Stage") -> "Act[int | None]":
    """Pixels can't answer, so the builder says whether any past a given one lights. None: the builder went back.

    It takes two questions if the old map's length is right.
    """
    if is_fixed(stage):
        return stage.leds.count
    asked = [(0, MOST_PIXELS, min(stage.leds.count, MOST_PIXELS - 1))]  # each question's least, most and probe
    while asked:
        least, most, probe = asked[-1]
        if least == most:
            return most
        try:
            longer = yield from _longer_than(stage, probe)
        except Back:
            asked.pop()
            continue
        if longer and most == MOST_PIXELS:
            asked.append((probe + 1, most, min(probe - probe % _SOLD_IN + _SOLD_IN, most - 1)))
        elif longer:
            asked.append((probe + 1, most, (probe + 1 + most) // 2))
        else:
            asked.append((least, probe, probe - 1 if most == MOST_PIXELS else (least + probe) // 2))
    return None


def _longer_than(stage: "Stage", count: int) -> "Act[bool]":
    yield from drive(stage, count + _WINDOW)
    for pixel in range(count, count + _WINDOW):
        stage.map.add(pixel, palette.WHITE, PULSE)
    text = f"Is any lit? Look behind the board too.\n(Pixels {count + 1}-{count + _WINDOW})"
    return not (yield from which(stage, "Counting the pixels", text, ("Yes", "No"), palette.PURPLE))


def _pick(stage: "Stage", head: str, text: str, options: "tuple[tuple[str, str], ...]") -> "Act[int]":
    """Each option is its place on the dial, if it can do without a screen, and its label."""
    offered = [option for option in options if option[0] or stage.console.has_screen]
    names, labels = [option[0] for option in offered], [option[1] for option in offered]
    index = yield from offer(stage, head, text, labels, names=names)
    return index if index == ask.LEFT else options.index(offered[index])


def _map(stage: "Stage", survey: Survey, resumed: bool) -> "Act[bool]":
    """False if the builder wants to start over."""
    yield from drive(stage, survey.count)
    while True:
        watch.board = "trail" if survey.board == "trail" else "map"
        if survey.board == "trail" and not resumed:
            yield from ask.read(stage, "The trail", "Lay the trail board over the lights. Its spaces go by number.")
        if not (yield from _board(stage, survey, resumed)):
            saves.remove(SLOT)
            stage.map.clear()
            stage.trouble, watch.board = "", "map"
            return False
        if len(survey.boards) == 1:
            return True
        survey.boards.pop(0)
        survey.pixel, resumed = 0, False


def _board(stage: "Stage", survey: Survey, paused: bool) -> "Act[bool]":
    guesser = Guesser(survey, stage.leds)
    before = None  # the answers, as they were before the last change
    while True:
        stage.trouble = "" if survey.save() else NOT_SAVED
        way = Naming(stage, survey, guesser) if stage.console.has_screen else Stepping(stage, survey, guesser)
        done, now = way.done(), survey.answers()
        if not paused and not done:
            paused = not (yield from way.ask())
        else:
            paused, picked = False, (yield from _menu(stage, survey, done))
            if picked == "keep" and done:
                return True
            if picked == "new" and (yield from _sure(stage)):
                return False
            if picked == "menu":
                raise Paused
            if picked == "undo":
                if before:
                    survey.go_back(before)
                else:
                    way.undo()
                before, now = None, survey.answers()
            elif picked == "again":
                way.skip()
            elif picked == "" and isinstance(way, Naming):
                yield from way.fix()
        before = before if now == survey.answers() else now


def _menu(stage: "Stage", survey: Survey, done: bool) -> "Act[str | None]":
    """The dial's name for what was picked, which for "Fix a pixel" is empty; or None."""
    go_on = "Go on" if not done else "Save the map" if len(survey.boards) == 1 else "On to the trail"
    options = (("keep", go_on), ("undo", "Undo"), ("", "Fix a pixel"), ("menu", "Pause"))
    every = options + (("again", "The rest are spares"),) * (not done) + (("new", "Start over"),)
    _light(stage, survey)
    missing, total = survey.missing(), len(PLACES[survey.board])
    text = f"{total - len(missing)} of {total} " + ("states" if survey.board == "states" else "spaces")
    if done and missing:
        text += "\nNo " + _some(missing)
    index = yield from _pick(stage, "Set up the lights", text, every)
    return None if index == ask.LEFT else every[index][0]


def _some(places: "list[str]") -> str:
    return " ".join(places[:5]) + "..." * (len(places) > 5)


def _sure(stage: "Stage") -> "Act[bool]":
    options = (("keep", "No, keep them"), ("new", "Yes, start over"))
    return (yield from _pick(stage, "Start over?", "Forget the places found so far?", options)) == 1


def _finish(stage: "Stage", survey: Survey) -> "tuple[str, str]":
    leds = stage.leds = survey.result(stage.leds)
    lines, dark = [""] * leds.count, []
    for board in ("states", "trail"):
        places = places_in(leds, board)
        missing = [name for name in PLACES[board] if name not in places]
        if missing and (places or board in survey.found):
            dark.append(("space " if board == "trail" else "") + _some(missing))
        for name, place in places.items():
            for pixel in leds.under(place):
                lines[pixel] = (lines[pixel] + " " + name).strip()
    kept, stage.trouble = not stage.trouble, ""
    if not ledmap.save(lines):
        stage.settings.unwritten = True
        text = "The Pico is full. The new map works until the power goes off. "
        return NOT_SAVED, text + ("Make room, then come back to save it." if kept else "")
    saves.remove(SLOT)
    if dark:
        return _SOME_DARK, f"Saved, with {leds.count} pixels. No light for " + " or ".join(dark)
    return ALL_SET, "The map is saved in leds.txt, and the games use it from now on."


def _label(place: str) -> str:
    if not place.isdigit():
        return atlas.name(place) if place else "Spare, or no light"
    from spinlight.rules.our_trail import PLAIN  # The trail's own package would bring all its rules with it.

    row = f"\n{PLAIN['spaces']}".partition(f"\n{place} ")[2].partition("\n")[0]  # such as "river ferry Kansas River"
    return f"{place} {row.split(' ', 2)[-1]}".strip()


def _light(stage: "Stage", survey: Survey, pixel: int = -1, pattern: int = PULSE) -> None:
    """One white pixel, among the dim green ones that are done."""
    stage.map.clear()
    for _, at in survey.placed:
        stage.map.add(at, palette.GREEN, STEADY, _PLACED)
    stage.map.set(pixel, palette.WHITE, pattern)


class Naming:
    """With a screen, the pixels light in turn, and the builder names each."""

    def __init__(self, stage: "Stage", survey: Survey, guesser: Guesser) -> None:
        self._stage = stage
        self._survey = survey
        self._guesser = guesser

    def done(self) -> bool:
        return self._next() == self._survey.count or not self._survey.missing()

    def _next(self) -> int:
        pixel, used = self._survey.pixel, {at for _, at in self._survey.placed}
        while pixel in used:
            pixel += 1
        return pixel

    def ask(self) -> "Act[bool]":
        """One question. False if the builder wants the menu instead."""
        pixel = self._next()
        answered = yield from self._name(pixel)
        self._survey.pixel = pixel + answered
        return answered

    def undo(self) -> None:
        """Spares that run to the string's end are taken back together, as they may have been given together."""
        survey = self._survey
        after_last = max([0] + [at + 1 for _, at in survey.placed])
        survey.pixel = after_last if after_last < survey.pixel == survey.count else max(0, survey.pixel - 1)
        survey.put(SPARE, survey.pixel)

    def skip(self) -> None:
        self._survey.pixel = self._survey.count

    def fix(self) -> "Act[None]":
        """The light follows the highlight down the answers so far, and any of them can be given again."""
        stage, survey = self._stage, self._survey
        places = {at: place for place, at in survey.placed}
        count = max([survey.pixel, 1] + [at + 1 for at in places])
        labels = [f"{at + 1}: {_label(places[at]) if at in places else 'spare'}"[:20] for at in range(count)]
        pixel = yield from offer(
            stage, "Which one is wrong?", "", labels, count - 1, lambda at: _light(stage, survey, at)
        )
        if pixel != ask.LEFT:
            yield from self._name(pixel, places.get(pixel, SPARE))

    def _name(self, pixel: int, now: "str | None" = None) -> "Act[bool]":
        """A place that is taken moves here, and then the pixel that had it is asked about."""
        stage, survey, answered = self._stage, self._survey, False
        text = "Which state is lit?" if survey.board == "states" else "Which space is lit?"
        while pixel != SKIPPED:
            _light(stage, survey, pixel)
            places, taken = self._guesser.places(pixel), dict(survey.placed)
            labels = [(_label(place) + " ✓" * (place in taken))[:20] for place in places]
            row = stage.page(f"Pixel {pixel + 1} of {survey.count}", text)
            choice = ask.Choice(stage, row, labels, leave=ask.OPEN_MENU, spoken=[()] * len(labels))
            index = yield from choice.ask(0 if now is None else places.index(now))
            if index == ask.LEFT:
                break
            answered, now, text = True, None, "Then where is this?"
            pixel = survey.put(places[index], pixel)
        return answered


class Stepping:
    """With no screen, the states come in the printed list's order, and the builder steps the light to each."""

    def __init__(self, stage: "Stage", survey: Survey, guesser: Guesser) -> None:
        self._stage = stage
        self._survey = survey
        self._guesser = guesser

    def done(self) -> bool:
        survey = self._survey
        return survey.board != "states" or not self._next() or len(survey.placed) == survey.count

    def _next(self) -> str:
        found = dict(self._survey.found["states"])
        return ([code for code in self._guesser.in_order if code not in found] + [""])[0]

    def ask(self) -> "Act[bool]":
        stage, code = self._stage, self._next()
        stops = self._guesser.pixels(code)
        stops.insert(1, _MENU)  # As the last stop, where other choices have it, it would be most of a minute away.
        number = self._guesser.in_order.index(code) + 1

        def show(index: int) -> None:
            _light(stage, self._survey, stops[index], STEADY)
            self._count(number)
            stage.ring.add(dial.pixel_of("menu") if stops[index] == _MENU else -1, palette.WHITE, BLINK)

        stage.page(f"State {number}", f"Move the light to {_label(code)}.")
        stage.speak(_label(code))
        index = yield from step(stage, len(stops), show)
        if index == ask.LEFT or stops[index] == _MENU:
            return False
        self._survey.put(code, stops[index])
        return True

    def _count(self, number: int) -> None:
        """The state's number on the list: a red light for each ten, and a white one for each one."""
        ring, tens = self._stage.ring, number // 10
        ring.clear()
        for pixel in range(tens + number % 10):
            ring.add(pixel, palette.RED if pixel < tens else palette.WHITE, PULSE if self._stage.trouble else STEADY)

    def undo(self) -> None:
        found = self._survey.found[self._survey.board]
        if found:
            found.pop()

    def skip(self) -> None:
        self._survey.put(self._next(), SKIPPED)
