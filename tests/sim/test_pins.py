"""Buttons, PIO, pixel strings and the piezo."""

# The PIO assembler supplies the names of its instructions.
# ruff: noqa: F821

import pytest

from sim.sketches import BUTTONS, output, printed, sketch
from spinlight_host.sim import pio_assembler, pio_core
from spinlight_host.sim.string import PixelString
from spinlight_host.table import FirmwareCrashed

SEND = """
def send(data, timing=(350, 900, 800, 400), pin=3):
    machine.bitstream(machine.Pin(pin, machine.Pin.OUT), 0, timing, bytes(data))
"""
RAW = """
pin = machine.Pin(10, machine.Pin.IN, machine.Pin.PULL_UP)
level = 1
while True:
    if pin.value() != level:
        level ^= 1
        print(level)
    time.sleep_us(10)
"""


def listening(tmp_path, *more, **options):
    table = sketch(tmp_path, BUTTONS, *more, "listen()", **options)
    table.wait(30)
    return table


@pytest.mark.parametrize("chatter_ms", [0, 5, 20])
def test_back_to_back_presses_all_count(tmp_path, chatter_ms):
    table = listening(tmp_path, chatter_ms=chatter_ms)
    for button in ("spin", "spin", "back"):
        table.press(button)
    assert printed(table) == ["down 0", "up 0", "down 0", "up 0", "down 3", "up 3"]


def test_chatter_and_spikes_really_reach_the_pin(tmp_path):
    table = sketch(tmp_path, RAW, chatter_ms=20)
    table.wait(1)
    table.spike("spin")
    table.wait(1)
    assert printed(table) == ["0", "1"]
    table.press("spin")
    assert len(printed(table)) > 20
    assert printed(table)[-1] == "1"


@pytest.mark.parametrize(("us", "presses"), [(50, []), (200, ["down 1", "up 1"])])
def test_the_debounce_program_decides_what_is_a_press(tmp_path, us, presses):
    table = listening(tmp_path)
    table.spike("prev", us)
    table.wait(50)
    assert printed(table) == presses


def test_interrupts_wait_for_an_erase_and_pio_does_not(tmp_path):
    source = """
        buttons._on_spin = lambda: print("interrupt", time.ticks_ms() >= 225)
        with open("big", "wb") as file:
            file.write(bytes(5 * 4096))
    """
    table = listening(tmp_path, source)
    table.press("spin", 30)
    assert printed(table) == []
    table.wait(200)
    assert printed(table) == ["interrupt True", "down 0", "up 0"]


def test_a_full_fifo_stalls_the_machine_until_it_is_read(tmp_path):
    table = listening(
        tmp_path, "time.sleep_ms(25); state = machine.disable_irq(); time.sleep(2)", "machine.enable_irq(state)"
    )
    for _ in range(6):
        table.press("next")
    table.wait(2000)
    assert printed(table) == ["down 2", "up 2"] * 5


def test_a_button_can_be_held_from_before_power_up(tmp_path):
    table = sketch(tmp_path, BUTTONS, "print(buttons.is_down(3))")
    table.down("back")
    table.wait(5)
    assert printed(table) == ["True"]


def test_an_error_in_an_interrupt_is_reported(tmp_path):
    table = listening(tmp_path, "buttons._on_spin = lambda: 1 // 0")
    with pytest.warns(FirmwareCrashed, match="ZeroDivisionError"):
        table.press("spin")


def test_cached_traces_match_stepping_every_cycle():
    def count():
        label("top")
        set(x, 5)
        label("down")
        jmp(x_dec, "down")[2]
        jmp(pin, "top")[7]
        wait(1, pin, 0)

    program = pio_assembler.asm_pio()(count)
    for level in (0, 1):
        trace = pio_core.trace(program, pio_core.START, level, level)
        core, cycle = pio_core.Core(program, in_pin=level, jump_pin=level), 0
        for asked in range(200):
            while cycle < asked:
                cycle += core.step() or 1
            assert trace.at(asked) == (core.state, cycle)


def test_a_delay_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="delay too large"):
        pio_assembler.asm_pio(sideset_init=2)(lambda: nop().side(1)[16])


