"""Playing a game: ask the scene's question, apply the answer to the rules, and have the scene tell each event."""

from spinlight import watch
from spinlight.rules import BadSnapshot
from spinlight.scenes import ask
from spinlight.scenes.presses import SPIN
from spinlight.scenes.scene import MenuWanted
from spinlight.scenes.stage import STILL_MS, trampolined
from spinlight.shell.loading import GameCode
from spinlight.shell.sitting import Sitting, deal
from spinlight.store import saves

if False:
    from spinlight.rules.game import Event
    from spinlight.scenes.stage import Act, Stage
    from spinlight.shell.saved_games import SetUp


def run(stage: "Stage", set_up: "SetUp", seed: int) -> "Act[bool]":
    """Plays the game in `stage.last_save`, or else a new one, until it is over or left. Returns True for a rematch."""
    code, sitting = GameCode(stage, set_up["game"]), Sitting(stage)
    stage.last_save = stage.last_save or deal(stage, set_up, seed)
    try:
        sitting.open()
    except BadSnapshot:
        from spinlight.shell import problems

        saves.set_aside(set_up["game"])
        stage.last_save = {}
        yield from problems.bad_save(stage, False)
        return False
    try:
        if stage.settings.values["map"] == "matrix":
            yield from _lay_sheet(sitting)
        stage.settle()
        while sitting.untold or sitting.game.phase != "over":
            try:
                yield from trampolined(_tell(sitting) if sitting.untold else _turn(sitting))
            except MenuWanted:
                if not (yield from _use_menu(sitting, code)):
                    return False
        from spinlight.shell import ending

        return (yield from trampolined(ending.after_the_game(sitting)))
    finally:
        sitting.close()
        stage.trouble = watch.board = ""
        stage.warn_at = 0


def _turn(sitting: Sitting) -> "Act[None]":
    """Asks one question, and applies its answer."""
    stage, scene, game = sitting.stage, sitting.scene, sitting.game
    if game.phase == "new":
        yield from _start(sitting)
        return
    stage.answered = ""
    action, seat = (yield from scene.next_action()), game.player
    if stage.answered == "choice":
        sitting.note_choice(seat)
    elif not stage.answered and not stage.console.has_screen:
        yield from _wait_for_finger(stage)
    sitting.apply(action)
    if game.revealed and sitting.unsaved_choice:
        yield from _save_before_outcome(sitting, seat)


def _tell(sitting: Sitting) -> "Act[None]":
    """Has the scene show the next event."""
    event = sitting.untold[0]
    yield from _ending(sitting, event) if event["event"] == "end" else sitting.scene.follow(event)
    sitting.told()


def _start(sitting: Sitting) -> "Act[None]":
    if lack := sitting.stage.leds.lacks(sitting.scene.BOARD):
        from spinlight.shell import problems

        yield from problems.notice(sitting.stage, "Check leds.txt", lack)
    yield from sitting.scene.prepare()
    sitting.apply("start")


def _wait_for_finger(stage: "Stage") -> "Act[None]":
    """With one button, the menu takes a long hold. A computer's spin meanwhile would put an undo out of reach."""
    while stage.presses.down & (1 << SPIN):
        yield STILL_MS
        stage.interrupted()
    if stage.menu_wanted:
        raise MenuWanted


def _save_before_outcome(sitting: Sitting, seat: int) -> "Act[None]":
    """A choice goes on flash before a hidden outcome shows, so that pulling the plug takes nothing back."""
    stage = sitting.stage
    ask.wash(stage, sitting.scene.color(seat), level=255, every=2)
    stage.console.hush()
    yield 0
    stage.interrupted()
    sitting.save()


def _ending(sitting: Sitting, result: "Event") -> "Act[None]":
    sitting.stage.settle()
    from spinlight.shell import ending

    return ending.announce(sitting, result)


def _lay_sheet(sitting: Sitting) -> "Act[None]":
    from spinlight.shell import sheets

    return sheets.lay_for(sitting.scene)


def _use_menu(sitting: Sitting, code: GameCode) -> "Act[bool]":
    """Returns False if the game is left. It is opened anew after the settings pages, to take up what they changed."""
    from spinlight.shell import game_menu

    menu = game_menu.Menu(sitting)
    while (outcome := (yield from trampolined(menu.run()))) == game_menu.SETTINGS:
        sitting.save()
        sitting.close()
        yield from code.make_way_for(menu.show_settings)
        sitting.open()
    return outcome == game_menu.RESUME
