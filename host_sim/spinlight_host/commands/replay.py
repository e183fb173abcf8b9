"""`spinlight replay`: runs a script of presses, and shows where it ends."""

import argparse
import os
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from tqdm import tqdm

from spinlight_host import own_games
from spinlight_host.errors import UserError
from spinlight_host.replay import agreement, player, summary
from spinlight_host.replay import script as scripts
from spinlight_host.replay.script import Script
from spinlight_host.table import FirmwareCrashed, Table
from spinlight_host.user_files import games
from spinlight_host.web.port import listen, port_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", type=Path, metavar="SCRIPT", help="a script, as a table saves it")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="a .png of the end, a .gif or a .wav")
    parser.add_argument("--browser", action="store_true", help="watch it at the browser table, and then play on")
    parser.add_argument("--port", type=port_number, metavar="N", help="the port for --browser (default: any free one)")
    parser.add_argument("--from-line", type=int, metavar="N", help="begin the .gif, .wav or browser at this line")
    own_games.add_game_argument(parser, "let it play")
    own_games.add_trust_argument(parser)
    parser.add_argument("--prompts", action="store_true", help="print the table at every prompt, not only at the end")
    parser.add_argument(
        "--emulate", action="store_true", help="run it on real MicroPython too, and compare the two at each prompt"
    )
    parser.add_argument(
        "--micropython",
        type=Path,
        default=os.environ.get("SPINLIGHT_PICO_UF2") or None,
        metavar="UF2",
        help="MicroPython for the Pico, for --emulate (default: $SPINLIGHT_PICO_UF2)",
    )


def run(args: argparse.Namespace) -> int:
    _check_flags(args, bool(args.output) and args.output.suffix.lower() in (".gif", ".wav"))
    if args.output:
        _check_output(args.output, args.script)
    script = scripts.load(args.script)
    if (args.from_line or 1) > (last := script.steps[-1].line):
        raise UserError(f"--from-line is {args.from_line}, but the script's last step is on line {last}")
    for caution in script.cautions():
        print(caution, file=sys.stderr)
    own_games.to_send(args.game, args.trust_games)
    if args.browser:
        return _watch(script, args)
    with Table(entropy=0, games=args.game) as table, warnings.catch_warnings(action="ignore", category=FirmwareCrashed):
        if args.emulate:
            return _emulate(script, table, args)
        _simulate(script, table, args)
        for crash in table.crashes:
            print(crash, end="", file=sys.stderr)
        return int(len(table.crashes) > sum(step.verb == "crash" for step in script.steps))


def _check_flags(args: argparse.Namespace, lasting: bool) -> None:
    if lasting and args.emulate:
        raise UserError("only the simulator makes a GIF or a WAV: leave out --emulate, or ask for a .png")
    if args.browser and (args.output or args.emulate or args.prompts):
        raise UserError("--browser can't be combined with --output, --emulate or --prompts")
    if args.port is not None and not args.browser:
        raise UserError("--port is for --browser")
    if args.from_line is not None and not (args.browser or lasting):
        raise UserError("--from-line is for --browser, a .gif or a .wav")
    if args.from_line is not None and args.from_line < 1:
        raise UserError(f"--from-line must be 1 or more, not {args.from_line}")


def _check_output(output: Path, script: Path) -> None:
    """Refuses a bad path before the slow replay, and not after it."""
    if output.suffix.lower() not in (".png", ".gif", ".wav"):
        raise UserError(f"the output must be a .png, a .gif or a .wav, not {output}")
    if not output.parent.is_dir():
        raise UserError(f"there is no folder {output.parent} to write into")
    if output.is_dir():
        raise UserError(f"{output} is a folder. Give -o the name of a file.")
    if output.exists() and script.exists() and output.samefile(script):
        raise UserError(f"{output} is the script itself. Give -o another name.")
    for path in (output, output.parent):
        if path.exists() and not os.access(path, os.W_OK):
            raise UserError(f"can't write {output}: {path.absolute()} is read-only")


def _watch(script: Script, args: argparse.Namespace) -> int:
    from spinlight_host.web import hosting

    with listen(args.port or 0) as listener:
        hosting.host(Table(entropy=0, games=args.game), listener, script=script, from_line=args.from_line or 1)
    return 0


def _simulate(script: Script, table: Table, args: argparse.Namespace) -> None:
    from spinlight_host.replay.gif import GifRecorder
    from spinlight_host.replay.wav import WavRecorder

    kinds: dict[str, type[GifRecorder | WavRecorder]] = {".gif": GifRecorder, ".wav": WavRecorder}
    kind, made = kinds.get(args.output.suffix.lower()) if args.output else None, None
    steps = script.steps
    for before, step, after in zip([steps[0], *steps], player.steps(script, table), [*steps[1:], None], strict=False):
        if kind and not made and (after or step).line >= (args.from_line or 1):
            made = kind(table)
        # The WAV recorder waits for the voice in virtual time, which would upset a script's own `wait` steps.
        timed = "wait" in (before.verb, after and after.verb)
        if made and step.verb == "settle" and not (kind is WavRecorder and timed):
            made.linger()
        if args.prompts and step.verb == "settle":
            print(f"line {step.line}\n{summary.current_state(table)}\n")
    print(summary.current_state(table))
    if args.output:
        _save(made or table.image(), args.output)


def _emulate(script: Script, table: Table, args: argparse.Namespace) -> int:
    if not args.micropython:
        raise UserError("--emulate needs --micropython UF2: the Pico's image, from micropython.org/download/RPI_PICO")
    try:
        from spinlight_host.replay import emulated
    except ModuleNotFoundError as error:
        raise UserError(f"--emulate needs {error.name}. In Spinlight's folder: pip install '.[emulate]'") from None
    emulated.check(script)
    real = emulated.EmulatedTable(args.micropython)
    real.flash.update(games.all_files(games.within(table.flash)))
    expected = list(agreement.observe(script, table, agreement.SIMULATED_MS))
    observations = agreement.observe(script, real, agreement.EMULATED_MS)
    for index, observation in enumerate(
        tqdm(observations, total=len(expected), unit="prompt", disable=None, leave=False)
    ):
        if found := agreement.differences(expected[index], observation):
            raise script.error(observation.line, f"at prompt {index + 1}, " + "\n".join(found))
        if args.prompts:
            tqdm.write(f"line {observation.line}\n{summary.current_state(real)}\n")
    print(summary.current_state(real))
    print(f"The simulator and the emulated Pico agree at {len(expected)} of {len(expected)} prompts.")
    if args.output:
        from spinlight_host.replay import drawing

        _save(drawing.table_image(drawing.View.of(real)), args.output)
    return 0


def _save(made: Any, path: Path) -> None:
    draft = path.with_name(f".{os.getpid()}.part{path.suffix}")
    try:
        made.save(draft)
        draft.replace(path)
    except OSError as error:
        raise UserError(f"can't write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
