"""The grown-ups' page, in Chromium, as a teacher meets it."""

import csv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spinlight.rules import atlas
from spinlight_host.user_files import own_cards
from spinlight_host.user_files.typed_files import read_settings
from web_helpers import accessibility_faults

pytestmark = pytest.mark.slow

MARKUP = "<b>Al</b>"


def turn_to(page, part):
    if page.locator("#grown-ups").is_hidden():
        page.click("#visit")
    page.locator("nav").get_by_text(part).click()
    page.wait_for_selector("#grown-ups[aria-busy=false]")


def save(page, outcome="Saved"):
    page.click("#keep")
    expect(page.locator("#outcome")).to_contain_text(outcome)


def test_from_a_class_list_to_next_weeks_lesson(play, visit, new_tab, flash):
    tab = new_tab(host := play())
    page = visit(host)
    turn_to(page, "Names")
    page.fill("#register", "Room 4\nRuiz, José\nLee, Ben\nRUIZ, JOSÉ")
    save(page, "Check the list")
    expect(page.locator("#register-problems")).to_contain_text("on line 2 too")
    page.get_by_label("Small screen").last.fill("José")
    save(page, "Nothing was saved")
    expect(page.locator("#class")).to_contain_text("would call two children")
    page.get_by_label("Whole name").last.fill(MARKUP)
    page.get_by_label("Small screen").last.fill("")
    page.keyboard.press("Escape")
    expect(page.locator("#outcome")).to_contain_text("not saved yet")
    save(page)
    page.click("#leave")

    quiz = "game = quiz\nplayers = 2\nseed = 7\nrounds = 3\nquestions = capital\nvoice = off\n"
    tab.send("file", "settings.txt", (flash / "settings.txt").read_text("utf-8").replace("voice = on\n", quiz))
    tab.reads("Ready?")
    tab.tap(times=5)
    turn_to(page, "Report")
    report = page.frame_locator("#report iframe")
    expect(report.locator("article h3")).to_contain_text([MARKUP, "José"])
    with page.expect_download() as download:
        page.click("#csv")
    sheet = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in sheet] == ["name", MARKUP, "José"]
    page.click("#teach")
    expect(page.locator("#outcome")).to_contain_text("The next quiz asks about")
    region = read_settings((flash / "settings.txt").read_bytes()).values["region"]
    assert region and set(region) <= set(atlas.CODES)


def test_house_rules_and_a_wheel_are_set_with_no_text_file(play, visit, flash):
    page = visit(play())
    turn_to(page, "House rules")
    page.get_by_label("Gentle", exact=True).check()
    page.get_by_label("Start", exact=True).select_option("Laramie")
    page.get_by_label("Nickname").uncheck()
    turn_to(page, "Wheel and dice")
    page.get_by_label("Wheel moves").fill("red, blue, left foot")
    save(page)
    expect(page.locator("#wheel")).to_contain_text("Only the Spinner")
    turn_to(page, "House rules")  # What was typed there has waited.
    save(page)
    values = read_settings((flash / "settings.txt").read_bytes()).values
    assert (values["gentle"], values["start"], values["moves"]) == (True, "laramie", ["red", "blue", "left foot"])
    assert "nickname" not in values["questions"] and "capital" in values["questions"]


def test_cards_are_typed_pasted_and_opened_and_a_bad_one_is_marked(play, visit, flash):
    page = visit(play())
    turn_to(page, "Our cards")
    page.click("#add-fact")
    page.keyboard.type("Ohoi")
    page.keyboard.press("Tab")
    page.keyboard.type(f"{MARKUP} lives here.")
    page.click("#cards summary")
    page.fill("#pasted", "Question\tAnswer\nIs Utah dry?\tYes\n")
    page.click("#add-pasted")
    page.set_input_files("#sheet-file", Path(__file__).parent / "workbooks" / "cards.xlsx")
    expect(page.locator("#card-list > li")).to_have_count(6)
    page.get_by_role("button", name="Remove this card").last.click()
    save(page, "1 card marked in red")
    expect(page.locator("#card-list .wrong").first).to_contain_text("Did you mean Ohio?")
    page.locator("[name=state]").first.fill("Ohio")
    save(page, "Saved 5 cards.")
    cards = own_cards.read((flash / "cards.txt").read_bytes())
    assert (cards.facts["OH"], len(cards.questions), cards.problems) == (f"{MARKUP} lives here.", 3, [])


def test_the_form_keeps_a_sheets_notes_and_other_columns(play, visit, flash):
    (flash / "settings.txt").write_text("region = west\n")
    (flash / "cards.txt").write_text(
        "Week 2\nState,Question,A,B,C,Correct,Page\n"
        "Ohio,Is it wet?,Very,A bit,No,B,p. 4\n,Which are birds?,Hen,Cat,Owl,A C\n"
    )
    page = visit(play())
    turn_to(page, "Our cards")
    expect(page.locator("#card-list")).to_contain_text("Ohio is outside the quiz's region")
    expect(page.locator("#card-list")).to_contain_text("several right answers")
    page.locator("[name=answer]").last.fill("Duck")
    save(page, "Saved 2 cards.")
    assert all(kept in (flash / "cards.txt").read_text() for kept in ("Week 2", "Page", "p. 4", "A C"))


def test_a_copy_is_downloaded_and_replaces_nothing_until_that_is_chosen(play, visit, flash, tmp_path):
    (flash / "settings.txt").write_text("calm = on\n")
    page = visit(play())
    turn_to(page, "Save a copy")
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(copy := tmp_path / download.value.suggested_filename)
    assert zipfile.ZipFile(copy).read("settings.txt") == b"calm = on\n"
    turn_to(page, "House rules")
    page.get_by_label("Calm mode").uncheck()
    save(page)

    turn_to(page, "Save a copy")
    page.set_input_files("#zip-file", {"name": "film.zip", "mimeType": "application/zip", "buffer": bytes(3 << 20)})
    expect(page.locator("#outcome")).to_contain_text("over 1 MB")
    page.set_input_files("#zip-file", copy)
    expect(page.locator("#holds")).to_contain_text("in place of what is here now")
    assert (flash / "settings.txt").read_text() == "calm = off\n"
    page.click("#import")
    expect(page.locator("#outcome")).to_contain_text("in use")
    assert (flash / "settings.txt").read_text() == "calm = on\n"


def test_on_a_phone_every_part_fits_and_axe_finds_no_fault(play, visit, flash):
    (flash / "cards.txt").write_text("state,fact,question,answer\nTexs,Big.,,\n,,Is it wet?,Yes\n")
    (flash / "settings.txt").write_text("names = Ana, Łukasz\n")
    page = visit(play(), viewport={"width": 320, "height": 568}, has_touch=True)
    targets = "#grown-ups :is(button, select, summary, textarea, input:not([type]), .file, .switch, fieldset label)"
    small = """all => all.filter((part) => part.checkVisibility() && Math.min(part.offsetWidth, part.offsetHeight) < 44)
      .map((part) => part.outerHTML)"""
    for part in page.locator("[data-part]").all_text_contents():
        turn_to(page, part)
        assert not accessibility_faults(page), part
        assert not page.eval_on_selector_all(targets, small)
        assert page.eval_on_selector(".parts", "parts => parts.scrollWidth <= parts.clientWidth"), part
