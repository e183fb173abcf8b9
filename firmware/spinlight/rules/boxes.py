"""Spaced repetition, by Leitner's boxes. A missed question goes back to box 1, and a right answer moves it up a box.

The device has no calendar, so a question waits for other questions, and not for days. A player's *pile* is a string
with a key and a mark for each question that they have been asked, the latest last. A key is three letters, such as
"TXc" for the capital of Texas, or six small ones for a family's own question. A mark holds the box and the misses.
"""

if False:
    from collections.abc import Callable, Iterator

LETTERS = {"capital": "c", "map": "m", "find": "w", "nickname": "n", "fact": "f", "border": "b", "first": "y"}
OWN_KEY = 6  # letters
_KEY_LENGTHS = (3, OWN_KEY)
MISSED = 1  # the first box
LEARNING, KNOWN = "learning", "known"

# For each box: how many other questions come before one of its own is due. The last box waits until nothing is new.
_WAITS = (2, 6, 20, 60, 400)
LEARNED = 3  # the box for a question that has been right twice since a miss, or was right at once
_MOST_MISSES = 5
_LOWEST_MARK = 35  # Marks run from "#" to "@". None is a letter, so a search for a key can't straddle two questions.
_LETTER = 65  # the first code above the marks
_SMALL_LETTER = 97
_MOST = 400  # every question about the states, and fifty of a family's own


def _unmarked(mark: int) -> "tuple[int, int]":
    box, misses = divmod(mark - _LOWEST_MARK, _MOST_MISSES + 1)
    return box + 1, misses


def _spans(data: bytes) -> "Iterator[tuple[int, int]]":
    """Where each question's key starts, and where its mark is. MicroPython counts its way to an index in a str."""
    at = 0
    while at < len(data):
        end = at + (3 if data[at + 3] < _LETTER else OWN_KEY)
        yield at, end
        at = end + 1


def is_sound(pile: str) -> bool:
    letters = 0  # since the last mark
    for code in pile.encode():
        if _LETTER <= code < 128:
            letters += 1
        elif _LOWEST_MARK <= code < _LETTER and letters in _KEY_LENGTHS:
            letters = 0
        else:
            return False
    return not letters


def count(pile: str) -> int:
    return sum(1 for _ in _spans(pile.encode()))


def is_own(key: str) -> bool:
    """Whether a key is that of a family's own question. These start with a small letter, unlike a postal code."""
    return key >= "a"


def questions(pile: str) -> "Iterator[tuple[str, int, int]]":
    """The key, box and misses of each question."""
    data = pile.encode()
    for at, end in _spans(data):
        box, misses = _unmarked(data[end])
        yield data[at:end].decode(), box, misses


def _find(pile: str, key: str) -> int:
    """Where the key is, or -1. An own key from the first releases has three letters, which a longer one may hold."""
    at = pile.find(key)
    while at >= 0 and (pile[at - 1] >= "A" or pile[at + len(key)] >= "A"):
        at = pile.find(key, at + 1)
    return at


def mark_of(pile: str, key: str) -> str:
    """A question's mark, or "" if it is new."""
    at = _find(pile, key)
    return pile[at + len(key)] if at >= 0 else ""


def was_missed(mark: str) -> bool:
    return _unmarked(ord(mark))[1] > 0


def is_learned(mark: str) -> bool:
    return bool(mark) and _unmarked(ord(mark))[0] >= LEARNED


def held_back(mark: str) -> str:
    """The mark to file a learned question by, for a right answer to leave it in its box."""
    return chr(ord(mark) - _MOST_MISSES - 1) if is_learned(mark) else mark


def entry(key: str, mark: str, right: bool) -> str:
    """The key and the new mark of a question that had `mark` when it was asked, and has now been answered."""
    box, misses = _unmarked(ord(mark)) if mark else (LEARNED - 1, 0)
    box, misses = (min(box + 1, len(_WAITS)), misses) if right else (MISSED, min(misses + 1, _MOST_MISSES))
    return key + chr(_LOWEST_MARK + (box - 1) * (_MOST_MISSES + 1) + misses)


def ready_for(pile: str, key: str) -> str:
    """The pile without this question, and with room for it at the end."""
    return _without(pile, key) if _find(pile, key) >= 0 else _trimmed(pile, _MOST - 1)


def filed(pile: str, key: str, mark: str, right: bool) -> str:
    """The pile after an answer. Filing it twice does no harm."""
    return ready_for(pile, key) + entry(key, mark, right)


def joined(older: str, newer: str) -> str:
    """One pile from two of the same child's. For a question that is there twice, the later counts."""
    pile, data = "", (older + newer).encode()
    for at, end in _spans(data):
        pile = _without(pile, data[at:end].decode()) + data[at : end + 1].decode()
    return _trimmed(pile, _MOST)


def _without(pile: str, key: str) -> str:
    """It copies the pile only once. With the marks on each side of it, a key is found in just one place."""
    at = _find(pile, key)
    if at > 0:
        return pile.replace(pile[at - 1 : at + len(key) + 1], pile[at - 1], 1)
    return pile[len(key) + 1 :] if at == 0 else pile


def _trimmed(pile: str, most: int) -> str:
    """A pile with too many questions loses the oldest of the family's own."""
    extra = count(pile) - most if len(pile) > 4 * most else 0
    for key, _, _ in questions(pile) if extra > 0 else ():
        if is_own(key):
            pile, extra = _without(pile, key), extra - 1
            if not extra:
                break
    return pile


def next_review(pile: str, in_play: "Callable[[str], bool]") -> "tuple[str, bool]":
    """The question in play that has waited longest for its box, or "", and whether it is due yet."""
    data = pile.encode()
    best, most, waited = "", -1, count(pile)
    for at, end in _spans(data):
        waited -= 1
        lateness = waited * 1000 // _WAITS[(data[end] - _LOWEST_MARK) // (_MOST_MISSES + 1)]
        if lateness > most and in_play(data[at:end].decode()):
            best, most = data[at:end].decode(), lateness
    return best, most >= 1000


def standing(pile: str) -> "dict[str, str]":
    """LEARNING or KNOWN, for each state asked about.

    A state is known once two answers about it have counted, with no question about it still in the lowest two boxes.
    """
    data = pile.encode()
    points: "dict[int, int]" = {}  # by the two bytes of a state's code, as a string for each question is slow to make
    for at, end in _spans(data):
        if data[at] < _SMALL_LETTER:
            state, box = data[at] << 8 | data[at + 1], (data[end] - _LOWEST_MARK) // (_MOST_MISSES + 1) + 1
            points[state] = points.get(state, 0) + (box - LEARNED + 1 if box >= LEARNED else -100)
    return {state.to_bytes(2, "big").decode(): KNOWN if total >= 2 else LEARNING for state, total in points.items()}
