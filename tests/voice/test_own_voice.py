"""`spinlight voice FOLDER`. A hum stands in for Piper, which no test needs."""

import io
import shutil
import struct
import sys
import wave
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import spinlight_host.voice
from spinlight import voice
from spinlight_host.cli import main
from spinlight_host.testing import finish
from spinlight_host.voice import building, playback, script

FACT = "Grandma grew the biggest pumpkin in town here."


def hum(hz, rate, seconds=0.2):
    moments = np.arange(int(rate * seconds)) / rate
    return np.pad(0.1 * np.sin(2 * np.pi * hz * moments), rate // 4)


def wav(hz=500, rate=44100, width=2, channels=1, seconds=0.2):
    whole = np.repeat(hum(hz, rate, seconds) * 2**31, channels).astype("<i4").view(np.uint8).reshape(-1, 4)
    with io.BytesIO() as data:
        with wave.open(data, "wb") as file:
            file.setparams((channels, width, rate, 0, "NONE", ""))
            file.writeframes((whole[:, 4 - width :] ^ (0x80 if width == 1 else 0)).tobytes())
        return data.getvalue()


def extensible(plain):
    guid = bytes.fromhex("0100000000001000800000aa00389b71")
    body = b"WAVEfmt " + struct.pack("<IH", 40, 0xFFFE) + plain[22:36] + struct.pack("<HHI", 22, 24, 4) + guid
    return b"RIFF" + struct.pack("<I", len(body + plain[36:])) + body + plain[36:]


def floating():
    plain = wav(width=4)
    return plain[:20] + b"\3" + plain[21:44] + hum(500, 44100).astype("<f4").tobytes()


@pytest.fixture(autouse=True)
def collected_once(monkeypatch):
    """Whether our own file is complete is another test's business."""
    monkeypatch.setattr(script, "ours", ours)


@cache
def ours(collect=script.ours):
    clips = building.load(building.OURS)
    return {key: take for key, take in collect().items() if key in clips}


@pytest.fixture
def read_aloud(monkeypatch):
    texts = []
    piper = SimpleNamespace(rate=22050, read=lambda text: texts.append(text) or hum(900, 22050))
    monkeypatch.setattr(spinlight_host.voice, "synthesis", SimpleNamespace(Synthesizer=lambda: piper), raising=False)
    return texts


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "recordings").mkdir()
    (tmp_path / "settings.txt").write_text("names = Mia, Maximiliano\n", "utf-16")
    return tmp_path


def pitch(folder, text):
    samples = np.frombuffer(playback.samples(building.load(folder / voice.OWN_PATH)[voice.key(text)].frames), np.int16)
    return pytest.approx(abs(np.fft.rfft(samples, 8000)).argmax(), abs=10)


def test_names_cards_and_wheels_are_read_once_and_only_what_we_lack(folder, read_aloud):
    (folder / "settings.txt").write_text("names = Mia, Maximiliano, Georgia\nmoves = hop twice, red\n")
    (folder / "Cards.txt").write_text(f"state,fact,question,answer,wrong1\nOH,{FACT},Who naps?,Rex,Texas\n")
    assert main(["voice", str(folder)]) == main(["voice", str(folder)]) == 0
    assert sorted(read_aloud) == sorted(["Mia.", "Maximiliano.", "hop twice.", FACT, "Who naps?", "Rex."])


def test_sums_and_years_are_spelt_out_and_another_script_is_left_to_be_recorded(folder, read_aloud, capsys):
    (folder / "settings.txt").write_text("names = Zoë, 小明\n", "utf-8")
    (folder / "cards.txt").write_text("state,question,answer,wrong1\n,What is 38 x 50?,1900,12\n")
    assert main(["voice", str(folder)]) == 0
    assert sorted(read_aloud) == ["19 hundred.", "What is 38 times 50?", "Zoë."]
    assert "Record 小明" in capsys.readouterr().out


def test_a_name_that_is_gone_gives_its_room_back(folder, read_aloud):
    assert main(["voice", str(folder)]) == 0
    (folder / "settings.txt").write_text("names = Mia\n")
    assert main(["voice", str(folder)]) == 0
    assert list(building.load(folder / voice.OWN_PATH)) == [voice.key("Mia")]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "said"), [("rally", "Towed back to"), ("winter", "Blizzard!")])
