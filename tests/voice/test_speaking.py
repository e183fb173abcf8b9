"""The voice at the simulated table."""

import shutil
import wave
from array import array

import pytest

from family import tap, words
from spinlight import voice
from spinlight.rules import cards
from spinlight_host import Table, paths
from spinlight_host.cli import main
from spinlight_host.voice import building, packing, playback

OURS = building.OURS.read_bytes()


def said(table, *texts):
    """Has the running firmware say these, in a quiet moment. Returns its console."""
    consoles = []
    table.pico.on_import.append(lambda module: module.__name__ == "spinlight.console" and keep(module, consoles))
    table.start("die", players=1, voice=True)
    table.listen()
    table.parts.speaker.sounds.clear()
    consoles[-1].speak(texts)
    return consoles[-1]


def keep(module, consoles):
    make = module.Console.__init__
    module.Console.__init__ = lambda console, *parts: consoles.append(console) or make(console, *parts)


def sound_of(text):
    return playback.samples(building.load(building.OURS)[voice.key(text)].frames)


def test_lines_sound_in_turn_under_their_captions_while_the_prompt_stays_open(table):
    console, speaker = said(table, "Ohio", "Texas"), table.parts.speaker
    captions = []
    while console.speaking:
        table.wait(20)
        captions.append(speaker.saying)
        assert table.prompt

    assert list(dict.fromkeys(captions[captions.index("Ohio") :])) == ["Ohio", "", "Texas"]
    assert table.heard() == ["Ohio", "Texas"]
    assert [speaker.pcm(clip) for _, clip in speaker.sounds] == [sound_of("Ohio"), sound_of("Texas")]


@pytest.mark.parametrize("cut", [Table.press, Table.power_off, Table.interrupt])
def test_a_press_or_a_stop_cuts_the_line_and_drops_the_next(table, cut):
    said(table, cards.card("OH").fact, "Texas")
    table.wait(600)
    cut(table)
    table.wait(8000)

    clips = [clip for _, clip in table.parts.speaker.sounds]
    assert clips[1] is None
    assert sound_of("Texas") not in [table.parts.speaker.pcm(clip) for clip in clips if clip is not None]


def test_a_line_that_lacks_a_clip_is_left_out_whole(table):
    clips = building.load(building.OURS)
    del clips[voice.key("Texas")]
    table.flash[voice.PATH] = packing.pack(clips)
    console = said(table)
    console.speak((table.pico.modules["spinlight.show.speech"].line("{} {}", "Ohio", "Texas"),))
    table.wait(100)
    assert table.heard() == ["Ohio Texas"]
    assert not console.speaking and not table.parts.speaker.sounds


def test_with_the_voice_off_nothing_of_it_is_loaded(table):
    loaded = []
    table.pico.on_import.append(lambda module: loaded.append(module.__name__))
    table.start("die", players=1)
    tap(table)
    assert not table.heard() and not {"spinlight.voice", "spinlight.drivers.speaker"} & set(loaded)


@pytest.mark.parametrize(
    "data",
    [b"", OURS[:9], OURS[:16], OURS[:-1], OURS + b"\0", None],
    ids=["empty", "no head", "only a head", "cut short", "too long", "missing"],
)
def test_a_missing_or_damaged_file_leaves_a_silent_game_and_says_what_to_do(data, tmp_path):
    firmware = None
    if data is None:
        firmware = shutil.copytree(paths.FIRMWARE_PACKAGE.parent, tmp_path / "firmware")
        (firmware / voice.PATH).unlink()
    with Table(firmware=firmware) as table:
        if data is not None:
            table.flash[voice.PATH] = data
        table.start("die", players=1, voice=True)
        assert ("is missing" if data is None else "is damaged") in words(table)
        assert "spinlight install" in words(table)
        tap(table, times=2)
        assert table.events and table.parts.tones and not table.parts.speaker.sounds


@pytest.mark.parametrize(
    "data", [OURS[:5000], OURS[:300_000] + bytes([OURS[300_000] ^ 1]) + OURS[300_001:]], ids=["cut short", "one bit"]
)
def test_a_damaged_own_voice_is_reported_and_ours_still_speaks(table, data):
    table.flash[voice.OWN_PATH] = data
    table.start("die", players=1, voice=True)
    assert "Check own_voice.bin" in words(table) and "damaged" in " ".join(table.heard())
    tap(table, times=2)
    assert table.parts.speaker.sounds


def replayed(tmp_path, steps, settings="| voice = on\n"):
    start = f"spinlight script 1\nfile settings.txt\n| game = junior\n| players = 2\n| seed = 7\n{settings}power on\n"
    (tmp_path / "play.txt").write_text(start + steps)
    assert main(["replay", str(tmp_path / "play.txt"), "-o", str(tmp_path / "play.wav")]) == 0
    with wave.open(str(tmp_path / "play.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 8000)
        return array("h", file.readframes(file.getnframes()))


def test_a_replay_writes_each_line_whole_unless_the_script_times_its_own_presses(tmp_path, table):
    table.start("junior", players=2, seed=7, voice=True)
    table.listen()
    last = array("h", table.parts.speaker.pcm(table.parts.speaker.sounds[-1][1]))
    ending = array("h", [2 * sample for sample in last[-2000:]]).tobytes()

    assert ending in replayed(tmp_path, "settle\ntap spin\n").tobytes()
    assert ending not in replayed(tmp_path, "settle\nwait 1\ntap spin\n").tobytes()


def test_a_replay_with_no_voice_has_the_tunes(tmp_path):
    assert max(replayed(tmp_path, "settle\ntap spin 3\n", settings="")) > 3000
    assert not any(replayed(tmp_path, "settle\ntap spin 3\n", settings="| sound = off\n"))
