"""Answering the quiz through the buttons, for a test that may look at the answer."""

from family import tap, tap_until


def next_question(table):
    """Taps on until there are answers to pick from. Returns False if the game has ended instead."""
    tap_until(table, lambda: table.prompt == "choice" or table.game.phase == "over")
    return table.game.phase in ("answer", "judge")


def point_at_answer(table, right=True):
    game = table.game
    left = [answer for answer in game.answers if answer not in game.struck] or ["", game.right]  # or a flash card's two
    tap(table, "next", [answer == game.right for answer in left].index(right))


def answer(table, right=True):
    assert next_question(table)
    point_at_answer(table, right)
    tap(table)


def play_through(table, knows=lambda game: True):
    """Plays until the standings are showing."""
    while next_question(table):
        answer(table, knows(table.game))
    tap_until(table, lambda: "★" in table.screen())
