import pytest

from spinlight.rules import catalog
from spinlight.store import files
from spinlight_host.nor_flash import ERASED, TEARS, NorFlash, Operation
from store import power_cuts


def assert_nothing_lost(tally):
    assert tally.lost == 0
    assert tally.cuts == len(TEARS) * (tally.programs + tally.erases) + tally.changes
    assert min(tally.erases, tally.before, tally.after) > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", catalog.names())
def test_f18_power_fails_at_every_program_and_erase_of_a_whole_game(name):
    assert_nothing_lost(power_cuts.cut_a_game(name))


def test_f18_power_fails_at_every_program_and_erase_of_a_settings_change():
    assert_nothing_lost(power_cuts.cut_settings_changes())


def test_f18_power_fails_at_every_program_and_erase_of_an_led_map_save():
    assert_nothing_lost(power_cuts.cut_led_map_saves())


@pytest.mark.slow
def test_f18_a_cut_in_a_crowded_folder_hides_no_other_file():
    assert_nothing_lost(power_cuts.cut_in_crowded_folders())


def remove_then_write(path, parts):
    files.remove(path)
    return write_in_pieces(path, [b"".join(parts)])


def write_in_pieces(path, parts):
    try:
        for index, part in enumerate(parts):
            with files.open(path, "ab") if index else files._create(path) as file:
                file.write(part)
    except OSError:
        return False
    return True


@pytest.mark.parametrize("planted", [remove_then_write, write_in_pieces])
def test_the_proof_catches_a_save_that_is_not_atomic(monkeypatch, planted):
    assert power_cuts.cut_a_game("junior", most_saves=5).lost == 0

    monkeypatch.setattr(files, "rewrite", planted)

    assert power_cuts.cut_a_game("junior", most_saves=5).lost >= 5 * len(TEARS)


def test_a_program_only_clears_bits_and_an_erase_sets_them():
    flash = NorFlash(2)
    flash.prog(None, 1, 256, b"\x0f")
    flash.prog(None, 1, 256, b"\x3c")
    fork = flash.fork()
    flash.erase(None, 1)

    assert fork.read(None, 1, 255, 3) == b"\xff\x0c\xff"
    assert (flash.image(), flash.programs, flash.erases) == (ERASED * 2, 2, {1: 1})


@pytest.mark.parametrize(("start", "operation"), [(b"\xff", Operation(0, 0, bytes(4096))), (b"\0", Operation(0))])
def test_each_tear_leaves_something_different_and_unfinished(start, operation):
    flash = NorFlash(1, start * 4096)

    left = {tear: fork.image() for tear, fork in flash.cuts(operation, seed=1)}

    assert left["clean"] == flash.image() == start * 4096
    assert len(set(left.values()) - {operation.data or ERASED}) == len(TEARS)


def test_nothing_is_written_after_the_cut():
    flash = NorFlash(1)
    flash.before = flash.cut

    assert flash.prog(None, 0, 0, b"\0") < 0
    assert flash.prog(None, 0, 1, b"\0") < 0
    assert flash.image() == ERASED
