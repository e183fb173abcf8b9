"""Opens the committed files as a printer or a browser would, and measures what comes out."""

import io
import json
import re

import numpy as np
import pypdfium2
import pytest
import shapely
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import sync_playwright

import needs
from spinlight.rules import atlas, cards, catalog, states
from spinlight.rules.trail import tables
from spinlight.store import kit_layout
from spinlight_host import sim
from spinlight_kit.drawing.png import render
from spinlight_kit.outputs import ROOT
from spinlight_kit.printed import money, outputs, panel, paper

ART = ROOT / "host_sim/spinlight_host/web/art"
MM = 72 / 25.4
SIZES = {"letter": (8.5 * 72, 11 * 72), "a4": (210 * MM, 297 * MM), "poster": (560 * MM, 400 * MM)}


def read(name):
    return (ROOT / "hardware/print" / f"{name}.pdf").read_bytes()


def words(name):
    """The text of each page."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(read(name))]


def difference(first, second):
    """The largest difference between two pictures, after a blur that hides how each renderer smooths its edges."""
    a, b = (np.asarray(image.convert("RGB").filter(ImageFilter.BoxBlur(2))).astype(int) for image in (first, second))
    return np.abs(a - b).max()


@pytest.mark.parametrize("folder", SIZES)
def test_every_page_is_the_size_of_its_paper(folder):
    for name in outputs.POSTERS if folder == "poster" else outputs.POSTERS | outputs.SHEETS:
        for page in pypdfium2.PdfDocument(read(f"{folder}/{name}")):
            assert page.get_size() == pytest.approx(SIZES[folder], abs=0.01)


def test_the_readme_lists_every_file_with_its_number_of_pages():
    listed = re.findall(r"^\| `(.+)\.pdf` \| (\d+) ", (ROOT / "hardware/print/README.md").read_text("utf-8"), re.M)
    for size in paper.PAPERS:
        pages = {
            name: len(pypdfium2.PdfDocument(read(f"{size.name}/{name}"))) for name in outputs.POSTERS | outputs.SHEETS
        }
        assert {name: int(count) for name, count in listed} == pages


@pytest.mark.parametrize("size", paper.PAPERS, ids=lambda size: size.name)
def test_the_ruler_measures_100_mm_and_no_ink_is_in_a_printers_margin(size):
    dark = np.asarray(render(read(f"{size.name}/states-board"), round(size.width * 10)).convert("L")) < 200
    footer = dark[-round((size.height - paper.ROOM[1]) * 5) - 30 :]
    longest = max(np.diff(np.flatnonzero(~row)).max() - 1 for row in footer)
    assert longest / 10 == pytest.approx(100, abs=0.4)
    rows, columns = np.flatnonzero(dark.any(1)), np.flatnonzero(dark.any(0))
    assert min(rows[0], columns[0], dark.shape[0] - rows[-1], dark.shape[1] - columns[-1]) >= 6.3 * 10


@pytest.mark.parametrize(("board", "places"), [("states", panel.STATES), ("trail", panel.SPACES)])
def test_the_paper_is_bare_over_each_light_and_the_screen_is_dark_there(board, places):
    printed = np.asarray(render(read(f"poster/{board}-board"), 1120))
    on_screen = np.asarray(Image.open(ART / f"{board}.png").convert("RGB"))
    listed = json.loads((ART / "leds.json").read_bytes())["states" if board == "states" else "spaces"]
    assert listed == {str(place): list(at) for place, at in places.items()}
    for x, y in listed.values():
        spot = np.s_[2 * y - 3 : 2 * y + 3, 2 * x - 3 : 2 * x + 3]
        assert printed[spot].min() > 245 and on_screen[spot].max() < 70


def test_each_light_lies_in_the_shape_that_the_browser_has_for_its_state():
    leds = json.loads((ART / "leds.json").read_bytes())
    for code, at in leds["states"].items():
        rings = [ring.split("L") for ring in leds["shapes"][code].strip("MZ").split("ZM")]
        parts = [shapely.Polygon([tuple(map(float, point.split())) for point in ring]) for ring in rings]
        assert sum(part.contains(shapely.Point(at)) for part in parts) == 1, code


def test_the_set_up_list_numbers_the_states_in_the_order_of_the_kits_pixels():
    codes = sorted(kit_layout.STATES, key=kit_layout.STATES.get)
    listed = " ".join(f"{number} {atlas.name(code)} {code}" for number, code in enumerate(codes, 1))
    assert len(codes) == 50 and listed in words("letter/place-list")[1]


def test_the_tiles_glue_together_into_the_poster():
    per_mm, (columns, rows) = 3, paper.tiling(panel.WIDTH, panel.HEIGHT)
    whole = Image.new("RGB", (panel.WIDTH * per_mm, panel.HEIGHT * per_mm))
    for page in range(columns * rows):
        sheet = render(read("a4/trail-board"), 210 * per_mm, page)
        inked = np.ptp(np.asarray(sheet), axis=2) > 25  # in color, so that the scissors take off the gray line
        down, across = np.flatnonzero(inked.mean(1) > 0.7), np.flatnonzero(inked.mean(0) > 0.5)
        cut_out = sheet.crop((across[0], down[0], across[-1] + 1, down[-1] + 1))
        whole.paste(cut_out, (whole.width * (page % columns) // columns, whole.height * (page // columns) // rows))
    inside_the_rim = (15, 15, whole.width - 15, whole.height - 15)
    poster = render(read("poster/trail-board"), whole.width)
    assert difference(whole.crop(inside_the_rim), poster.crop(inside_the_rim)) < 90
    assert difference(whole.crop(inside_the_rim), ImageChops.offset(poster, per_mm, 0).crop(inside_the_rim)) > 90


def test_each_tile_of_the_white_template_has_a_line_to_cut_on_all_four_sides():
    for page in range(6):
        inked = np.asarray(render(read("a4/panel-template"), 630, page).convert("L")) < 245
        down, across = np.flatnonzero(inked.mean(1) > 0.85), np.flatnonzero(inked.mean(0) > 0.65)
        assert np.ptp(across) / 3 == pytest.approx(panel.WIDTH / 3 + paper.FLAP * (page % 3 < 2), abs=1)
        assert np.ptp(down) / 3 == pytest.approx(panel.HEIGHT / 2 + paper.FLAP * (page < 3), abs=1)


def test_c2_each_of_the_fifty_cards_is_printed_whole_with_a_back():
    pages = words("letter/state-cards")
    fronts = " ".join(pages[::2])
    for card in map(cards.card, atlas.CODES):
        for text in (card.name, card.capital, card.nickname, f"state, {card.year}", card.fact, *card.products):
            assert text in fronts
    assert [page.count(" state, ") for page in pages[::2]] == [page.count("The Fifty States") for page in pages[1::2]]


def test_a_back_lies_behind_its_front_when_the_sheet_is_turned_over():
    front, back = (np.asarray(render(read("a4/state-cards"), 420, page).convert("L"))[:520] for page in (10, 11))
    behind = np.fliplr(back) < 200
    for row, column in np.ndindex(2, 3):
        cell = np.s_[40 + 164 * row : 198 + 164 * row, 27 + 124 * column : 145 + 124 * column]
        assert ((front[cell] < 250).mean() > 0.3) == (behind[cell].mean() > 0.3) == (3 * row + column < 5)


def test_t5_each_profession_card_has_its_money_and_explains_its_bonus():
    front = words("a4/profession-cards")[0]
    for job in tables.ours().professions:
        dollars, bonus = re.search(rf"{job.name.capitalize()} .*?\$(\d+) .*?gets (.*?)\.", front).groups()
        assert int(dollars) == job.money
        assert bonus == ("no bonus" if job.points == 100 else f"a bonus of {job.points - 100}%")
    assert [job.name for job in tables.ours().professions if job.points == 100] == ["banker"]
    assert max(tables.ours().professions, key=lambda job: job.money).name == "banker"


def test_s1_the_money_deals_every_player_their_start_in_bills_that_the_screen_names():
    assert sum(dollars * bill[0] for dollars, bill in money.BILLS.items()) == states.STARTING_MONEY
    assert all(bill[0] * catalog.player_range("states")[1] < money.EACH for bill in money.BILLS.values())
    assert sim.load("spinlight.scenes.money").bills(sum(money.BILLS)) == "one $100, one $50, one $20 and one $10"


def test_each_game_has_one_page_of_rules():
    pages = words("letter/rules")
    assert all(page.startswith(catalog.title(game)) for game, page in zip(catalog.names(), pages, strict=True))


@pytest.mark.slow
def test_chromium_draws_each_svg_like_its_pdf_twin_with_no_network():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium())
        page = browser.new_context(offline=True).new_page()
        for name in outputs.ON_SCREEN:
            twin = Image.open(ART / f"{name}.png")
            page.set_viewport_size({"width": twin.width, "height": twin.height})
            page.set_content(f'<body style="margin:0">{(ART / f"{name}.svg").read_text()}')
            assert difference(Image.open(io.BytesIO(page.screenshot())), twin) < 70, name
