"""Wagon Trail's choice of a job."""

from spinlight.rules.trail import score, tables
from spinlight.scenes.trail.stops import explained
from spinlight.scenes.trail.words import ABILITIES, option, times, title
from spinlight.show.speech import line, voiced

if False:
    from spinlight.scenes.stage import Act
    from spinlight.scenes.trail import Scene
    from spinlight.scenes.trail.stops import Option

_JOBS = (
    voiced("Banker"), voiced("Doctor"), voiced("Merchant"), voiced("Blacksmith"),
    voiced("Carpenter"), voiced("Saddlemaker"), voiced("Farmer"), voiced("Teacher"),
)  # fmt: skip


def question(scene: "Scene") -> "Act[list[str]]":
    options: "list[Option]" = []
    for job in tables.PROFESSIONS:
        if "profession:" + job.name in scene.game.actions():
            name, note = title(job.name), ("Score " + times(score.multiplier(scene.game, job)), ABILITIES[job.ability])
            said = line("{}, ${}", name, job.money) if name in _JOBS else ""  # A designer's new job has no clip.
            options.append((option(name, f"${job.money}"), said, note))
    say = line("{}, pick a job!", scene.who(scene.game.player))
    return [(yield from explained(scene, "wagon", "Pick a job!", say, options))]
