"""The fifty cards (C2): whole, readable on the screen, fair in the quiz, and sourced."""

import re
from pathlib import Path

import pytest

from spinlight.rules import atlas
from spinlight.rules.cards import card
from spinlight.show.text import wrap

ROOT = Path(__file__).parents[2]
DECK = [card(code) for code in atlas.CODES]
every_card = pytest.mark.parametrize("drawn", DECK, ids=atlas.CODES)


def test_c2_a_card_holds_what_the_rules_list():
    kentucky = card("KY")
    assert (kentucky.name, kentucky.code, kentucky.capital) == ("Kentucky", "KY", "Frankfort")
    assert (kentucky.nickname, kentucky.year, kentucky.rank) == ("The Bluegrass State", 1792, 15)
    assert kentucky.products == ("horses", "coal", "cars")
    assert "Mammoth Cave" in kentucky.fact


@pytest.mark.parametrize("part", ["code", "name", "capital", "nickname", "rank", "fact"])
def test_c2_no_two_of_the_fifty_cards_share_an_answer(part):
    assert len({getattr(drawn, part) for drawn in DECK}) == 50


def test_c2_ranks_run_from_1_to_50_in_the_order_of_the_years():
    joined = sorted(DECK, key=lambda drawn: drawn.rank)
    years = [drawn.year for drawn in joined]
    assert [drawn.rank for drawn in joined] == list(range(1, 51))
    assert years == sorted(years)
    assert (joined[0].code, years[0], joined[-1].code, years[-1]) == ("DE", 1787, "HI", 1959)


@every_card
def test_c2_a_state_has_three_products_with_short_names(drawn):
    assert len(set(drawn.products)) == len(drawn.products) == 3
    assert all(re.fullmatch(r"[a-z][a-z ]{1,10}[a-z]", product) for product in drawn.products)


def test_there_are_few_enough_products_for_each_to_have_a_picture():
    assert len({product for drawn in DECK for product in drawn.products}) <= 48


@every_card
def test_a_card_fits_the_screen_with_no_word_split(drawn):
    for text, rows in ((drawn.capital, 1), (drawn.nickname, 2), (drawn.fact, 5)):
        lines = wrap(text, 21)
        assert text.isascii() and text.isprintable()
        assert 1 <= len(lines) <= rows
        assert " ".join(lines) == text


@every_card
def test_c2_a_fact_is_one_sentence_of_words_that_a_child_can_read_aloud(drawn):
    assert re.fullmatch(r"[A-Z][^.!?;]+[.!]", re.sub(r"T\. rex|\d\.\d", "it", drawn.fact))
    assert len(drawn.fact.split()) <= 20
    assert max(len(word) for word in re.findall(r"[A-Za-z]+", drawn.fact)) <= 11


@every_card
def test_a_fact_gives_nothing_away_in_the_quiz(drawn):
    nickname = drawn.nickname.removeprefix("The ")
    # The start of a name also catches its people: "Texa" is in "Texan", and "Hawai" in "Hawaiian".
    own = [drawn.name.split()[-1][:-1], drawn.capital, nickname, drawn.code + r"\b", "Hoosier"]
    for word in own + [other.name for other in DECK]:
        assert not re.search(r"\b" + word, drawn.fact)


@pytest.mark.parametrize("code", ["DC", "ZZ", "AA", "tx", "", None, 7])
def test_a_code_that_is_no_state_is_refused_by_name(code):
    with pytest.raises(ValueError, match=f"no state with the postal code {code!r}"):
        card(code)


def listed_under(heading):
    """Each item's words before its first link."""
    page = (ROOT / "docs" / "reference" / "card-sources.md").read_text(encoding="utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^- (.+?)\. \[.+\]\(https?://", section, re.MULTILINE)


def test_every_fact_has_a_listed_source_that_covers_its_numbers():
    subjects = dict(item.split(": ") for item in listed_under("Facts"))
    assert list(subjects) == list(atlas.CODES)
    number = re.compile(r"\d+(?:[,.]\d+)*")
    for code, subject in subjects.items():
        assert set(number.findall(card(code).fact)) <= set(number.findall(subject)), code


def test_every_product_is_listed_with_a_source():
    entries = [entry.split(": ") for item in listed_under("Products") for entry in item.split("; ")]
    listed = [(code, product) for product, codes in entries for code in codes.split()]
    assert sorted(listed) == sorted((drawn.code, product) for drawn in DECK for product in drawn.products)


def test_the_states_that_came_later_did_so_by_ten_years_or_more():
    assert {len(set(drawn.later)) for drawn in DECK} == {0, 5}
    assert min(card(code).year - drawn.year for drawn in DECK for code in drawn.later) >= 10
