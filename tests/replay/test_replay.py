"""Recording at a table, and `spinlight replay`."""

import os
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from spinlight_host import Table, paths
from spinlight_host.cli import main
from spinlight_host.replay import drawing, player, script, summary

JUNIOR = str(Path(__file__).with_name("junior.txt"))


def everything(table):
    return table.ms, table.events, table.picture(), table.lit("map"), table.lit("ring"), dict(table.flash)


def fidget(table, chance, times):
    for _ in range(times):
        button = chance.choice(["spin"] * 8 + ["next", "prev", "back"])
        if chance.random() < 0.5:
            table.press(button, chance.choice([30, 60, 900]))
        else:
            table.down(button)
            table.wait(chance.uniform(20, 200))
            table.up(button)
        table.settle() if chance.random() < 0.7 else table.wait(chance.randrange(2000))


@pytest.mark.parametrize("seed", range(3))
def test_play_that_began_at_the_menu_replays_to_the_microsecond(seed):
    chance = random.Random(seed)
    with Table(entropy=seed + 1, chatter_ms=3) as table:
        table.start()
        for _ in range(8):
            table.press("spin")
            table.settle()
        fidget(table, chance, 15)
        table.flash["settings.txt"] = "brightness = 80\r\n".encode("utf-16")
        table.power_cycle()
        fidget(table, chance, 15)
        assert table.recording.seeds
        with player.play(script.read(table.script())) as again:
            assert everything(again) == everything(table)


def test_a_recording_holds_the_files_that_it_began_with(tmp_path):
    with Table(flash=tmp_path) as yesterday:
        yesterday.start("junior", players=2)
        for _ in range(9):
            yesterday.press("spin")
            yesterday.settle()
    with Table(flash=tmp_path) as table:
        table.start()
        fidget(table, random.Random(1), 5)
        assert "file saves/junior.json" in table.script()
        with player.play(script.read(table.script())) as again:
            assert everything(again) == everything(table)


def test_a_recording_is_short_and_waits_for_prompts(table):
    table.start("die", players=1, seed=7)
    for _ in range(3):
        table.press("spin")
        table.settle()
    for _ in range(10):
        table.wait(16)
    table.down("back")
    assert table.script().splitlines()[-5:] == ["settle", "tap spin 3", "wait 160", "settle", "down back"]


def test_looking_on_changes_nothing():
    with player.play(script.load(Path(JUNIOR))) as plain, Table(entropy=0) as watched:
        times = []
        player.every(100, watched, lambda: times.append(watched.ms))
        assert everything(player.play(script.load(Path(JUNIOR)), watched)) == everything(plain)
        assert [round(ms) for ms in times] == list(range(0, int(plain.ms) + 1, 100))


def test_replay_prints_the_table_and_draws_it(tmp_path, capsys):
    assert main(["replay", JUNIOR, "-o", str(tmp_path / "end.png")]) == 0
    with player.play(script.load(Path(JUNIOR))) as table:
        said = capsys.readouterr().out
        assert all(text in said for text in [*table.screen().split("\n"), *table.lit("map")])
        assert Image.open(tmp_path / "end.png").tobytes() == table.image().tobytes()


def test_neighbouring_pixels_of_one_colour_are_listed_together():
    dim, red = (6, 6, 6), (102, 0, 0)
    assert summary.listed("ring", {0: dim, 1: dim, 2: dim, 3: red, 5: red}) == "ring: 0-2#060606, 3#660000, 5#660000"
    assert summary.listed("map", {"AK": red, "AL": red}) == "map: AK#660000, AL#660000"


def test_a_light_is_drawn_at_its_place_in_its_colour():
    dark = drawing.View("map", (), (), bytes(1024))

    def glow(**lit):
        image = drawing.table_image(dark._replace(**lit))
        left, top, right, bottom = ImageChops.difference(image, drawing.table_image(dark)).getbbox()
        x, y = (left + right) // 2, (top + bottom) // 2
        return x, y, image.getpixel((x + 6, y))

    oregon, florida = glow(places=(("OR", (0, 102, 0)),)), glow(places=(("FL", (102, 0, 0)),))
    assert oregon[0] < 200 < 500 < florida[0] and oregon[1] < florida[1]
    assert oregon[2][1] > 200 > 100 > oregon[2][0] and florida[2][0] > 200 > 100 > florida[2][1]
    assert glow(ring=((0, (9, 9, 9)),))[1] < glow(ring=((8, (9, 9, 9)),))[1]


