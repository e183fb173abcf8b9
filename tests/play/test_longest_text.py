"""Every page of the states games fits the screen, with each card and with the longest names and sums.

The scenes run here without the drivers, so that all fifty cards take seconds. Wagon Trail's tests read its own.
"""

import itertools

import pytest

from family import highlight, menu, pick, tap
from spinlight.rules import atlas, cards, catalog, new_game
from spinlight_host import sim
from spinlight_host.sim.screen_text import read_screen

LONGEST_COLORS = ["yellow", "purple", "orange", "green"]
LONGEST_NAMES = ["Maximilian", "Bartholomé", "Évangeline", "Alessandra", "Wilhelmina", "Kristopher"]
MOST_MONEY = 28_300  # 500 to start, sixteen deliveries at 990 + 500, and four packages sold for 990
WHEEL = {"prices": [990, 989], "moves": [9, 0]}

_import = sim.load("spinlight").__builtins__["__import__"]


def load(name):
    """A firmware module. They all share one simulated Pico."""
    return _import("spinlight." + name, None, None, ["*"])


class Proofreader:
    """Stands where the drivers would, taps SPIN again and again, and keeps every page."""

    has_screen, has_voice, speaking, busy, playing = True, False, False, False, False

    def __init__(self, **settings):
        self.stage = load("scenes.stage").Stage(self, load("store.settings").Settings(), load("store.ledmap").kit())
        self.stage.settings.values.update(settings)
        self.pages = set()

    def redraw(self):
        picture = bytes(self.stage.screen.buffer)
        assert not self.stage.screen.clipped, read_screen(picture)
        self.pages.add(picture)

    def play(self, *_):
        pass

    arm = disarm = cut_short = before_stall = tidy = play

    def buttons_down(self):
        return 0

    def run(self, act):
        stage = self.stage
        for step in range(1000):
            stage.now += 500
            stage.presses.start_pass(stage.now)
            if step % 4 > 1:
                stage.presses.take_edge(0, step % 4 == 2, stage.now)
            try:
                next(act)
            except StopIteration as end:
                stage.presses.down = 0
                return end.value
        raise AssertionError("it never ended")

    def scene(self, game, seats):
        scene = load("scenes." + game.name).Scene(self.stage, game, seats, {})
        scene.names = [name * (seat == "human") for name, seat in zip(LONGEST_NAMES, seats, strict=False)]
        return scene

    def take(self, scene, action=None):
        asked = self.run(scene.question()) if scene.game.phase != "new" else "start"
        for event in scene.game.apply(action or asked):
            self.run(load("shell.ending").show_result(scene, event) if event["event"] == "end" else scene.tell(event))

    def text(self):
        return " ".join(" ".join(read_screen(page).split()) for page in self.pages)


def assert_the_fact_was_shown(reader, state):
    screen = load("show.screen").Screen()
    screen.text(0, 0, load("show.text").wrap(cards.card(state).fact)[-1])
    last_row = bytes(screen.buffer[:128])
    assert any(last_row in page for page in reader.pages)


def farthest_from(state):
    return max(atlas.CODES, key=lambda other: atlas.distance(state, other))


@pytest.mark.parametrize("name", ["states", "junior"])
@pytest.mark.parametrize(
    ("seats", "banker"),
    [(["human", "human"], "players"), (["human", "easy"], "device"), (["easy", "easy"], "device")],
)
@pytest.mark.parametrize("states", [["MA"], pytest.param(atlas.CODES, marks=pytest.mark.slow)], ids=["one", "all"])
def test_a_trucking_game_in_which_every_card_is_the_same_state(name, seats, banker, states):
    for state in states:
        reader = Proofreader(colors=LONGEST_COLORS, banker=banker, count_steps=True)
        rules = {"packages": 2, "markup": 500} if name == "states" else {}
        game = new_game(name, 2, atlas.CODES.index(state), **WHEEL, **rules)
        game.deck = [state] * 50
        scene = reader.scene(game, seats)
        reader.take(scene)
        products = itertools.cycle(sorted(cards.card(state).products, key=len, reverse=True))
        game.at[1], game.money = farthest_from(state), [MOST_MONEY - 9000] * 2
        while game.actions():
            reader.take(scene, "product:" + next(products) if game.phase == "product" else None)
        reader.run(scene.extras()[0][1]())

        assert_the_fact_was_shown(reader, state)


