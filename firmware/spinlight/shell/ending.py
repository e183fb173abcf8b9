"""The end of a game: the last chance to undo, the players' records, the winners' party, and the offer of a rematch."""

from micropython import const

from spinlight.scenes import ask
from spinlight.scenes.effects import PRICE
from spinlight.scenes.presses import NEXT, PREV, SPIN
from spinlight.scenes.scene import MenuWanted
from spinlight.scenes.stage import HINT_ROW, justify
from spinlight.show import dial, palette, tunes
from spinlight.show.lights import PULSE, STEADY
from spinlight.show.screen import LARGE_COLUMNS
from spinlight.show.speech import line, voiced
from spinlight.show.text import wrap
from spinlight.store import saves

if False:
    from typing import Any

    from spinlight.rules.game import Event
    from spinlight.scenes.scene import GameScene
    from spinlight.scenes.stage import Act, Say, Stage
    from spinlight.shell.sitting import Sitting
    from spinlight.show.speech import Words

_REMATCH = const(0)
_RESULT = const(1)
_REMATCH_PAUSE_MS = const(1000)  # A rematch takes the result away, so a run of excited taps starts none.
_PARTY_MS = const(4200)
_SEEN_MS = const(2500)  # Each page stays this long, whatever is pressed.
_PAUSE_MS = const(1500)  # Children go on hitting SPIN as they cheer. It counts again once they have stopped this long.


def announce(sitting: "Sitting", result: "Event") -> "Act[None]":
    """A choice that ended the game can be taken back until the result is asked for."""
    stage, sitting.result = sitting.stage, result
    if sitting.undo:
        stage.page("The game is over!", "\nWho has won?\n\nIf that was a slip, BACK can undo it.", "Tap SPIN to see")
        if (yield from ask.tap(stage, palette.WHITE, line("The game is over! Tap to see who won."))) != SPIN:
            raise MenuWanted
        sitting.undo.clear()
    yield from record(sitting)
    stage.settle()
    yield from show_result(sitting.scene, result)


def record(sitting: "Sitting") -> "Act[None]":
    """The tally's id keeps a game from counting twice, if the power is cut before its save has gone."""
    if sitting.tally and not _add_to_records(sitting, sitting.tally):
        from spinlight.shell import problems

        yield from problems.not_kept(sitting.stage, "My map")


def _add_to_records(sitting: "Sitting", tally: "dict[str, Any]") -> bool:
    """This is no generator, since one that has ended can still keep what it imported from being unloaded."""
    from spinlight.store import records

    sitting.stage.console.before_stall()
    kept, sitting.scene.to_cheer = records.add([[name] for name in sitting.names], sitting.game, tally)
    return kept


def after_the_game(sitting: "Sitting") -> "Act[bool]":
    """Returns True if the players want a rematch."""
    stage = sitting.stage
    saves.remove(sitting.game.name)
    stage.save, stage.last_save, stage.trouble = None, {}, ""
    for name in sitting.scene.to_cheer:
        from spinlight.shell import my_map

        yield from my_map.celebrate(stage, name)
    while (picked := (yield from _what_next(stage))) == _RESULT:
        try:
            yield from show_result(sitting.scene, sitting.result) if sitting.result else ()
        except MenuWanted:
            pass
    return picked == _REMATCH


def _what_next(stage: "Stage") -> "Act[int]":
    def moved(index: int) -> None:
        stage.presses.pause_ms = _REMATCH_PAUSE_MS if index == _REMATCH else 0

    head, labels = voiced("Good game!"), (voiced("Play again"), voiced("See the result"), voiced("Something else"))
    row = stage.page(head, "Same players again?\n")
    try:
        return (yield from ask.Choice(stage, row, labels, names=("keep", "again", "new"), moved=moved).ask(0, head))
    finally:
        stage.presses.pause_ms = 0


def show_result(scene: "GameScene", event: "Event") -> "Act[None]":
    yield from scene.tell(event)
    stage = scene.stage
    stage.presses.pause_ms = _PAUSE_MS
    try:
        yield from _celebrate(scene, event)
    finally:
        stage.presses.pause_ms = 0
        stage.map.clear()


