"""The real driver under real MicroPython, heard at the I2S pins, against what the simulator takes whole."""

from array import array
from itertools import groupby

import pytest

import needs
from family import tap
from spinlight import voice
from spinlight_host.device import image
from spinlight_host.voice import building, playback

pytestmark = pytest.mark.slow

START = """
from spinlight.drivers.speaker import Speaker
from spinlight.show.speech import line
from spinlight.voice import Voice
voice = Voice()
def fill():
    while speaker.pump(256):
        pass
def pump(ms):
    for _ in range(ms // 30):
        fill()
        time.sleep_ms(30)
"""


@pytest.fixture(scope="module")
def booted(tmp_path_factory):
    try:
        from spinlight_host.emulator import drivers_only
    except ImportError:
        needs.missing("rp2040py (the emulate extra)")
    pico = drivers_only.boot(needs.pico_uf2(), tmp_path_factory.mktemp("speaker"))
    pico.execute(START)
    return pico


@pytest.fixture
def pico(booted):
    """A new speaker each time, which also shows that closing one frees its channels and its room in PIO."""
    booted.execute("speaker = Speaker(values(volume=70))")
    del booted.amplifier.samples[:]
    yield booted
    booted.execute("speaker.close()")
    booted.chip.erase_ms = 45


def simulated(text):
    return array("h", playback.samples(building.load(building.OURS)[voice.key(text)].frames, 70))


def trimmed(samples):
    sounding = [at for at, sample in enumerate(samples) if sample]
    return list(samples[sounding[0] : sounding[-1] + 1])


def save(pico, erase_ms):
    pico.chip.erase_ms, erases = erase_ms, len(pico.chip.erases)
    pico.execute("""
        fill()
        with open("saved", "wb") as file:
            file.write(bytes(2000))
        while speaker.sounding:
            pump(30)
    """)
    assert len(pico.chip.erases) == erases + 1
    pico.run(300)  # more than a lap of the ring, in which anything left behind would sound again


def test_the_pins_carry_the_simulators_samples_through_a_save(pico):
    began = pico.ms
    pico.execute('speaker.say(voice.clips(line("{}, {}", 6, 2))); pump(60)')
    save(pico, 160)

    rest = array("h", [0] * voice.COMMA * playback.FRAME)
    assert trimmed(pico.amplifier.samples) == trimmed(simulated("6") + rest + simulated("2"))
    assert len(pico.amplifier.samples) / (pico.ms - began) == pytest.approx(8, rel=0.002)


def test_a_stall_longer_than_the_ring_gives_silence_and_loses_nothing(pico):
    pico.execute('speaker.say(voice.clips("Ohio"))')
    save(pico, 400)

    heard, wanted = trimmed(pico.amplifier.samples), trimmed(simulated("Ohio"))
    assert [sample for sample in heard if sample] == [sample for sample in wanted if sample]
    assert max(len(list(run)) for sample, run in groupby(heard) if not sample) > 8 * 140


def test_a_cut_eases_out_at_once_and_no_refill_allocates(pico):
    pico.execute("""
        speaker.say(voice.clips(line("{}{}", 2, "Ohio")))
        micropython.heap_lock()
        speaker.tone(440, 1)
        pump(480)
        speaker.cut_short()
        micropython.heap_unlock()
    """)
    cut = len(pico.amplifier.samples)
    pico.execute("pump(300); assert not speaker.sounding")

    samples = pico.amplifier.samples
    assert max(samples[cut - 200 : cut]) > 500
    assert not any(samples[cut + 120 :])
    assert abs(trimmed(samples)[-1]) < 150


def test_a_note_sounds_at_its_pitch_and_for_its_length(pico):
    pico.execute("speaker.tone(500, 300); pump(390)")

    heard = trimmed(pico.amplifier.samples)
    assert heard == trimmed(array("h", playback.note(500, 2400, 70)))
    assert sum(above for above, _ in groupby(sample > 0 for sample in heard)) == pytest.approx(150, abs=1)


def test_closing_in_mid_word_stops_the_clocks(booted):
    booted.execute('speaker = Speaker(values()); speaker.say(voice.clips("Ohio")); pump(90); speaker.close()')
    heard = len(booted.amplifier.samples)
    booted.run(20)

    assert len(booted.amplifier.samples) == heard
    assert not any(channel.active for channel in booted.chip.mcu.dma.channels)


def test_a_turn_is_heard_unbroken_through_its_spin_its_screens_and_its_saves(table, tmp_path):
    from spinlight_host.emulator import EmulatedPico

    table.start("junior", players=2, seed=7, voice=True, sound=False, setup_facts=False, speed="fast")
    while table.prompt != "spin":
        tap(table)
    table.power_cycle()
    files, speaker = dict(table.flash), table.parts.speaker
    (tmp_path / "spoken.uf2").write_bytes(image.build(needs.pico_uf2(), files))
    pico = EmulatedPico(tmp_path / "spoken.uf2")
    pico.take_frames_whole()
    pico.run(2500)

    for _ in ("go on with the game", "spin"):
        began, erases = table.ms, len(pico.chip.erases)
        del pico.amplifier.samples[:]
        tap(table)
        table.listen()
        pico.press("spin")
        pico.run(table.ms - began + 1200)
        heard, at = pico.amplifier.samples.tobytes(), 0
        for clip in [clip for ms, clip in speaker.sounds if ms > began and clip is not None]:
            at = heard.index(speaker.pcm(clip, 70), at) + 1
        assert at
    assert len(pico.chip.erases) > erases
