"""The strings, under real MicroPython, measured at the pins."""

from itertools import pairwise

import pytest

import needs
from spinlight.store import matrix

pytestmark = pytest.mark.slow

# WS2812B datasheets, in ns: where the older windows overlap the newer ones, as docs/develop/lights.md sets out.
DATASHEET = {"T0H": (250, 380), "T0L": (700, 1000), "T1H": (650, 950), "T1L": (300, 420)}

MARKS = """
for pixel in range(20):
    map.add(pixel * 7 % 12, 0x35F1A7 * pixel & 0xFFFFFF if pixel % 5 else 0xC0C0C0, pixel & 3, 255 - 12 * pixel)
    ring.set(pixel - 2, 0x1FC3E5 * pixel & 0xFFFFFF, pixel & 3)
"""


def strings(pico, count=12, **changes):
    pico.execute(f"strings, map, ring = Strings(values(**{changes}), {count}), Lights({count}), Lights(16)")


@pytest.mark.parametrize("mhz", [125, 150])
def test_the_waveform_meets_the_datasheet_at_the_clock_of_each_pico(pico, mhz):
    from spinlight_host.emulator.drivers_only import waveform

    for name, (shortest, longest) in waveform(pico, "pio", mhz).items():
        assert DATASHEET[name][0] <= shortest <= longest <= DATASHEET[name][1], name


def test_f12_other_bit_timing_is_a_setting(pico):
    asked = {"T0H": 500, "T0L": 2000, "T1H": 1200, "T1L": 1300}
    strings(pico, pixel_timing=list(asked.values()))
    pico.execute(MARKS + "for now in (0, 300): strings.show(map, ring, now); time.sleep_us(600)\ntime.sleep_ms(2)")
    for name, times in pico.lines["ring"].bit_times().items():
        assert times == pytest.approx((asked[name],) * 2, abs=70)
    first, second = pico.frames["ring"]
    assert second.start_ms - first.end_ms >= 0.3


def test_a_matrix_after_a_larger_ring_on_one_wire_gets_the_bytes_that_the_desktop_sends(pico, breadboard):
    changes, leds = {"chain": "ring_first", "ring_pixels": 24}, matrix.layout("top_right", "columns", matrix.STATES)
    pico.execute(f"""
        from spinlight.store import matrix
        leds = matrix.layout("top_right", "columns", matrix.STATES)
        strings, map, ring = Strings(values(**{changes}), 256, leds.spread), Lights(leds.places), Lights(16)
    """)
    pico.execute(MARKS + "strings.show(map, ring, 300); time.sleep_ms(10)")

    desktop = breadboard.strings(256, leds.spread, **changes)
    exec(MARKS, {"map": desktop.map, "ring": desktop.ring})
    on_map, on_ring = desktop.show(300)
    assert ([frame.data for frame in pico.frames["ring"]], pico.frames["map"]) == ([on_ring + on_map], [])
    assert any(on_map)


@pytest.mark.parametrize("driver", ["pio", "bitstream"])
@pytest.mark.parametrize("changes", [{}, {"color_order": "BRGW", "max_milliamps": 390, "brightness": 90, "calm": True}])
def test_both_drivers_send_the_bytes_that_the_desktop_does(pico, breadboard, driver, changes):
    times = (0, 300, 700, (1 << 30) - 1)
    strings(pico, pixel_driver=driver, **changes)
    pico.execute(MARKS + f"for now in {times}: strings.show(map, ring, now); time.sleep_ms(2)")

    order = changes.get("color_order", "GRB")
    breadboard.wire(map_order=order, ring_order=order)
    desktop = breadboard.strings(12, **changes)
    exec(MARKS, {"map": desktop.map, "ring": desktop.ring})
    sent = [(map.data, ring.data) for map, ring in zip(pico.frames["map"], pico.frames["ring"], strict=True)]
    assert sent == [desktop.show(now) for now in times]


@pytest.mark.parametrize("driver", ["pio", "bitstream"])
def test_f8_frames_sent_back_to_back_are_300_us_apart(pico, driver):
    strings(pico, pixel_driver=driver)
    pico.execute("""
        strings.show(map, ring, 0)
        for pixel in range(5):
            ring.add(pixel, 0xFFFFFF)
            strings.arm(ring)
            ring.add(15 - pixel, 0xFF)
            strings.show(map, ring, 0)
            strings.fire()
        time.sleep_ms(2)
    """)
    frames = pico.frames["ring"]
    assert [len(frame.data) for frame in frames] == [48] * 11
    assert min(after.start_ms - before.end_ms for before, after in pairwise(frames)) >= 0.3


def test_a_frame_allocates_nothing(pico):
    strings(pico, count=100, brightness=100)
    pico.execute("""
        oled, picture, buttons = Oled(values()), bytearray(1024), Buttons(values(), strings.fire)
        def frame(now):
            map.clear()
            for pixel in range(100):
                map.add(pixel, 0xFFFFFF, now & 3)
                map.set(pixel, 0xFFFFF0, now & 3)
            ring.set(now & 15, 0xFF0000)
            strings.show(map, ring, now)
            strings.arm(ring)
            picture[0] = now & 255
            oled.show(picture)
            oled.pump(now)
            buttons.poll()
            board.sleep(4)
        def with_the_heap_locked():
            micropython.heap_lock()
            try:
                frame(0x3FFFFF01)
                frame(2)
            finally:
                micropython.heap_unlock()
        frame(3)  # the first one sizes some buffers
        with_the_heap_locked()
    """)
    assert len(pico.frames["map"]) == 3


def test_the_first_light_needs_no_settings(pico):
    pico.execute("from spinlight.drivers import board; board.first_light(3); time.sleep_ms(1)")
    assert pico.lit("ring") == dict.fromkeys(range(16), (4, 4, 4))


def test_frames_taken_whole_are_those_that_the_wire_would_carry(tmp_path):
    from spinlight_host.emulator.drivers_only import boot

    pico = boot(needs.pico_uf2(), tmp_path)
    strings(pico)
    send = "for now in (0, 300, 700): strings.show(map, ring, now); time.sleep_ms(2)"
    pico.execute(MARKS + send)
    pico.take_frames_whole()
    pulses = pico.lines["ring"].last_pulses
    pico.execute(send)

    assert pico.lines["ring"].last_pulses is pulses
    for frames in pico.frames.values():
        for by_bit, whole in zip(frames[:3], frames[3:], strict=True):
            assert whole.data == by_bit.data
            assert whole.end_ms - whole.start_ms == pytest.approx(by_bit.end_ms - by_bit.start_ms, abs=0.001)
