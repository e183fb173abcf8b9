"""The firmware's `rp2`: PIO state machines and DMA."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from types import SimpleNamespace
from typing import Any

from spinlight_host.sim import pio_assembler, pio_core
from spinlight_host.sim.chip import Chip
from spinlight_host.sim.clock import US
from spinlight_host.sim.machine import Pin
from spinlight_host.sim.pio_assembler import JOIN_RX, ROOM, Program

_DMA_CHANNELS = 12


def _packed(fields: str) -> dict[str, tuple[int, int]]:
    """The lowest bit and the width of each field, from their names and widths in order."""
    widths = {name: int(width or 1) for name, _, width in (field.partition(":") for field in fields.split())}
    return dict(zip(widths, zip(accumulate(widths.values(), initial=0), widths.values(), strict=False), strict=True))


_LATER_FIELDS = "ring_size:4 ring_sel chain_to:4 treq_sel:6 irq_quiet bswap sniff_en"
_CONTROL_FIELDS = {
    "rp2040": _packed("enable high_pri size:2 inc_read inc_write " + _LATER_FIELDS),
    "rp2350": _packed("enable high_pri size:2 inc_read inc_read_rev inc_write inc_write_rev " + _LATER_FIELDS),
}


class StateMachine:
    """It is never stepped: an alarm is set for its next push or interrupt, and set afresh when its pin changes."""

    def __init__(
        self,
        chip: Chip,
        number: int,
        program: Program,
        freq: int = 125_000_000,
        *,
        in_base: Pin | None = None,
        jmp_pin: Pin | None = None,
        sideset_base: Pin | None = None,
    ) -> None:
        if not 0 <= number < 8 or not 1908 <= freq <= 125_000_000:
            raise ValueError("invalid StateMachine or freq")
        loaded = chip.programs[number // 4]
        if sum(len(each.code) for each in {*loaded, program}) > ROOM:
            raise OSError(12, "ENOMEM")
        loaded.add(program)
        if earlier := chip.machines.get(number):
            earlier.active(False)
        chip.machines[number] = self
        self.number = number
        self._chip, self._clock, self._program = chip, chip.clock, program
        self._cycle_ns = 1e9 / freq
        self._inputs = [pin.number if pin else None for pin in (in_base, jmp_pin)]
        self._output = sideset_base.number if sideset_base else None
        self._waveform: pio_core.Waveform | None = None
        self._received: deque[int] = deque()
        self._depth = 8 if program.fifo_join == JOIN_RX else 4
        self._handler: Callable[[], None] | None = None
        self._state = pio_core.START
        self._trace: pio_core.Trace | None = None
        self._began = self._plans = 0
        self._running = self._blocked = False

    def active(self, on: object = None) -> bool:
        if on is not None and bool(on) != self._running:
            self._catch_up()
            self._running = bool(on)
            self._plan(self._clock.now)
        return self._running

    def irq(self, handler: Callable[[Any], None] | None = None, trigger: int = 1, hard: bool = False) -> None:
        self._handler = self._chip.guarded(handler, self) if handler else None

    def rx_fifo(self) -> int:
        return len(self._received)

    def get(self) -> int:
        while not self._received:
            self._clock.sleep(100 * US, light=True)
        word = self._received.popleft()
        if self._blocked:
            self._blocked, self._began = False, self._clock.now
            self._arrive(self._plans, late=True)
        return word

    def pin_changed(self, pin: int) -> None:
        if pin in self._inputs and self._running and not self._blocked:
            self._plan(self._catch_up())

    def transmit(self, data: bytes) -> int:
        """Sends bytes that DMA feeds it, and returns the nanoseconds that they take."""
        if not self._running or self._output is None:
            return 0
        wave = self._waveform = self._waveform or pio_core.waveform(self._program)
        cycle = self._cycle_ns
        bit = round(wave.bit * cycle)
        self._chip.pulses(
            self._output, data.translate(wave.table), round(wave.zero * cycle), round(wave.one * cycle), bit
        )
        return len(data) * 8 * bit

    def _catch_up(self) -> int:
        """Brings the registers up to the present, and returns when their next instruction runs."""
        if not self._trace:
            return self._clock.now
        cycle = max(0, -int((self._began - self._clock.now) // self._cycle_ns))
        if not self._trace.rests:
            cycle = min(cycle, self._trace.cycles[-2])  # An effect that is due has yet to happen.
        self._state, cycle = self._trace.at(cycle)
        return self._began + round(cycle * self._cycle_ns)

    def _plan(self, start: int) -> None:
        self._plans += 1
        self._began, self._trace = start, None
        if self._running:
            levels = [0 if pin is None else self._chip.level(pin) for pin in self._inputs]
            self._trace = trace = pio_core.trace(self._program, self._state, *levels)
            if not trace.rests:
                self._clock.at(start + round(trace.cycles[-2] * self._cycle_ns), partial(self._arrive, self._plans))

    def _arrive(self, plan: int, late: bool = False) -> None:
        if plan != self._plans or not self._trace:
            return
        kind, value = self._trace.effect or ("", 0)
        if kind in ("push", "offer") and len(self._received) < self._depth:
            self._received.append(value)
        elif kind == "push":
            self._blocked = True
            return
        elif kind == "irq" and self._handler and value in (("rel", 0), self.number % 4):
            self._clock.interrupt(self._handler)
        cycles = self._trace.cycles
        self._state = self._trace.states[-1]
        self._plan(self._began + round((cycles[-1] - late * cycles[-2]) * self._cycle_ns))


class DMA:
    """A channel that feeds bytes to a state machine. Its control word is laid out as the chip has it."""

    def __init__(self, chip: Chip) -> None:
        free = set(range(_DMA_CHANNELS)) - chip.channels.keys()
        if not free:
            raise OSError(16, "EBUSY")
        self.channel = min(free)
        chip.channels[self.channel] = self
        self._chip = chip
        self._fields = _CONTROL_FIELDS[chip.parts.hardware.chip]
        self._read: Any = b""
        self._write: StateMachine | None = None
        self._count = self._control = self._done_at = 0
        self._checked: int | None = None

    def pack_ctrl(self, default: int | None = None, **fields: int) -> int:
        """As in MicroPython 1.25, whose default has the channel's number at the RP2040's chain_to on either chip."""
        if default is None:
            usual = {"enable": 1, "size": 2, "inc_read": 1, "inc_write": 1, "treq_sel": 63, "irq_quiet": 1}
            default = self.pack_ctrl(self.channel << _CONTROL_FIELDS["rp2040"]["chain_to"][0], **usual)
        for name, value in fields.items():
            lowest, width = self._fields[name]
            if value >> width:
                raise ValueError("bad field value")
            default = default & ~((1 << width) - 1 << lowest) | value << lowest
        return default

    def unpack_ctrl(self, control: int) -> dict[str, int]:
        return {name: control >> lowest & (1 << width) - 1 for name, (lowest, width) in self._fields.items()}

    def config(
        self,
        read: Any = None,
        write: StateMachine | None = None,
        count: int | None = None,
        ctrl: int | None = None,
        trigger: bool = False,
    ) -> None:
        self._read = self._read if read is None else read
        self._count = self._count if count is None else count
        self._write = write or self._write
        self._control = ctrl or self._control
        if trigger:
            self._start()

    def active(self) -> bool:
        self._chip.clock.spend(US)
        return self._chip.clock.now < self._done_at

    def close(self) -> None:
        if self._chip.channels.get(self.channel) is self:
            del self._chip.channels[self.channel]

    def _start(self) -> None:
        machine = self._write
        if self._chip.channels.get(self.channel) is not self:
            raise ValueError("channel closed")
        if not machine:
            raise NotImplementedError("the simulator's DMA only feeds a state machine")
        if self._control != self._checked:
            self._check(machine)
        data = bytes(self._read)[: self._count]
        if len(data) < self._count:
            raise IndexError("DMA would read past the end of its buffer")
        self._done_at = self._chip.clock.now + machine.transmit(data)

    def _check(self, machine: StateMachine) -> None:
        """Any other control word would not send just this buffer, a byte at a time, at this machine's pace."""
        request = machine.number // 4 * 8 + machine.number % 4
        wanted = {"enable": 1, "inc_read": 1, "chain_to": self.channel, "treq_sel": request, "irq_quiet": 1}
        fields = self.unpack_ctrl(self._control)
        if wrong := [f"{name} = {value}" for name, value in fields.items() if value != wanted.get(name, 0)]:
            raise RuntimeError(f"DMA channel {self.channel} would run with " + " and ".join(wrong))
        self._checked = self._control


def module(chip: Chip) -> SimpleNamespace:
    names = ("SHIFT_LEFT", "SHIFT_RIGHT", "JOIN_NONE", "JOIN_TX", "JOIN_RX")
    return SimpleNamespace(
        asm_pio=pio_assembler.asm_pio,
        PIO=SimpleNamespace(OUT_LOW=2, OUT_HIGH=3, **{name: getattr(pio_assembler, name) for name in names}),
        StateMachine=partial(StateMachine, chip),
        DMA=partial(DMA, chip),
    )
