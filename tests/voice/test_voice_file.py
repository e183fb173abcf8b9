"""The committed voice file, and the collecting of what it must hold."""

import io
import math
from array import array
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spinlight import voice
from spinlight.show.speech import Line
from spinlight_host.errors import UserError
from spinlight_host.voice import building, packing, playback, script


def test_every_line_has_a_clip_of_its_present_text():
    takes, clips = script.ours(), building.load(building.OURS)
    assert list(building.stale(takes, clips).values()) == [], "run `spinlight voice`, and commit the file"
    assert clips.keys() == takes.keys(), "some clips are no longer said: run `spinlight voice`"
    assert building.OURS.stat().st_size <= building.MOST_BYTES


def test_a_changed_word_or_tone_makes_a_clip_stale():
    clips = building.load(building.OURS)
    for take in ("Texas?", "Taxes."):
        assert building.stale(script.script_of(["Ohio.", take]), clips) == {voice.key(take): take}


@pytest.mark.slow
def test_clips_are_of_one_loudness_and_meet_without_a_click():
    takes, clicking, uneven = script.ours(), [], []
    for key, clip in building.load(building.OURS).items():
        samples = array("h", playback.samples(clip.frames))
        assert len(samples) == playback.length(clip.frames)
        if max(abs(samples[0]), abs(samples[-1])) >= 330:  # 2% of the ceiling
            clicking.append(takes[key])
        powers = [sum(x * x for x in samples[at : at + 32]) / 32 for at in range(0, len(samples), 32)]
        loud = [power for power in powers if power > max(powers) / 36]
        if abs(10 * math.log10(sum(loud) / len(loud) / 3000**2)) >= 2:
            uneven.append(takes[key])
    assert not clicking and not uneven, (clicking, uneven)


def test_a_familys_file_of_the_first_format_still_gives_the_same_sound():
    clips = building.load(Path(__file__).parents[1] / "fixtures/voice/own_voice.bin")
    sounds = [playback.samples(clips[voice.key(name)].frames) for name in ("Mia", "Zoë")]
    assert [(len(sound) // 2, crc32(sound)) for sound in sounds] == [(2688, 0xF5165D4E), (3456, 0x436571D2)]


@given(st.dictionaries(st.text("abc", min_size=1), st.binary(min_size=1, max_size=9), max_size=40), st.text("abcd"))
def test_the_device_finds_each_clip_that_was_packed_and_no_other(frames, other):
    clips = {voice.key(text): packing.Clip(7, data) for text, data in frames.items()}
    data = packing.pack(clips)
    on_device = voice.Clips(io.BytesIO(data))

    assert packing.unpack(data) == clips
    assert {text: data[slice(*on_device.find(text)[1:])] for text in frames} == frames
    assert bool(on_device.find(other)) == (other in frames)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (0, ["0"]),
        (-40, ["minus", "40"]),
        (1219, ["1", "thousand", "2", "hundred", "19"]),
        (300_021, ["3", "hundred", "thousand", "20", "1"]),
        (Line("Pay ${} or ${}.", (1, 20)), ["Pay", "1", "dollar", "or", "20", "dollars", voice.STOP]),
        (Line("{}, go!\n{}", ("Red", Line("To {}", ("Ohio",)))), ["Red", voice.COMMA, "go!", voice.STOP, "To", "Ohio"]),
    ],
)
def test_a_line_is_cut_into_clips_and_rests(words, said):
    assert voice.pieces(words, []) == said


def collected(tmp_path, code):
    (tmp_path / "game.py").write_text("from spinlight.show.speech import line, voiced as spoken\n" + code)
    return sorted(script.takes_in(tmp_path))


def test_each_piece_is_collected_with_its_place_in_the_sentence(tmp_path):
    code = 'line("{} pays ${} to {}. Well\\ndone!", a, b, c); spoken("Yes" if a else "No"); page.line("not this")'
    assert collected(tmp_path, code) == ["No.", "Well done!", "Yes.", "pays...", "to..."]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('line(f"{a} wins")', "must be written out"),
        ("spoken(label)", "must be written out"),
        ('line("{:,} miles", a)', "only plain {}"),
        ('line("{} and {}", a)', "has 2 {}, and 1 values"),
        ('line("{}/{}", a, b)', "'/' can't be said"),
    ],
)
def test_words_that_could_have_no_clip_are_refused_by_line(tmp_path, code, message):
    with pytest.raises(UserError, match=r"game\.py, line 2") as refusal:
        collected(tmp_path, code)
    assert message in str(refusal.value)