def _celebrate(scene: "GameScene", event: "Event") -> "Act[None]":
    stage, winners = scene.stage, event["winners"]
    head, verdict = _verdict(scene, event)
    stage.speak(verdict)
    stage.play(tunes.WIN if winners else tunes.BAD)
    stage.presses.hold_off(stage.now + _SEEN_MS)
    yield from _party(scene, winners, stage.pause(_PARTY_MS if winners else _SEEN_MS, True))
    if not stage.console.has_screen and not stage.by_ear:
        scene.light_board()
        yield from scene.show_standings()
    order = sorted(range(scene.game.players), key=lambda seat: (-event["scores"][seat], seat))
    lines = [justify(("★" if seat in winners else " ") + scene.name(seat), scene.final_score(seat)) for seat in order]
    losers = [seat for seat in order if seat not in winners and scene.is_human(seat)]
    kind = scene.kind_word(losers) if losers else ""
    stage.page(head, "\n".join((lines + wrap(str(kind)))[: HINT_ROW - 1]), "Tap SPIN to go on")
    stage.menu_wanted = False
    scene.notes["result_shown"] = True  # Until now, a power cut brings the result back.
    stage.presses.hold_off(stage.now + _SEEN_MS)
    yield from _party(scene, winners, _until_tap(stage, [scene.final_words(seat) for seat in order] + [kind, verdict]))


def _verdict(scene: "GameScene", event: "Event") -> "tuple[str, Words]":
    """Draws the first page. Returns the result as the standings' title, and as it is said."""
    stage, winners = scene.stage, event["winners"]
    if event.get("together"):
        stage.page("★ You did it! ★", "You all win together!", big="HOORAY!")
        return "You all win!", line("You all win! Hooray!")
    if not winners:
        stage.page("Nobody wins this time", big="THE END")
        return "Nobody wins this time", line("Nobody wins this time.")
    names = [scene.name(seat) for seat in winners]
    verdict = line("{} wins!", scene.who(winners[0]))
    if len(winners) == 1:
        big = names[0] if len(names[0]) <= LARGE_COLUMNS else "HOORAY!"
        stage.page("★ We have a winner ★", "wins!" if big == names[0] else verdict, big=big)
        return str(verdict), verdict
    sharers = scene.who(winners[0])
    for seat in winners[1:]:
        sharers = line("{} and {}", sharers, scene.who(seat))
    text = " & ".join(names)
    stage.page("A shared win!", text if len(wrap(text)) <= 3 else f"{len(names)} winners", big="TIE!")
    return "A shared win!", line("{} share the win!", sharers)


def _until_tap(stage: "Stage", say: "Say") -> "Act[None]":
    while PREV <= (yield from ask.linger(stage, say)) <= NEXT:
        pass


def _party(scene: "GameScene", winners: "list[int]", meanwhile: "Act[object]") -> "Act[None]":
    """The winners' colours roll round the ring, and across the map. No question looks like it."""
    stage, colors = scene.stage, [scene.color(seat) for seat in winners]
    places = sorted((stage.leds.spaces if scene.BOARD == "trail" else stage.leds.states).values())
    beat = 700 if stage.settings.values["calm"] else 175
    step = -1
    if not colors:
        ask.wash(stage, palette.WHITE, PULSE, ask.WASH, 4)
    try:
        for wait in meanwhile:
            if colors and step != stage.now // beat:
                step = stage.now // beat
                _roll_colors(stage, colors, places, step)
            yield wait
    finally:
        meanwhile.close()


def _roll_colors(stage: "Stage", colors: "list[int]", places: "list[int]", step: int) -> None:
    stage.ring.clear()
    for pixel in range(dial.PIXELS):
        lap = (pixel - step) & 15
        stage.ring.add(pixel, colors[lap * len(colors) // dial.PIXELS], STEADY, 115 + 20 * (lap & 7))
    stage.map.clear()
    for at in range(step % 6, len(places), 6):
        stage.map.add(places[at], PRICE if at // 6 % 3 == 0 else colors[at // 6 % len(colors)])
