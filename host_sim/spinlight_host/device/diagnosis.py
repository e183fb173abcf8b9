"""The examination behind `spinlight doctor`. It changes no file."""

from dataclasses import dataclass, field
from typing import Any

from spinlight import VERSION
from spinlight.store import crashlog, saves
from spinlight.store.settings import Settings
from spinlight_host import user_files
from spinlight_host.device import backups, free_space, reflash, release, stored_files, update
from spinlight_host.device.link import PicoError, SerialLink
from spinlight_host.device.pico import File, Pico, free_memory
from spinlight_host.device.uf2 import SECTOR
from spinlight_host.user_files import games
from spinlight_host.user_files.typed_files import read_leds, read_settings

_BUTTONS = ("spin", "prev", "next", "back")
_OWN = (user_files.CARDS, user_files.OWN_VOICE)


@dataclass
class Findings:
    facts: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    crash_log: str = ""


def examine(line: SerialLink) -> Findings:
    """Call it after an interrupt and before any reset, since it measures the running program's heap."""
    as_found = free_memory(line)
    line.clear()
    memory = f"{as_found // 1024} KB as found, {free_memory(line) // 1024} KB with the program unloaded"
    pico = Pico(line)
    findings = Findings({"Board": str(pico)})
    if why := reflash.why_replace(pico):
        findings.problems.append(f"{why} Installing Spinlight replaces it, and keeps your files.")
    _firmware(pico, findings)
    findings.facts["Free memory"] = memory
    _space(pico, findings)
    files = backups.fetch(pico)
    with games.listed(files):
        settings = read_settings(files.get(user_files.SETTINGS, b""))
    _screen(pico, settings.values, findings)
    _buttons(pico, settings.values, findings)
    pins = "map GP{map_pin}, ring GP{ring_pin}, piezo GP{piezo_pin}".format_map(settings.values)
    findings.facts["Lights, sound"] = f"{pins}; they cannot answer, so try the self-test"
    findings.facts["Settings"] = ", ".join(settings.given) or "all at their defaults"
    findings.facts["Map"] = _map(pico, files, settings)
    _voice(pico, settings.values, findings)
    with games.listed(files):
        _user_files(files, findings)
    if own := games.within(files):
        findings.facts["Your own games"] = ", ".join(game.name for game in own)
        findings.problems += [f"games/{game.name}/{problem}" for game in own for problem in game.problems]
    findings.problems += backups.ignored(pico)
    return findings


def _firmware(pico: Pico, findings: Findings) -> None:
    manifest = pico.installed()
    if update.is_unfinished(pico):
        findings.facts["Spinlight"] = "in the middle of an update"
        findings.problems.append("An update was interrupted. Leave the Pico powered, or install again.")
        return
    if not manifest:
        findings.facts["Spinlight"] = "not installed"
        findings.problems.append("Spinlight is not installed. Install it.")
        return
    code, known = manifest.code, manifest.digests
    version = manifest.version + ("" if manifest.version == VERSION else f" (this installer has {VERSION})")
    findings.facts["Spinlight"] = f"{version}, compiled for {code}"
    if code != pico.arch:
        findings.problems.append("This MicroPython cannot load the installed files. Install again.")
    present = pico.survey("main.py", "spinlight")
    for path in known:
        if path not in present or not manifest.put_there(path, present[path]):
            state = "changed" if path in present else "missing"
            findings.problems.append(f"{path} is {state}. Installing again puts it right.")
    for path in present:
        if path.endswith(".py") and path not in known:
            findings.problems.append(f"{path} is never loaded. Edit it on the computer, and install again.")


def _voice(pico: Pico, values: dict[str, Any], findings: Findings) -> None:
    clips = pico.survey(release.VOICE).get(release.VOICE)
    ours = clips == File.of(release.voice())
    state = "installed" if ours else "damaged, or another version's" if clips else "not installed"
    findings.facts["Voice"] = f"{'on' if values['voice'] else 'off'}, {state}"
    if values["voice"] and not ours:
        findings.problems.append(f"The voice is on, but it is {state}. Install again.")


def _space(pico: Pico, findings: Findings) -> None:
    free, total = pico.ask("blocks")
    findings.facts["Free flash"] = f"{free * SECTOR // 1024} KB of {total * SECTOR // 1024} KB"
    if free < free_space.BLOCKS_FOR_A_SAVE:
        findings.problems.append(f"The flash is full, so games may not be saved. {free_space.MAKE_ROOM}")


def _screen(pico: Pico, values: dict[str, Any], findings: Findings) -> None:
    pins = f"SDA GP{values['sda_pin']}, SCL GP{values['scl_pin']}"
    try:
        address = pico.ask("screen_address", values["sda_pin"], values["scl_pin"])
    except PicoError:
        address = None
        findings.problems.append(f"This board has no I2C on {pins}. Change sda_pin and scl_pin.")
    findings.facts["Screen"] = f"at 0x{address:02X} on {pins}" if address else f"none on {pins} (it is optional)"


def _buttons(pico: Pico, values: dict[str, Any], findings: Findings) -> None:
    down = []
    for name in _BUTTONS:
        pin = values[name + "_pin"]
        opens, lifts = (bool({name, "all"} & {*values[kind]}) for kind in ("normally_closed", "active_high"))
        if pico.ask("held", pin, opens, lifts):
            down.append(f"{name.upper()} (GP{pin})")
            cause = "a loose wire" if opens else "a short to 3.3 V" if lifts else "a short to ground"
            findings.problems.append(f"{down[-1]} is down. If nobody is pressing it, look for {cause}.")
    findings.facts["Buttons down"] = ", ".join(down) or "none"


def _map(pico: Pico, files: dict[str, bytes], settings: Settings) -> str:
    values, leds = settings.values, files.get(user_files.LEDS)
    if values["map"] == "none" or stored_files.has_no_map_yet(pico, files):
        return "none yet, so it asks before the first game that needs one"
    if values["map"] == "matrix":
        return "a matrix, wired from its {matrix_corner} in {matrix_snake}".format_map(values).replace("_", " ")
    return (
        "a string, in the kit's order" if leds is None else f"a string of {read_leds(leds).count} pixels, by leds.txt"
    )


def _user_files(files: dict[str, bytes], findings: Findings) -> None:
    in_folder = [name.removeprefix(saves.FOLDER + "/") for name in files if name.startswith(saves.FOLDER + "/")]
    findings.facts["Own files"] = ", ".join(name for name in _OWN if name in files) or "no cards or voice of your own"
    findings.facts["Saves"] = ", ".join(name.removesuffix(".json") for name in in_folder) or "none"
    for name, data in files.items():
        findings.problems += user_files.problems(name, data)
    findings.crash_log = files.get(crashlog.PATH, b"").decode(errors="replace").strip()
    findings.facts["Crash log"] = "below, oldest first" if findings.crash_log else "empty"
