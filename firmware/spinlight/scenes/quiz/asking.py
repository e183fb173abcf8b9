"""Putting the open question to a player: its words, its lights and its answers, or the two sides of a flash card."""

from micropython import const

from spinlight import watch
from spinlight.rules import atlas
from spinlight.scenes import ask
from spinlight.scenes.stage import HINT_ROW
from spinlight.show import palette
from spinlight.show.lights import BLINK, PULSE, STEADY
from spinlight.show.screen import COLUMNS
from spinlight.show.speech import line, voiced
from spinlight.show.text import wrap

if False:
    from spinlight.rules.quiz import Rules
    from spinlight.scenes.scene import GameScene
    from spinlight.scenes.stage import Act, Stage
    from spinlight.show.speech import Words

DIM = const(110)
ROWS = HINT_ROW - 1  # between the title and the hint
_AS_ASKED = (voiced("Which state is lit?"), voiced("Which of these became a state first?"))


def put(scene: "GameScene", game: "Rules", who: "Words") -> "Act[str]":
    """Returns the player's action."""
    text, asked = _wording(game)
    call = line("{} can try.", who) if game.struck else line("Your turn, {}.", who)
    say = (call,) * (game.players > 1) + asked
    watch.asked(text)
    try:
        if game.phase == "judge":
            return (yield from _judge(scene, game))
        if game.answers:
            return (yield from _pick(scene, game, text, say))
        if scene.is_human(game.player):
            yield from _read(scene, game, text, "Say it, then SPIN", say + (line("Say the answer, then tap."),))
        else:
            yield from _read(scene, game, text, "SPIN: turn it over", say)
        return "turn_over"
    finally:
        watch.asked("")


def _wording(game: "Rules") -> "tuple[str, tuple[Words, ...]]":
    """The question as it is shown, and as it is said."""
    kind = game.kind
    asked: "Words" = game.question  # one of _AS_ASKED, or the family's own
    if kind == "fact":
        return "Which state?\n" + game.clue, (line("Which state is this about?"), game.clue)
    if kind == "nickname":
        asked = line("Which is {}?", game.clue)
    elif kind == "capital":
        asked = line("What is the capital of {}?", atlas.name(game.card))
    elif kind == "border":
        asked = line("Which state borders {}?", atlas.name(game.card))
    elif kind == "find":
        asked = line("Where is {}?", atlas.name(game.card))
    return str(asked), (asked,)


def _pick(scene: "GameScene", game: "Rules", question: str, say: "tuple[Words, ...]") -> "Act[str]":
    stage, text = scene.stage, question
    standing = [index for index, answer in enumerate(game.answers) if answer not in game.struck]
    answers = [f"Light {index + 1}" if game.kind == "find" else game.answers[index] for index in standing]
    are_long = max([len(answer) for answer in game.answers]) >= COLUMNS
    if not stage.console.has_screen:
        text = ""
    elif are_long or len(wrap(question)) + len(game.answers) > ROWS:
        if "read" not in scene.notes:
            yield from _read(scene, game, question, "SPIN: the answers", say)
            scene.notes["read"], say = True, ()
        text = game.question if game.kind == "fact" else "Pick the answer."
    watch.asked(question, answers)
    guesses = [voiced("this one")] * len(answers) if game.kind == "find" else answers
    spoken: "list[Words]" = [guess if game.kind == "own" else line("Is it {}?", guess) for guess in guesses]
    places = [game.lit[index] for index in standing] if len(game.lit) > 1 else []
    actions, labels = game.actions()[: len(answers)], answers
    if are_long:  # The list is one row, under the whole of the highlighted answer.
        text, labels = "\n" * (ROWS - 2), [f"Answer {at + 1} of {len(answers)}" for at in range(len(answers))]

    def moved(highlight: int) -> None:
        _light(scene, game, highlight)
        if are_long and highlight != ask.LEFT:
            _spell_out(stage, answers[highlight])

    return (
        yield from scene.choose(text, actions, labels, actions[0], moved=moved, say=say, spoken=spoken, places=places)
    )


def _read(scene: "GameScene", game: "Rules", text: str, hint: str, say: "tuple[Words, ...]") -> "Act[None]":
    """The question alone, on two pages if it needs them."""
    _light(scene, game, ask.LEFT)
    rows = wrap(text) if scene.stage.console.has_screen else []
    if len(rows) > ROWS:
        yield from scene.tap(game.player, "\n".join(rows[:ROWS]), "SPIN: more", say=say)
        rows, say = rows[ROWS:], ()
    yield from scene.tap(game.player, "\n".join(rows), hint, say=say)


def _spell_out(stage: "Stage", answer: str) -> None:
    for row, words in enumerate((wrap(answer) + [""] * ROWS)[: ROWS - 1]):
        stage.screen.wipe(row + 1)
        stage.screen.text(row + 1, 0, words)


def _judge(scene: "GameScene", game: "Rules") -> "Act[str]":
    """The back of a flash card. The highlight starts on the miss, so taps alone never pass for knowing."""
    labels = voiced("Missed it"), voiced("Got it right")
    watch.asked(game.question + "\n" + game.right, labels)
    scene.blink_alone(scene.stage.state(game.right_state), palette.WHITE)
    spare = ROWS - len(labels) - len(wrap(game.right))
    text = "The answer is:\n" * (spare > 0) + game.right + "\n" * (spare > 1)
    say = line("It was {}.", game.right), line("Were you right?")
    return (yield from scene.choose(text, game.actions(), labels, "judge:wrong", say=say))


def _light(scene: "GameScene", game: "Rules", highlight: int) -> None:
    """One state pulses if the question is about it. If the answers are states, the highlighted one blinks."""
    stage = scene.stage
    stage.map.clear()
    if len(game.lit) == 1:
        stage.map.add(stage.state(game.lit[0]), palette.WHITE, PULSE)
        return
    standing = [state for state, answer in zip(game.lit, game.answers) if answer not in game.struck]
    for index, state in enumerate(standing):
        if index == highlight:
            stage.map.add(stage.state(state), scene.color(game.player), BLINK)
        else:
            stage.map.add(stage.state(state), palette.WHITE, STEADY, DIM)
