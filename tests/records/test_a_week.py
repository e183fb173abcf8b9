"""A class of 26 has a quarter of an hour a day at the quiz, and the report finds what they were made to be bad at."""

import json
import random

import pytest

from family import menu, pick, tap, tap_until
from quiz_helpers import answer, next_question
from spinlight.rules import atlas
from spinlight_host import Table
from spinlight_host.cli import main

NAMES = (
    "Aaliyah, Ben, Chloé, Dmitri, Elena, Finn, Grace, Hiro, Imani, José, Kai, Lucía, Mateo, Nadia, Omar, Priya, Quinn, "
    "Rosa, Sam, Tomás, Uma, Victor, Wilhelmina, Xavier, Yusuf, Zoë"
)
MUDDLED = {"CO", "UT", "WY", "NV"}
OUR_CARDS = """State,Fact,Question,Answer,Wrong,Wrong
Oregon,Our pen pals live here.,,,,
,,Which ocean is to the west?,Pacific,Atlantic,Indian
Arizona,,Which river cut the Grand Canyon?,Colorado River,Rio Grande,Snake River
"""


class Children:
    """Each knows 85% of the answers about most states, 10% about the muddled ones, and more once shown. They guess."""

    def __init__(self):
        self.dice, self.shown = random.Random(1), {}

    def knows(self, name, game):
        times = self.shown[name, game.key] = self.shown.get((name, game.key), -1) + 1
        unknown = (0.9 if game.card in MUDDLED else 0.15) * 0.6**times
        return self.dice.random() > unknown * (1 - 1 / len(game.answers))


def lesson(table, children, away=""):
    """Returns how many minutes the game took."""
    table.power_cycle()
    pick(table, "State Quiz", "4 players", "Start")
    tap_until(table, lambda: "Ready?" in table.screen())
    began = table.ms
    while next_question(table):
        name = table.screen().split()[0].strip(",")
        if name == away:
            menu(table, "Not here today")
        else:
            table.wait(10_000)
            answer(table, children.knows(name, table.game))
    minutes = (table.ms - began) / 60_000
    tap_until(table, lambda: "Play again" in table.screen())
    return minutes


@pytest.mark.slow
def test_the_report_shows_what_to_teach_next(tmp_path, capsys):
    def report(*flags):
        assert main(["report", str(tmp_path), *flags]) == 0
        return capsys.readouterr().out

    children, settings = Children(), f"names = {NAMES}\nteams = on\nminutes = 15\n"
    (tmp_path / "settings.txt").write_text(settings + "region = west\n", "utf-8")
    (tmp_path / "cards.txt").write_text(OUR_CARDS, "utf-8-sig", newline="\r\n")
    with Table(flash=tmp_path, entropy=1) as table:
        table.start()
        pick(table, "My map", "Kai")
        tap(table)
        pick(table, "Quiz level", "2 answers")
        for away in ("", "BEN", "BEN", ""):
            assert 13.5 < lesson(table, children, away) < 15.5

        thursday = json.loads(report("--json"))
        assert set(thursday["teach_next"]) == MUDDLED
        assert min(len(person["questions"]) for person in thursday["people"]) >= 3

        (advice,) = [row.strip() for row in report().splitlines() if "region =" in row]
        table.flash["settings.txt"] = (settings + advice).encode()
        lesson(table, children)
        assert {event["card"] for event in table.events if event["event"] == "question"} - {""} == MUDDLED
        assert not table.crashes

    people = {person["name"]: person for person in json.loads(report("--json"))["people"]}
    assert len(people) == 26
    assert [people[name]["games"]["quiz"]["played"] for name in ("Ben", "Zoë")] == [3, 5]
    assert {asked["kind"] for asked in people["Kai"]["questions"]} <= {"map", "find"}
    assert all(atlas.name(state) in report("--html") for state in MUDDLED)