def test_a_program_that_shifts_the_wrong_way_sends_the_wrong_bytes():
    def send():
        label("bit")
        out(x, 1).side(0)[2]
        jmp(not_x, "zero").side(1)[2]
        jmp("bit").side(1)[3]
        label("zero")
        nop().side(0)[3]

    for direction, sent in ((pio_assembler.SHIFT_LEFT, 0x03), (pio_assembler.SHIFT_RIGHT, 0xC0)):
        program = pio_assembler.asm_pio(sideset_init=2, out_shiftdir=direction, autopull=True, pull_thresh=8)(send)
        wave = pio_core.waveform(program)
        assert (wave.table[0x03], wave.zero, wave.one, wave.bit) == (sent, 3, 7, 10)


@pytest.mark.parametrize(
    ("order", "lit"),
    [("GRB", {0: (2, 1, 3), 1: (0, 4, 0)}), ("BRG", {0: (2, 3, 1), 1: (0, 0, 4)}), ("RGBW", {0: (5, 6, 7)})],
)
def test_the_string_has_a_colour_order_of_its_own(tmp_path, order, lit):
    table = sketch(tmp_path, SEND, "send([1, 2, 3, 4, 0, 0])", ring_order=order)
    table.wait(5)
    assert table.lit("ring") == lit


@pytest.mark.parametrize(("gap_us", "lit"), [(100, {0: (0, 9, 0), 1: (7, 0, 0)}), (300, {0: (7, 0, 0)})])
def test_frames_that_come_too_close_are_joined(tmp_path, gap_us, lit):
    table = sketch(tmp_path, SEND, f"send([9, 0, 0]); time.sleep_us({gap_us}); send([0, 7, 0])")
    table.wait(5)
    assert table.lit("ring") == lit
    assert table.parts.ring.shortest_gap_ns == gap_us * 1000


@pytest.mark.parametrize(("one_ns", "lit"), [(300, {0: (255, 255, 255)}), (560, {0: (0, 9, 0)}), (900, {})])
def test_a_batch_can_need_other_timing(tmp_path, one_ns, lit):
    table = sketch(tmp_path, SEND, "send([9, 0, 0])", one_ns=one_ns)
    table.wait(5)
    assert table.lit("ring") == lit


def test_a_short_frame_leaves_the_later_pixels_alone():
    string = PixelString(count=2)
    string.receive(bytes([1] * 9), 0, 350, 800, 1250)
    string.receive(bytes([2] * 3), 10**6, 350, 800, 1250)
    assert string.colors() == [(2, 2, 2), (1, 1, 1)]


def test_current_is_estimated_from_what_is_shown(tmp_path):
    table = sketch(tmp_path, SEND, "send([255] * 48); time.sleep_ms(1); send([0] * 48)")
    table.wait(5)
    assert (table.parts.peak_milliamps, table.parts.milliamps) == (116 + 16 * 60, 116)


def test_places_follow_the_real_order_and_not_the_file(tmp_path):
    table = sketch(tmp_path, SEND, "send([0, 0, 0, 9, 0, 0], pin=2)")
    table.power_off()
    table.flash["leds.txt"] = "TX 1\nOH 2\n"
    for order, state, space in ((None, "OH", 2), (["-", "ME 30"], "ME", 30)):
        table.led_order = order
        table.power_on()
        table.wait(5)
        assert (table.lit("map"), table.lit("trail")) == ({state: (0, 9, 0)}, {space: (0, 9, 0)})
        table.power_off()
    assert table.lit("map") == {}


def test_seen_gives_every_colour_of_each_place_that_was_lit(tmp_path):
    source = "while True:\n    for level in (0, 5, 9): send([1, 0, 0, 0, level, 0]); time.sleep_ms(1)"
    table = sketch(tmp_path, SEND, source)
    table.wait(1)
    assert table.seen("ring", 20) == {0: {(0, 1, 0)}, 1: {(0, 0, 0), (5, 0, 0), (9, 0, 0)}}


def test_tones_have_times_and_end_with_the_power(tmp_path):
    table = sketch(tmp_path, "pwm = machine.PWM(machine.Pin(15)); pwm.freq(440); time.sleep_ms(10); pwm.duty_u16(9000)")
    table.wait(50)
    table.power_off()
    assert table.parts.tones == [(10, 440), (50, 0)]


def test_an_input_without_its_pull_up_reads_low(tmp_path):
    source = "for pull in (None, machine.Pin.PULL_UP): print(machine.Pin(10, machine.Pin.IN, pull).value())"
    assert output(tmp_path, source) == ["0", "1"]