def test_all_that_an_own_game_or_trail_says_has_a_clip_once_it_is_voiced(tmp_path, read_aloud, table, game, said):
    """The table's guard fails the test at any line that has none."""
    folder = shutil.copytree(Path(__file__).parents[2] / "examples" / game, tmp_path / game)
    assert main(["voice", str(folder)]) == 0
    table.add_game(folder)
    table.start(game, players=2, seed=3, voice=True, speed="fast", professions="choose")
    finish(table)
    assert said in " ".join(table.heard())
    assert voice.key(said) in building.load(folder / "voice.bin")


def test_a_player_is_called_by_name_with_a_clip_and_by_colour_without(folder, read_aloud, table):
    assert main(["voice", str(folder)]) == 0
    table.flash[voice.OWN_PATH] = (folder / voice.OWN_PATH).read_bytes()
    table.start("die", players=2, names=["Maximiliano", "Leo"], voice=True)
    table.press("spin")
    table.settle()
    heard = " ".join(table.listen())
    assert "Maximilian" in heard and "blue" in heard.lower() and "Leo" not in heard


@pytest.mark.parametrize(
    "data",
    [wav(), wav(rate=8000, width=1), wav(rate=48000, width=4, channels=2), extensible(wav(width=3)), floating()],
    ids=len,
)
def test_a_recording_is_used_and_outlives_its_file(folder, read_aloud, data):
    (folder / "recordings/MIA.wav.WAV").write_bytes(data)
    assert main(["voice", str(folder)]) == 0
    (folder / "recordings/MIA.wav.WAV").unlink()
    assert main(["voice", str(folder)]) == 0
    assert (pitch(folder, "Mia"), pitch(folder, "Maximilian")) == (500, 900)


@pytest.mark.parametrize("whole_size", [0, 36])
def test_a_mac_s_name_for_a_recording_and_a_header_with_no_size_do_no_harm(folder, read_aloud, whole_size):
    (folder / "settings.txt").write_text("names = Jos\xe9", "utf-8")
    streamed = b"RIFF" + struct.pack("<I", whole_size) + wav()[8:40] + bytes(4) + wav()[44:]
    (folder / "recordings/Jose\u0301.wav").write_bytes(streamed)
    assert main(["voice", str(folder)]) == 0
    assert pitch(folder, "Jos\xe9") == 500


def test_a_text_file_respells_a_name_and_a_few_words_name_a_long_text(folder, read_aloud):
    (folder / "cards.txt").write_text(f"state,fact\nOH,{FACT}\n")
    (folder / "recordings/grandma grew.wav").write_bytes(wav())
    (folder / "recordings/Mia.txt").write_text("My-ah\r\n", "utf-8-sig")
    assert main(["voice", str(folder)]) == main(["voice", str(folder)]) == 0
    assert (read_aloud, pitch(folder, FACT)) == (["My-ah.", "Maximiliano."], 500)


def test_without_piper_recordings_are_still_kept(folder, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "onnx", None)
    (folder / "recordings/Mia.wav").write_bytes(wav())
    assert main(["voice", str(folder)]) == 1
    assert "pip install '.[voice]'" in capsys.readouterr().err
    assert pitch(folder, "Mia") == 500


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("recordings/Mia.wav", b"ID3 an mp3 by another name", "is not a WAV file"),
        ("recordings/Mia.wav", wav()[:30], "is not a WAV file"),
        ("recordings/Mia.wav", wav()[:20] + b"\xee" + wav()[21:], "is not a WAV file"),
        ("recordings/Mia.wav", wav()[:44], "is silent"),
        ("recordings/Mia.wav", wav(hz=0), "is silent"),
        ("recordings/Mia.wav", wav(rate=8000, seconds=40), "over 30 seconds"),
        ("recordings/Mia.m4a", b"", "Export the recording as WAV"),
        ("recordings/Mya.wav", wav(), "nothing that the device says matches"),
        ("recordings/Scientists.wav", wav(), "Put more words in its name"),
        ("own_voice.bin", b"SLVOICE1 and no more", "is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_nothing_changes(folder, read_aloud, capsys, name, data, message):
    (folder / name).write_bytes(data)
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    assert main(["voice", str(folder)]) == 1
    said = capsys.readouterr().err
    assert message in said and name.split("/")[-1] in said
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before
