"""Putting the voice's clips on a Pico. They come after the firmware, and only where they leave room for saves.

A Pico has no room for two sets, so the old one may go first. A cut then leaves a silent game, which says why.
"""

from spinlight_host.device import free_space, release
from spinlight_host.device.pico import File, Pico
from spinlight_host.device.progress import step
from spinlight_host.device.uf2 import SECTOR


def install(pico: Pico) -> None:
    clips = release.voice()
    present = pico.survey(release.VOICE).get(release.VOICE)
    if not clips or present == File.of(clips):
        return
    free, _ = pico.ask("blocks")
    needed = free_space.blocks(len(clips)) + release.BLOCKS_FOR_SAVES
    if (short := needed - free - free_space.blocks(present.size if present else 0)) > 0:
        print(f"The voice needs {short * SECTOR // 1024} KB more flash, so it is left out. {free_space.MAKE_ROOM}")
        return
    if free < needed:
        pico.ask("remove", release.VOICE)
    with step("Sending the voice", len(clips)) as sent:
        pico.write(release.VOICE, clips, sent)
    print("The voice is installed.")
