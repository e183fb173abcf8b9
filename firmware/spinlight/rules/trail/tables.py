"""Wagon Trail's board, prices and professions. The rules, the printed kit and the docs all read these tables.

T-numbers are the rules in docs/reference/trail-rules.md.
After a change, `spinlight lab trail` shows what it did to the balance.
"""

from collections import namedtuple

Space = namedtuple("Space", ("kind", "name"))
Route = namedtuple("Route", ("name", "spaces"))
Supply = namedtuple("Supply", ("price", "kit", "limit", "sells_for"))
Profession = namedtuple("Profession", ("name", "money", "ability", "designer", "points", "sellback"))

# T8. Every other index below SPACE_COUNT is plain trail.
SPACE_COUNT = 69
SPACES = {
    0: Space("start", "Independence"),
    4: Space("river", "Kansas River"),
    8: Space("river", "Big Blue River"),
    11: Space("food", "Provisions"),
    12: Space("fort", "Fort Kearney"),
    14: Space("cure", "Medicine"),
    16: Space("landmark", "Chimney Rock"),
    18: Space("death", "Hard stretch"),
    20: Space("fort", "Fort Laramie"),
    22: Space("baby", "Newborn"),
    24: Space("landmark", "Independence Rock"),
    27: Space("food", "Provisions"),
    28: Space("landmark", "South Pass"),
    30: Space("cure", "Medicine"),
    32: Space("river", "Green River"),
    36: Space("landmark", "Soda Springs"),
    39: Space("food", "Provisions"),
    40: Space("fort", "Fort Hall"),
    44: Space("river", "Snake River"),
    46: Space("cure", "Medicine"),
    48: Space("fort", "Fort Boise"),
    51: Space("food", "Provisions"),
    52: Space("fork", "Grande Ronde"),
    54: Space("death", "Hard stretch"),
    56: Space("fork", "The Dalles"),
    60: Space("finish", "Willamette Valley"),
    63: Space("fort", "Fort Walla Walla"),
    66: Space("raft", "Columbia River"),
    67: Space("raft", "Columbia River"),
    68: Space("raft", "Columbia River"),
}
FINISH = 60
HALTS = ("river", "fort", "fork", "finish")  # T9

# T10, T11. A fork's two routes. A route's spaces run from its fork to where it rejoins.
FORKS = {52: ("shortcut", "detour"), 56: ("road", "raft")}
ROUTES = {
    "shortcut": Route("Shortcut", (52, 53, 54, 55, 56)),
    "detour": Route("Detour", (52, 61, 62, 63, 64, 65, 56)),
    "road": Route("Barlow Toll Road", (56, 57, 58, 59, 60)),
    "raft": Route("Columbia River", (56, 66, 67, 68, 60)),
}
TOLL = 20

# T33, T34. A river's safe way, if it has one. Every river can be forded or floated.
RIVERS = {4: "ferry", 8: None, 32: "ferry", 44: "guide"}
FERRY_FARE = 5
GUIDE_CLOTHING = 3

# T3, T4. In this order a wagon counts its cards.
ITEMS = ("ox", "clothing", "bullets", "wheel", "axle", "tongue", "food")
SUPPLIES = {
    "ox": Supply(20, 10, 10, 10),
    "clothing": Supply(10, 2, 5, 5),
    "bullets": Supply(2, 10, 10, 1),
    "wheel": Supply(10, 1, 2, 5),
    "axle": Supply(10, 1, 2, 5),
    "tongue": Supply(10, 1, 2, 5),
    "food": Supply(20, 4, 8, 5),
}
PARTS = ("wheel", "axle", "tongue")
POUNDS_A_CARD = 50
BULLETS_A_CARD = 20

FOOD_TILE_CARDS = 4  # T25
CATCH_CARDS = (0, 2, 3, 4, 4, 4)  # T18, for a roll of 1 to 6
TRADES = 3  # T21

# T5. The multipliers are in hundredths: the designer's, then the balanced one for each scoring, which
# `spinlight lab trail --fit` makes.
PROFESSIONS = (
    Profession("banker", 160, None, 100, 100, 100),
    Profession("doctor", 120, "heals_person", 150, 103, 111),
    Profession("merchant", 120, None, 200, 103, 112),
    Profession("blacksmith", 80, "mends", 200, 106, 125),
    Profession("carpenter", 80, "mends", 200, 106, 125),
    Profession("saddlemaker", 80, None, 250, 107, 125),
    Profession("farmer", 40, "heals_ox", 300, 116, 144),
    Profession("teacher", 40, None, 350, 116, 143),
)

WINTER_ROUNDS = 12  # T40: whoever is still travelling after this many rounds of winter is out

# T42, T43. line: (points, for each so many)
POINTS = {
    "healthy": (300, 1),
    "ailing": (100, 1),
    "wagon": (50, 1),
    "ox": (4, 1),
    "spares": (2, 1),
    "clothing": (2, 1),
    "bullets": (1, 50),
    "food": (1, 25),
    "money": (1, 5),
}
FIRST_BONUS = {"points": 150, "sellback": 20}  # T47

# The house rule `start`. name: (space, rounds by which winter comes sooner)
STARTS = {"independence": (0, 0), "kearney": (12, 5), "laramie": (20, 9), "hall": (40, 17), "boise": (48, 21)}

# Seven names a seat: a party of up to six, and the baby. At most seven letters each.
NAMES = (
    "Ada Eli Clara Amos Ruth Levi Pip",
    "Nora Seth Hattie Jonah Mae Otis Dot",
    "Silas Lucy Abel Rosa Caleb Ivy Kit",
    "Mabel Hugh Lena Mateo Cora Ezra Bea",
    "Jesse Alma Owen Polly Moses Faye Gus",
    "Greta Sam Inez Toby Pearl Wes Lou",
)
