"""Field fault F22, a small heap. The simulator has no heap, so it is told how much to report as free."""

import pytest

import needs
from family import highlight, menu, pick, tap, words
from spinlight.rules import catalog
from spinlight_host import Table
from spinlight_host.device import image

pytestmark = pytest.mark.filterwarnings("ignore:.*MemoryError")


def shown(table):
    return table.screen(), table.prompt, table.events


@pytest.mark.parametrize("game", catalog.names())
def test_f22_a_game_plays_the_same_when_its_code_is_unloaded_at_every_chance(game):
    with Table() as roomy, Table() as crowded:
        crowded.pico.free_heap = 18_000
        for table in (roomy, crowded):
            table.start(game, players=catalog.player_range(game)[0], seed=7, speed="fast", seconds=5)
        for press in range(24 if catalog.ends(game) else 4):
            for table in (roomy, crowded):
                tap(table)
                if press == 3:
                    menu(table, "Speed", "fast", "Back to")
            assert shown(crowded) == shown(roomy)


@pytest.mark.parametrize(("game", "lights"), [("junior", "string"), ("trail", "matrix")])
def test_f22_a_lack_of_memory_restarts_the_firmware_at_the_same_question(table, game, lights):
    table.start(game, players=2, seed=7, map=lights)
    tap(table, times=6)
    before = shown(table)
    table.crash(MemoryError)
    table.settle()
    assert (table.pico.boots, shown(table)) == (2, before)


def test_f22_a_lack_of_memory_that_a_restart_does_not_cure_is_told(table):
    table.start("junior", players=2, seed=7)
    for _ in range(2):
        table.crash(MemoryError)
        table.settle()
    assert table.pico.boots == 2
    assert "MemoryError" in words(table) and "Your game is safe" in words(table)


def test_f22_with_too_little_memory_even_for_the_log_it_restarts_once_and_then_tells(table):
    def no_room(*_):
        raise MemoryError

    table.pico.on_import.append(
        lambda module: setattr(module, "_traceback", no_room) if module.__name__.endswith("crashlog") else None
    )
    table.start("junior", players=2, seed=7)
    tap(table, times=6)
    before = shown(table)
    table.crash(MemoryError)
    table.settle()
    assert (table.pico.boots, shown(table)) == (2, before)
    table.crash(MemoryError)
    table.settle()
    assert table.pico.boots == 2 and "MemoryError" in words(table) and "crash.log" not in table.flash


def test_f22_a_game_that_cannot_be_saved_is_not_restarted(table):
    table.start("junior", players=2, seed=7)
    table.change(flash_full=True)
    tap(table, times=6)
    before = table.game.snapshot()
    table.crash(MemoryError)
    table.settle()
    tap(table)
    assert (table.pico.boots, table.game.snapshot()) == (1, before)


@pytest.mark.parametrize(("lost", "boots"), [(2000, 1), (4000, 2)])
def test_f22_a_heap_that_has_shrunk_too_far_is_renewed_between_games(table, lost, boots):
    table.start()
    pick(table, "Junior", "2 players", "Start")
    table.pico.free_heap -= lost
    menu(table, "Save for later")
    assert (table.pico.boots, highlight(table)) == (boots, "Junior")
    pick(table, "Junior", "Go on")
    assert table.game.name == "junior"


def test_f22_a_lack_of_memory_soon_after_the_restart_between_games_is_still_cured_by_another(table):
    table.start()
    pick(table, "Junior", "2 players", "Start")
    table.pico.free_heap -= 4000
    menu(table, "Save for later")
    pick(table, "Junior", "Go on")
    before = table.screen()
    table.crash(MemoryError)
    table.settle()
    assert (table.pico.boots, table.screen()) == (3, before)


def test_f22_a_setting_that_could_not_be_written_is_not_lost_to_a_restart(table):
    table.flash["settings.txt"] = b"#" * 20_000
    table.start()
    tap(table)
    pick(table, "Junior", "2 players", "Start")
    menu(table, "Speed", "fast")
    assert "Not saved!" in words(table)
    tap(table)
    table.pico.free_heap -= 4000
    pick(table, "Save for later")
    assert (table.pico.boots, highlight(table)) == (1, "Junior")


def test_f22_a_button_that_is_held_through_a_restart_does_not_ask_for_safe_mode(table):
    table.start("junior", players=2, seed=7)
    tap(table, times=6)
    before = table.screen()
    table.crash(MemoryError)
    table.press("spin", 2500)
    table.settle()
    assert (table.pico.boots, table.screen()) == (2, before)


