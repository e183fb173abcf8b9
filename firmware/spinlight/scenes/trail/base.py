"""What every part of Wagon Trail's scene shares: its notes, the words on flash, and how things are put."""

import json

from spinlight.rules.lookup import line_with
from spinlight.rules.trail import tables
from spinlight.scenes.scene import GameScene
from spinlight.scenes.stage import justify
from spinlight.show.screen import COLUMNS
from spinlight.show.speech import voiced

if False:
    from typing import Any, TypedDict

    from spinlight.rules.game import Event
    from spinlight.rules.trail.wagon import Train

    Page = list[Any]  # a seat, a picture, a text, and then the lines of its gist, which is what is said

    class Notes(TypedDict, total=False):
        """All that a power cut must not lose."""

        tale: list[Event]  # not yet put into words
        pages: list[Page]  # not yet read
        read: list[Page]  # the latest that were
        at: list[int]  # where each wagon stands, so far in the telling
        ended: list[int]  # the seats whose journey's end has been told
        asked: int  # who had the latest question
        card: str  # the latest happening
        riders: list[str]  # the family's names for each party, with commas between
        ford: bool  # whether the latest crossing was one
        paddling: list[int]  # the round in which each seat last pushed its raft off
        cart: list[str]  # what has been bought in this shop
        outside: bool  # whether the wagon may still drive past it
        trade: list[str]  # the actions of a trade that is being put together


BESIDE_PICTURE = 16  # columns
PAGE_ROWS = 6
STORY = "spinlight/scenes/trail/story.jsonl"
CARD_NAMES = {
    "ox": voiced("An ox"),
    "clothing": voiced("Clothing"),
    "bullets": voiced("Bullets"),
    "wheel": voiced("A wheel"),
    "axle": voiced("An axle"),
    "tongue": voiced("A tongue"),
    "food": voiced("Food"),
}
UNITS = {"food": tables.POUNDS_A_CARD, "bullets": tables.BULLETS_A_CARD}  # on a card, where that is not one


class TrailScene(GameScene):
    game: "Train"
    notes: "Notes"
    words_file = "spinlight/scenes/trail/words.jsonl"  # the happenings' words

    def in_a_hurry(self) -> bool:
        """Whether a person's journey is over. The rest then go briskly, as that person has nothing to do but watch."""
        return any(self.is_human(seat) for seat in self.notes.get("ended", ()))

    def seat_shown(self) -> int:
        """Whose page the menu was opened from."""
        pages = self.notes.get("pages")
        return int(pages[0][0]) if pages else self.game.player

    def rider(self, seat: int, who: str) -> str:
        """What the table calls one of a party. The rules and their record know only the names in `tables.NAMES`."""
        if "riders" not in self.notes:
            return who
        names, known_as = self.notes["riders"][seat].split(","), tables.NAMES[seat]
        return names[-1 if who == known_as[-1] else known_as.index(who)]  # The baby is last in both.


def look_up(path: str, key: str) -> "list[str]":
    """The rest of the row that begins with this key, in a file with a JSON list on each line. [] if there is none."""
    try:
        with open(path, "rb") as file:
            return list(json.loads(line_with(f'["{key}",', file))[1:])
    except (OSError, ValueError):
        return []


def ability(job: "tables.Profession") -> str:
    return look_up(STORY, "ability " + job.ability)[0] if job.ability else ""


def title(word: str) -> str:
    return word[0].upper() + word[1:].replace("_", " ")


def option(left: str, right: str) -> str:
    """A choice's label with a text at each end. It leaves a column for the pointer."""
    return justify(left, right, COLUMNS - 1)


def fitted(row: str, shorter: str) -> str:
    return row if len(row) <= COLUMNS else shorter


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def times(hundredths: int) -> str:
    return f"x{hundredths // 100}.{hundredths % 100:02d}"


def worth(game: "Train", score: int) -> str:
    return f"${score}" if game.rules["scoring"] == "sellback" else str(score)


def listed(things: "list[str]") -> str:
    return things[0] if len(things) == 1 else ", ".join(things[:-1]) + " and " + things[-1]


def goods(item: str, cards: int) -> str:
    """Cards as people count them, such as "2 oxen" or "100 lb food"."""
    if item == "food":
        return f"{cards * tables.POUNDS_A_CARD} lb food"
    if item == "ox":
        return "1 ox" if cards == 1 else f"{cards} oxen"
    if item == "bullets":
        return counted(cards * tables.BULLETS_A_CARD, "bullet")
    return f"{cards} clothing" if item == "clothing" else counted(cards, item)
