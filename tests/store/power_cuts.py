"""Runs the store on real littlefs, and cuts the power at every program and erase.

`python tests/store/power_cuts.py` prints the tables of docs/reference/saves.md.
"""

import contextlib
import dataclasses
import itertools
from pathlib import Path
from unittest import mock

from littlefs import LittleFSError

from spinlight.rules import catalog, new_game, suggest
from spinlight.store import files, ledmap, plain_text, saves, settings_file
from spinlight_host.nor_flash import BLOCK_SIZE, NorFlash, mount

FIRMWARE_BLOCKS = 120  # stands in for the installed firmware, whose blocks take no share of the wear
ENDLESS_ACTIONS = 100  # an evening with the spinner or the die
ENDURANCE = 100_000
SETTINGS_TEXT = b"# Ours\r\nbrightness = 25  # for evenings\r\n"
BYSTANDER = {"game": "junior", "players": 2}


class Volume:
    """The `os` and `open` that MicroPython gives the store, over one mount."""

    def __init__(self, filesystem):
        self.filesystem = filesystem

    def stat(self, path):
        with _as_os_errors():
            return (0,) * 6 + (self.filesystem.stat(path).size,)

    def listdir(self):
        return self.filesystem.listdir("/")

    def open(self, path, mode):
        with _as_os_errors():
            return _closing(self.filesystem.open(path, mode, buffering=0))

    def __getattr__(self, name):  # mkdir, remove and rename
        def call(*paths):
            with _as_os_errors():
                getattr(self.filesystem, name)(*paths)

        return call


@contextlib.contextmanager
def _closing(file):
    with _as_os_errors(), file:
        yield file


@contextlib.contextmanager
def _as_os_errors():
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code, error.name) from None


@contextlib.contextmanager
def powered_up(flash):
    """The store, fresh from power-up, on this flash. Raises LittleFSError where a Pico would reformat."""
    volume = Volume(mount(flash))
    with (
        mock.patch.multiple(files, os=volume, open=volume.open, create=True),
        mock.patch.multiple(saves, os=volume, _replaceable={}),
        mock.patch.multiple(settings_file, os=volume),
        mock.patch.multiple(plain_text, os=volume, open=volume.open, create=True),
    ):
        yield volume


def family_flash():
    """A Pico in use, with firmware and settings. It has not saved a game yet."""
    flash = NorFlash()
    mount(flash, format=True)
    with powered_up(flash):
        assert files.replace("firmware", bytes(FIRMWARE_BLOCKS * (BLOCK_SIZE - 8)))
        assert files.replace("settings.txt", SETTINGS_TEXT)
    return flash.fork()


def saves_of_a_game(name, seed=7):
    """What the app could save after each action of one game, with a full table."""
    players = catalog.player_range(name)[1]
    game = new_game(name, players, seed)
    for count in itertools.count():
        if not game.actions() or (count == ENDLESS_ACTIONS and not catalog.ends(name)):
            return
        game.apply(suggest(game, "normal"))
        yield {"game": game.snapshot(), "seats": ["human"] * players, "notes": {"told": f"{count:.>140}"}}


@dataclasses.dataclass
class Tally:
    changes: int = 0
    programs: int = 0
    erases: int = 0
    before: int = 0
    after: int = 0
    lost: int = 0

    @property
    def cuts(self):
        return self.before + self.after + self.lost


def cut_everywhere(flash, changes, look):
    """Makes each change, forking the flash at each operation, and counts what `look` finds on every fork."""
    tally, forks = Tally(), []
    flash.before = lambda operation: forks.extend(flash.cuts(operation, seed=flash.programs))
    with powered_up(flash):
        after = look()
        for change in changes:
            assert change() is not False
            before, after = after, look()
            assert after != before, "a change that changes nothing proves nothing"
            forks.append(("just after the last operation", flash.fork()))
            for _, fork in forks:
                found = _after_power_returns(fork, look, change, after)
                tally.before += found == before
                tally.after += found == after
                tally.lost += found not in (before, after)
            tally.changes += 1
            forks.clear()
    tally.programs, tally.erases = flash.programs, flash.erases.total()
    return tally


