"""The matrix's three printed sheets. Each has its places over other pixels, so the table asks for the right one."""

from spinlight.scenes import ask
from spinlight.show.speech import line, voiced
from spinlight.store import files, matrix

if False:
    from spinlight.scenes.scene import GameScene
    from spinlight.scenes.stage import Act, Stage

# By a scene's BOARD. Each sheet has this name in its corner.
_SHEETS = {
    "map": (voiced("tile sheet"), matrix.STATES),
    "quiz": (voiced("quiz sheet"), matrix.QUIZ),
    "trail": (voiced("trail sheet"), matrix.TRAIL),
}
_TILES_OFF = ".tiles-off"  # While this file is absent, the tile sheet is taken to be on, as the set-up left it.


def lay_for(scene: "GameScene") -> "Act[None]":
    return lay(scene.stage, "map" if scene.game.name == "spinner" else scene.BOARD)  # Its cards are of states.


def lay(stage: "Stage", board: str) -> "Act[None]":
    """Gives `stage.leds` the sheet's places, and asks for it, unless it is on already or any will do."""
    values = stage.settings.values
    name, grid = _SHEETS[board or "map"]
    stage.leds = matrix.layout(values["matrix_corner"], values["matrix_snake"], grid)
    stage.resize(stage.leds.count, stage.leds.spread)
    if not board:
        return
    laid = stage.sheet or ("" if files.exists(_TILES_OFF) else "map")
    if board != laid and (stage.console.has_screen or stage.console.has_voice) and stage.settings.home_built:
        if laid == "map":
            files.replace(_TILES_OFF)
        yield from ask.read(stage, "The map", line("Lay the {} on the lights.", name))
        if board == "map":
            files.remove(_TILES_OFF)
    stage.sheet = board