def test_the_screen_is_drawn_dot_for_dot():
    picture = random.Random(1).randbytes(1024)
    image = drawing.screen_image(picture, 1).convert("L")
    for x in range(128):
        for y in range(64):
            assert (image.getpixel((x + 2, y + 2)) > 128) == bool(picture[y // 8 * 128 + x] >> y % 8 & 1)


def test_a_gif_runs_in_real_time_and_ends_on_the_last_picture(tmp_path):
    assert main(["replay", JUNIOR, "-o", str(tmp_path / "play.gif")]) == 0
    with player.play(script.load(Path(JUNIOR))) as table, Image.open(tmp_path / "play.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert len(durations) > 20
        assert sum(durations) - 4 * 1000 == pytest.approx(table.ms, abs=100)  # three prompts and the end are held
        gif.seek(len(durations) - 1)
        assert max(ImageStat.Stat(ImageChops.difference(gif.convert("RGB"), table.image())).rms) < 10


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["no-such-script.txt"], "can't read no-such-script.txt"),
        ([JUNIOR, "-o", "out.jpg"], "must be a .png, a .gif or a .wav"),
        ([JUNIOR, "-o", "nowhere/out.png"], "there is no folder nowhere"),
        ([JUNIOR, "-o", "out.gif", "--from-line", "999"], "the script's last step is on line"),
        ([JUNIOR, "-o", "out.gif", "--from-line", "0"], "must be 1 or more"),
        ([JUNIOR, "--from-line", "5"], "--from-line is for --browser, a .gif or a .wav"),
        ([JUNIOR, "-o", "x" * 300 + ".png"], "too long"),
        ([JUNIOR, "--emulate"], "--emulate needs --micropython"),
    ],
)
def test_a_bad_command_says_what_is_wrong(words, message, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("SPINLIGHT_PICO_UF2", "")
    monkeypatch.chdir(tmp_path)
    assert main(["replay", *words]) == 1
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("output", "message"),
    [("play.png", "is the script itself"), ("folder.png", "is a folder"), ("kept.png", "is read-only")],
)
def test_an_output_that_would_lose_something_is_refused_before_the_run(output, message, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).name != "kept.png")  # Root may write anything.
    shutil.copy(JUNIOR, "play.png")
    shutil.copy(JUNIOR, "kept.png")
    Path("folder.png").mkdir()

    assert main(["replay", "play.png", "-o", output]) == 1

    out, err = capsys.readouterr()
    assert (out, message in err) == ("", True)
    assert Path("play.png").read_bytes() == Path("kept.png").read_bytes() == Path(JUNIOR).read_bytes()


def test_noise_on_the_trail_is_recorded_as_a_step_that_reads_back(table):
    table.start("die")
    table.corrupt("trail")
    assert script.read(table.script()).steps[-1][:2] == ("corrupt", ("map",))


def test_a_script_recorded_across_a_firmware_edit_says_so(tmp_path, capsys):
    firmware = shutil.copytree(paths.FIRMWARE_PACKAGE.parent, tmp_path / "firmware")
    with Table(firmware=firmware) as table:
        table.start("die", players=1)
        (firmware / "spinlight/rules/die.py").touch()
        table.power_cycle()
        assert not script.read(table.script()).cautions()
        with (firmware / "spinlight/rules/die.py").open("a") as source:
            source.write("SIDES = 8\n")
        table.power_cycle()
        (tmp_path / "play.txt").write_text(table.script())

    assert main(["replay", str(tmp_path / "play.txt")]) == 0
    said = capsys.readouterr().err
    assert "the firmware was edited here" in said and "spinlight/rules/die.py" in said
