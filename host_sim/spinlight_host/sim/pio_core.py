"""Runs PIO programs, an instruction at a time. Each stretch is run once and remembered, which keeps it quick."""

from bisect import bisect_left
from functools import lru_cache
from typing import Any, NamedTuple

from spinlight_host.sim.pio_assembler import SHIFT_LEFT, Program

State = tuple[int, ...]
Effect = tuple[str, Any]

START: State = (0, 0, 0, 0, 0, 0, 32)
_WORD = 0xFFFFFFFF
_LONGEST_TRACE = 2000


class _Stalled(Exception):
    pass


class Core:
    """One state machine's registers, with steady levels on its two input pins."""

    def __init__(self, program: Program, state: State = START, in_pin: int = 0, jump_pin: int = 0) -> None:
        self.program = program
        self.pc, self.x, self.y, self.isr, self.bits_in, self.osr, self.bits_out = state
        self.pins, self.jump_pin, self.null = in_pin, jump_pin, 0
        self.waiting_words: list[int] = []
        self.side = 0
        self.effect: Effect | None = None

    @property
    def state(self) -> State:
        return (self.pc, self.x, self.y, self.isr, self.bits_in, self.osr, self.bits_out)

    def step(self) -> int:
        """Runs one instruction, and returns its cycles: 0 if it is stalled."""
        instruction, here = self.program.code[self.pc], self.pc
        self.effect = None
        self.side = self.side if instruction.side is None else instruction.side
        self.pc = self.program.wrap_target if here == self.program.wrap else here + 1
        try:
            getattr(self, "_" + instruction.operation)(*instruction.operands)
        except _Stalled:
            self.pc = here
            return 0
        return 1 + instruction.delay

    def _nop(self) -> None:
        pass

    def _jmp(self, condition: str | None, target: int) -> None:
        if {
            None: True,
            "not_x": not self.x,
            "not_y": not self.y,
            "x_dec": self.x,
            "y_dec": self.y,
            "x_not_y": self.x != self.y,
            "pin": self.jump_pin,
            "not_osre": self.bits_out < self.program.pull_thresh,
        }[condition]:
            self.pc = target
        self.x = self.x - (condition == "x_dec") & _WORD
        self.y = self.y - (condition == "y_dec") & _WORD

    def _wait(self, level: int, source: str, index: int) -> None:
        if (source, index) != ("pin", 0):
            raise NotImplementedError("the simulator's PIO waits only on pin 0")
        if self.pins != level:
            raise _Stalled

    def _in(self, source: str, bits: int) -> None:
        value = getattr(self, source) & (1 << bits) - 1
        left = self.program.in_shiftdir == SHIFT_LEFT
        self.isr = (self.isr << bits | value if left else self.isr >> bits | value << 32 - bits) & _WORD
        self.bits_in = min(32, self.bits_in + bits)
        if self.program.autopush and self.bits_in >= self.program.push_thresh:
            self._push()

    def _out(self, register: str, bits: int) -> None:
        if self.program.autopull and self.bits_out >= self.program.pull_thresh:
            self._pull()
        left = self.program.out_shiftdir == SHIFT_LEFT
        value = self.osr >> 32 - bits if left else self.osr & (1 << bits) - 1
        self.osr = (self.osr << bits if left else self.osr >> bits) & _WORD
        self.bits_out = min(32, self.bits_out + bits)
        self._set(register, value)

    def _push(self, manner: str = "block") -> None:
        self.effect, self.isr, self.bits_in = ("push" if manner == "block" else "offer", self.isr), 0, 0

    def _pull(self, manner: str = "block") -> None:
        if not self.waiting_words and manner == "block":
            raise _Stalled
        self.osr, self.bits_out = self.waiting_words.pop(0) if self.waiting_words else self.x, 0

    def _mov(self, register: str, source: str) -> None:
        self._set(register, getattr(self, source.lstrip("~")) ^ (_WORD if source[0] == "~" else 0))

    def _irq(self, index: int | tuple[str, int]) -> None:
        self.effect = ("irq", index)

    def _set(self, register: str, value: int) -> None:
        if register not in ("x", "y", "isr", "osr", "null"):
            raise NotImplementedError("the simulator's PIO drives a pin only by side-set")
        if register != "null":
            setattr(self, register, value)
        self.bits_in = 0 if register == "isr" else self.bits_in
        self.bits_out = 0 if register == "osr" else self.bits_out


class Trace(NamedTuple):
    """What a machine does while its pins hold still: `states[i]` is about to run at cycle `cycles[i]`.

    If it `rests`, it stalls in the last state, or goes round again from cycle `loops_to`. Otherwise the last state
    follows the instruction that has `effect`.
    """

    states: list[State]
    cycles: list[int]
    rests: bool
    loops_to: int | None = None
    effect: Effect | None = None

    def at(self, cycle: int) -> tuple[State, int]:
        """The first instruction to run at this cycle or later, and its cycle."""
        end, laps = self.cycles[-1], 0
        if cycle > end and self.loops_to is None:
            return self.states[-1], cycle
        if cycle > end and self.loops_to is not None:
            lap = end - self.loops_to
            laps = (cycle - self.loops_to) // lap * lap
        index = bisect_left(self.cycles, cycle - laps)
        return self.states[index], self.cycles[index] + laps


@lru_cache(maxsize=4096)
def trace(program: Program, state: State, in_pin: int, jump_pin: int) -> Trace:
    core = Core(program, state, in_pin, jump_pin)
    states, cycles, seen = [state], [0], {state: 0}
    while len(states) < _LONGEST_TRACE and not core.effect:
        if not (spent := core.step()):
            return Trace(states, cycles, True)
        states.append(core.state)
        cycles.append(cycles[-1] + spent)
        if not core.effect and seen.setdefault(core.state, cycles[-1]) != cycles[-1]:
            return Trace(states, cycles, True, seen[core.state])
    return Trace(states, cycles, False, effect=core.effect)


class Waveform(NamedTuple):
    """How a program sends bytes. Times are in cycles; `table[b]` is the byte that its pulses for `b` spell."""

    table: bytes
    zero: int
    one: int
    bit: int


@lru_cache(maxsize=64)
def waveform(program: Program) -> Waveform:
    runs = [_pulses(program, byte) for byte in range(256)]
    zero, one = runs[0][0][0], runs[255][0][0]
    table = bytes(int("".join("01"[2 * high > zero + one] for high in pulses), 2) for pulses, _ in runs)
    return Waveform(table, zero, one, -(-max(cycles for _, cycles in runs) // 8))


def _pulses(program: Program, byte: int) -> tuple[list[int], int]:
    """The lengths of the high pulses for one byte, and the cycles that it takes."""
    core = Core(program)
    core.waiting_words.append(byte * 0x01010101)  # A byte written to a register lands in all four lanes.
    levels = ""
    while len(levels) < _LONGEST_TRACE and (cycles := core.step()):
        levels += "_#"[core.side] * cycles
    pulses = [len(pulse) for pulse in levels.split("_") if pulse]
    if len(pulses) != 8 or core.side:
        raise NotImplementedError(f"the PIO program must send 8 pulses a byte and rest low, but sends {levels[:200]}")
    return pulses, len(levels)