def test_f22_with_no_room_to_import_anything_it_still_restarts_at_the_same_question(table):
    def no_room(_):
        if table.pico.boots == 1:
            raise MemoryError

    table.start("junior", players=2, seed=7)
    tap(table, times=6)
    before = shown(table)
    table.pico.on_import.append(no_room)
    table.press("back")
    table.settle()
    assert (table.pico.boots, shown(table)) == (2, before)


# When a spare pin rises, this takes all of the heap that it can, so that the firmware's next step truly runs out.
HOARDER = b"""\
from machine import Pin
hoard = None
def fill(_):
    global hoard
    for size in (1000, 100):
        try:
            while True:
                hoard = hoard, bytes(size)
        except MemoryError:
            pass
Pin(21, Pin.IN, Pin.PULL_DOWN).irq(fill, Pin.IRQ_RISING)
print("started")
from spinlight.power_up import main
main()
"""


@pytest.mark.slow
def test_f22_an_emulated_pico_that_runs_out_comes_back_to_its_question_and_plays_on(table, tmp_path):
    from spinlight_host.emulator import EmulatedPico

    table.start("junior", players=2, seed=7, voice=True, setup_facts=False, speed="fast")
    while table.prompt != "spin":
        tap(table)
    (tmp_path / "all.uf2").write_bytes(image.build(needs.pico_uf2(), dict(table.flash) | {"main.py": HOARDER}))
    pico, question = EmulatedPico(tmp_path / "all.uf2"), table.screen()
    pico.take_frames_whole()

    def comes(condition):
        assert pico.until(condition, 8000, step_ms=20), pico.screen() + pico.serial.decode()
        pico.run(500)

    comes(lambda: "Go on" in pico.screen())
    pico.press("spin")
    comes(lambda: pico.screen() == question)
    pico.drive(21, True)
    pico.run(300)
    pico.press("back")
    comes(lambda: pico.serial.count(b"started") == 2 and pico.screen() == question)
    assert b'File "shell/play.py", line' in pico.files()["crash.log"]

    tap(table)
    del pico.amplifier.samples[:]
    pico.press("spin")
    comes(lambda: pico.screen() == table.screen())
    assert pico.lit("map") and any(pico.amplifier.samples)


class Cramped:
    """An emulated Pico with ballast: the 10,000 bytes that MicroPython 1.29 lacks, and a margin."""

    MAIN = b"ballast = bytearray(16_000)\nfrom spinlight.power_up import main\nmain()\n"

    def __init__(self, files, folder):
        from spinlight_host.emulator import EmulatedPico

        (folder / "all.uf2").write_bytes(image.build(needs.pico_uf2(), files | {"main.py": self.MAIN}))
        self.pico = EmulatedPico(folder / "all.uf2")
        self.pico.take_frames_whole()
        self.screen = self.pico.screen
        self._await_hint()

    def tap(self, *moves):
        for button in moves:
            self.pico.press(button, rest_ms=300)
        self.pico.press("spin", rest_ms=400)
        self._await_hint()

    def _await_hint(self):
        assert self.pico.until(lambda: "SPIN" in self.screen().rpartition("\n")[2], 15_000, step_ms=100)
        self.pico.run(900)
        assert "crash.log" not in self.pico.files(), self.pico.files()["crash.log"].decode()


@pytest.mark.slow
@pytest.mark.parametrize(("lights", "last_page"), [("matrix", "All set!"), ("string", "4 Kansas River")])
def test_f22_the_set_up_fits_the_smallest_heap_beside_the_voice_and_a_new_roster(tmp_path, lights, last_page):
    pico = Cramped({"settings.txt": f"map = {lights}\nvoice = on\nnames = Ana, Bo\n".encode()}, tmp_path)
    moves = {"let's play": "prev", "►Only the states": "prev", "Pixels 101": "next"}
    for _ in range(20):
        if last_page not in pico.screen():
            pico.tap(*[button for page, button in moves.items() if page in pico.screen()])
    assert last_page in pico.screen()


@pytest.mark.slow
def test_f22_children_of_a_full_class_are_forgotten_on_the_smallest_heap(table, tmp_path):
    names = ", ".join(f"Maximilí{number:02}" for number in range(40))
    table.start("quiz", players=4, teams=True, seed=7, names=names, voice=True, map="matrix")
    tap(table, times=30)
    files = {path: data for path, data in table.flash.items() if path != ".tiles-off"}
    pico = Cramped(files, tmp_path)
    pico.pico.press("back", rest_ms=900)

    for child in ("Maximilí00", "Maximilí01"):
        pico.tap(*["next"] * 4)  # My map
        pico.tap()
        pico.tap()
        pico.tap("prev")  # Forget me
        pico.tap("next")
        assert child in pico.screen() and "All forgotten" in pico.screen()
        assert not any(child.encode() in data for data in pico.pico.files().values())
        pico.tap()
