"""Saves that the first release wrote, at each kind of question and in the middle of telling. Never edit them."""

import json
from pathlib import Path

import pytest

from family import tap, words
from spinlight.rules import restore
from trail.table_setup import play_to_the_end

SAVES = Path(__file__).with_name("released_saves.jsonl").read_text(encoding="utf-8").splitlines()


def moment(save):
    data = json.loads(save)["data"]
    waiting = [event["event"] for event in data["untold"][:1]] + sorted({"pages", "trade"} & set(data["notes"]))
    return "-".join([data["game"]["state"]["phase"], *waiting])


@pytest.mark.parametrize("save", SAVES, ids=moment)
def test_a_released_save_opens_where_it_was_and_plays_on(table, save):
    data = json.loads(save)["data"]
    table.flash["saves/trail.json"] = save
    table.start("trail", players=2, speed="fast")
    tap(table)  # "Go on with the game?"

    assert table.game.seed == data["game"]["seed"]
    if not data["untold"] and data["seats"][data["game"]["state"]["player"]] == "human":
        assert table.game.snapshot() == restore(data["game"]).snapshot()
        for _, _, text in data["notes"].get("pages", [])[:1]:
            assert " ".join(text.split()) in words(table)
    if data["game"]["state"]["round"] > 10:
        play_to_the_end(table)
    else:
        tap(table, times=12)
        assert table.game.round > data["game"]["state"]["round"]