def _after_power_returns(flash, look, change, after):
    """What the device finds. It must also be able to make the interrupted change again."""
    try:
        with powered_up(flash):
            found = look()
            change()
            return found if look() == after else "can't be written any more"
    except (LittleFSError, saves.Damaged) as error:
        return error


def cut_a_game(name, most_saves=None):
    """From the very first save, which makes the folder, to the slot's removal at the end."""
    changes = [lambda: saves.write("last", BYSTANDER)]
    changes += [
        lambda data=data: saves.write(name, data) for data in itertools.islice(saves_of_a_game(name), most_saves)
    ]
    changes.append(lambda: saves.remove(name))
    return cut_everywhere(
        family_flash(), changes, lambda: (saves.read(name), saves.read("last"), files.read("settings.txt", 999))
    )


def cut_settings_changes():
    """Enough changes to fill and compact the folder's log, in a file inside that log and in one with its own block."""
    changes = [lambda: files.remove("settings.txt")]
    changes += [
        lambda level=level: settings_file.change(settings_file.load(), "brightness", level) for level in range(10)
    ]
    changes.append(lambda: files.replace("settings.txt", SETTINGS_TEXT + b"# A long note.\r\n" * 300))
    changes += [
        lambda level=level: settings_file.change(settings_file.load(), "ring_offset", level) for level in range(10)
    ]
    return cut_everywhere(family_flash(), changes, lambda: files.read("settings.txt", 9999))


def cut_led_map_saves():
    lines = (Path(__file__).parents[1] / "fixtures/store/leds.txt").read_text().splitlines()
    kit = [line for line in lines if line[0] not in "#-"]
    changes = [lambda spares=spares: ledmap.save(["-"] * spares + kit) for spares in range(1, 11)]
    return cut_everywhere(family_flash(), changes, lambda: vars(ledmap.load()))


def cut_in_crowded_folders():
    """With so many small files that littlefs has split each folder, and a rename may take two commits."""
    flash, slots = family_flash(), [f"slot{number:02}" for number in range(12)]
    with powered_up(flash):
        for slot in slots:
            assert saves.write(slot, {"notes": "." * 400})
            assert files.replace(slot, b"." * 400)
    changes = [lambda slot=slot: saves.write(slot, {"notes": "!" * 400}) for slot in slots]
    changes += [lambda slot=slot: files.replace(slot, b"!" * 400) for slot in slots]
    return cut_everywhere(flash.fork(), changes, lambda: [(saves.read(slot), files.read(slot)) for slot in slots])


def wear(name, games=100):
    """Erases a game, in all and on the most worn block, with the power off between games."""
    flash, game = family_flash(), list(saves_of_a_game(name))
    for _ in range(games):
        with powered_up(flash):
            for data in game:
                assert saves.write(name, data)
            size = len(files.read(f"saves/{name}.json", 16384))
            saves.remove(name)
    return len(game), size, flash.erases.total() / games, max(flash.erases.values()) / games


def main():
    print("| Work | Changes | Programs | Erases | Cuts | State before | State after | Lost |\n" + "|---" * 8 + "|")
    work = {f"`{name}`": lambda name=name: cut_a_game(name) for name in catalog.names()}
    work |= {"settings": cut_settings_changes, "LED map": cut_led_map_saves, "crowded folders": cut_in_crowded_folders}
    for title, run in work.items():
        tally = run()
        counts = tally.changes, tally.programs, tally.erases, tally.cuts, tally.before, tally.after, tally.lost
        print(f"| {title} | " + " | ".join(f"{count:,}" for count in counts) + " |", flush=True)
    print("\n| Game | Saves | Last save, bytes | Erases | On the most worn block | Life, games |\n" + "|---" * 6 + "|")
    for name in catalog.names():
        count, size, erases, worst = wear(name)
        life = round(ENDURANCE / worst, -3)
        print(f"| `{name}` | {count} | {size:,} | {erases:,.0f} | {worst:.1f} | {life:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