@pytest.mark.slow
@pytest.mark.parametrize("kind", catalog.HOUSE_RULES["questions"][0])
@pytest.mark.parametrize("seats", [["human"], ["human", "easy"]])
def test_the_quiz_through_the_whole_deck(kind, seats):
    reader = Proofreader(colors=LONGEST_COLORS)
    scene = reader.scene(new_game("quiz", len(seats), 1, questions=[kind], rounds=50), seats)
    scene.game.won[0] += atlas.CODES[:10]
    while scene.game.actions():
        knows = scene.game.phase == "answer" and scene.game.round % 5
        reader.take(scene, "answer:" + scene.game.right if knows else None)

    assert len(reader.pages) > 100


def test_the_spinner_and_the_die():
    reader = Proofreader(colors=LONGEST_COLORS)
    spinner = reader.scene(new_game("spinner", 6, 1, **WHEEL), ["human"] * 6)
    die = reader.scene(new_game("die", 6, 1), ["human"] * 6)
    for scene, action in [(spinner, None), (die, None)] * 20 + [(spinner, "draw")] * 51:
        reader.take(scene, action)

    for state in atlas.CODES:
        assert_the_fact_was_shown(reader, state)


@pytest.mark.parametrize(
    ("game", "rules", "shown"),
    [
        ("spinner", WHEEL, "Move 9 Price $990"),
        ("spinner", {"moves": [-99, 99], "prices": [990, 989]}, "Move -99 Price $990"),
        ("spinner", {"moves": ["go back to the start", "mañana"], "prices": [990, 989]}, "go back to the start Price"),
        ("spinner", {"moves": ["right foot yellow", "a/b & c?"], "prices": []}, "YELLOW right foot yellow"),
        ("die", {"dice": "4d20"}, " + "),
        ("die", {"dice": "4d2"}, "Four the same!"),
    ],
)
def test_the_widest_wheels_and_dice(game, rules, shown):
    reader = Proofreader(**rules)
    scene = reader.scene(new_game(game, 6, 1, **rules), ["human"] * 6)
    for _ in range(16):
        reader.take(scene)

    assert shown in reader.text()


@pytest.mark.parametrize("name", [name for name in catalog.names() if catalog.ends(name)])
def test_every_way_to_share_a_win(name):
    players = catalog.player_range(name)[1]
    reader = Proofreader(colors=LONGEST_COLORS)
    game = new_game(name, players, 1)
    game.apply("start")
    game.scores = game.money = [MOST_MONEY] * players
    scene = reader.scene(game, ["human"] * players)
    for winners in range(players + 1):
        result = {"event": "end", "winners": list(range(winners)), "scores": game.scores}
        reader.run(load("shell.ending").show_result(scene, result))

    assert "Maximilian wins!" in reader.text()


def test_a_win_for_the_whole_table_is_no_tie():
    reader = Proofreader()
    game = new_game("junior", 3, 1)
    game._finish([0, 0, 0], [0, 1, 2])
    reader.run(load("shell.ending").show_result(reader.scene(game, ["human"] * 3), game._events[-1]))

    assert "You all win together!" in reader.text()
    assert "TIE" not in reader.text() and "shared" not in reader.text()


def visit_every_option(table):
    seen = []
    while (label := highlight(table)) not in seen:
        seen.append(label)
        tap(table, "next")
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in catalog.names() if catalog.house_rules(name)])
def test_every_house_rule_and_its_values(table, name):
    """The table fixture fails at any clipped screen."""
    longest = {"markup": 500, "land_grant": 500, "questions": "capital, nickname", "prices": "990, 980, 970, 960"}
    players = catalog.player_range(name)[0]
    table.start(name, players, seed=1, setup_facts=False, colors=", ".join(LONGEST_COLORS), **longest)
    menu(table, "House rules")
    labels = visit_every_option(table)[:-1]
    for label in labels:
        pick(table, label)
        tap(table, "next", 3 * (table.prompt == "choice"))
        tap(table, "back")

    assert len(labels) == len(set(catalog.house_rules(name)) - {"levels"})  # Those are set with the seats.


def test_every_setting_on_the_device_and_its_values(table):
    table.start()
    pick(table, "Settings")
    labels = visit_every_option(table)[:-1]
    for label in labels:
        pick(table, label)
        tap(table, "next", 2)
        tap(table, "back")

    assert len(labels) > 5
