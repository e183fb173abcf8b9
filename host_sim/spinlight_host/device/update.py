"""Installing over USB, so that the Pico starts whenever the cable is pulled.

First the whole version is put on the flash and verified: the files that are already there by their hashes, and the rest
as one compressed bundle. Then one rename makes on_pico/finish.py the main.py. Before it, the old version is untouched.
After it, the Pico has all that it needs to finish by itself.

The bundle also has whatever the new version needs made from the user's files, so that both change at one moment.
The voice's clips make way for the bundle if they must.
"""

import itertools
import json
import zlib
from collections.abc import Container

from spinlight import VERSION
from spinlight_host.device import free_space, old_games, release, stored_files
from spinlight_host.device.link import PicoError
from spinlight_host.device.pico import SCRATCH, File, Pico, program
from spinlight_host.device.progress import step
from spinlight_host.errors import UserError

BUNDLE = "spinlight.bundle"

_UNFINISHED = b"# Spinlight is finishing an update."  # Every version's finish.py starts with these words.
_FINISH = "exec(open('main.py').read(), {'__name__': 'installer'})"


def install(
    pico: Pico, ours: dict[str, bytes], changes: stored_files.Changes | None = None, accounted_for: Container[str] = ()
) -> None:
    """`ours` is a release for this Pico. `changes` are to the user's files. `accounted_for` is for `old_games`."""
    recover(pico)
    old_games.require_kept(pico, accounted_for)
    present = pico.survey("main.py", "spinlight")
    clips = present.pop(release.VOICE, None)
    held = stored_files.read(pico)
    changes = stored_files.prepared(held, changes or {})
    if not changes and present == {name: File.of(data) for name, data in ours.items()}:
        print(f"Spinlight {VERSION} is already installed, and intact.")
        return

    aside = _places_aside(pico, present, ours)
    files = ours | {path: data for path, data in changes.items() if data is not None}
    present |= {path: File.of(held[path]) for path in files if path in held}
    # main.py always goes, because finish.py is about to take its place.
    changed = {path: data for path, data in files.items() if path == "main.py" or present.get(path) != File.of(data)}
    bundle = _bundle(files, changed, aside, gone=[path for path in changes if path not in files])
    free, _ = pico.ask("blocks")
    needed = free_space.needed(present, aside, files, bundle)
    free_space.require(free + free_space.blocks(clips.size if clips else 0), needed)
    if free < needed:
        pico.ask("remove", release.VOICE)
    _stage(pico, bundle, aside)
    _switch(pico, changed)
    print(f"Spinlight {VERSION} is installed." + " Your files are kept." * bool(held))


def is_unfinished(pico: Pico) -> bool:
    return bool(pico.survey("main.py")) and pico.read("main.py").startswith(_UNFINISHED)


def recover(pico: Pico) -> None:
    """Finishes an update that was past its switch, and clears away one that was not."""
    if is_unfinished(pico):
        print("Finishing an earlier update...")
        pico.ask("create", SCRATCH)  # Any write makes littlefs complete a rename that was cut, which can hide a file.
        pico.ask("close")
        try:
            pico.link.run(_FINISH)
        except PicoError:
            print("It cannot be finished, so this one takes its place.")
    pico.ask("remove", SCRATCH)
    pico.ask("remove", BUNDLE)


def not_ours(pico: Pico, present: dict[str, File]) -> dict[str, File]:
    """Those of these files that no install put there as they now are."""
    manifest = pico.installed()
    ours = {release.MANIFEST, release.VOICE, BUNDLE, SCRATCH, *["main.py"] * is_unfinished(pico)}
    return {
        path: file
        for path, file in present.items()
        if not (path in ours or "/__pycache__/" in path or (manifest and manifest.put_there(path, file)))
    }


def _places_aside(pico: Pico, present: dict[str, File], ours: dict[str, bytes]) -> dict[str, str]:
    """Where to keep each file that is in our way and that we did not put there."""
    theirs = [path for path, file in not_ours(pico, present).items() if path not in ours or file != File.of(ours[path])]
    # An earlier program's boot.py goes with it. One added since is meant to run with Spinlight.
    if not pico.installed():
        theirs += pico.survey("boot.py")
    taken = pico.ask("os.listdir")
    folder = next(name for number in itertools.count(1) if (name := f"kept-{number}") not in taken)
    return {path: f"{folder}/{path}" for path in theirs}


def _bundle(files: dict[str, bytes], changed: dict[str, bytes], aside: dict[str, str], gone: list[str]) -> bytes:
    plan = {
        "aside": list(aside.items()),
        "same": [path for path in (*files, release.VOICE) if path not in changed],
        "files": [(path, len(data)) for path, data in changed.items()],
        "gone": gone,
    }
    header = json.dumps(plan, ensure_ascii=False).encode() + b"\n"
    return zlib.compress(header + b"".join(changed.values()), level=9)


def _stage(pico: Pico, bundle: bytes, aside: dict[str, str]) -> None:
    with step("Sending", len(bundle)) as sent:
        pico.write(BUNDLE, bundle, sent)
    if "main.py" in aside:  # It is copied, not moved, so that the Pico is never without one.
        pico.write(aside["main.py"], pico.read("main.py"))
    for path, place in aside.items():
        print(f"Your {path} is kept on the Pico as {place}")


def _switch(pico: Pico, changed: dict[str, bytes]) -> None:
    pico.write("main.py", program("finish.py").encode())
    with step("Unpacking", len(changed)) as done:
        pico.link.run(_FINISH, lambda dots: done(len(dots)))
    for path, sha256 in pico.digests(*changed).items():
        if sha256 != File.of(changed[path]).sha256:
            raise UserError(f"{path} does not read back as it was written. Install again.")
