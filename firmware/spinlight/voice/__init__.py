"""The voice files, how a line is strung together from their clips, and its way to the speaker.

A file is a head, an index, the clips, and the magic again. The index is a hash table in the order of its keys, so that
finding a clip takes one seek.
"""

import struct
from binascii import crc32

from spinlight import watch
from spinlight.rules import catalog
from spinlight.show.speech import Line, Name, clip_names, line

if False:
    from typing import IO

    from spinlight.drivers.speaker import Speaker
    from spinlight.show.speech import Words
    from spinlight.voice.codec import Clip

PATH = "spinlight/voice.bin"
OWN_PATH = "own_voice.bin"  # a family's clips, which come before ours

MAGIC = b"SLVOICE1"
HEAD = "<8sII"  # the magic, a CRC-32 of all after the head, and how many keys share a place in the index
HEAD_SIZE = 16
ENTRY = "<IIH"  # a key, and its frames' offset and size. An empty place has a key above all others.
ENTRY_SIZE = 10
KEYS = 0x3FFFFFFF

COMMA = 4  # rests, in frames
STOP = 10
MARKS = " .,!?:;\n"
_MARK_BYTES = MARKS.encode()  # The Pico makes new bytes far faster than a new string.

_AHEAD_MS = 256
_AHEAD_OF_SCREEN_MS = 70  # A new screen does not wait for more sound than this.
_SCREEN_FIRST_MS = 150  # A new line waits this long at most for the screen that goes with it.


def key(text: str) -> int:
    """What a clip is filed under. Only ASCII letters lose their case, as MicroPython knows no others."""
    check: int = crc32(text.encode().strip(_MARK_BYTES).replace(b"\n", b" ").lower())
    return check & KEYS


def pieces(words: "Words", found: "list[str | int]") -> "list[str | int]":
    """Adds to `found` the text of each clip that says these words, and the length of each rest between them."""
    if isinstance(words, int):
        _number(words, found)
    elif isinstance(words, Line):
        texts = words.template.split("{}")
        for text, value in zip(texts, words.values):
            _text(text.rstrip("$"), found)
            pieces(value, found)
            if text.endswith("$"):
                found.append("dollar" if value == 1 else "dollars")
        _text(texts[-1], found)
    else:
        _text(str(words), found)
    return found


def _text(text: str, found: "list[str | int]") -> None:
    text = text.strip()
    _rest(text[:1], found)
    if text.strip(MARKS):
        found.append(text.lstrip(MARKS))
        _rest(text[-1], found)


def _rest(mark: str, found: "list[str | int]") -> None:
    if mark and mark in MARKS and found and isinstance(found[-1], str):
        found.append(STOP if mark in ".!?" else COMMA)


def _number(number: int, found: "list[str | int]") -> None:
    if number < 0:
        found.append("minus")
        number = -number
    for size, word in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            _number(number // size, found)
            found.append(word)
            number %= size
            if not number:
                return
    if number > 20 and number % 10:
        found.append(str(number // 10 * 10))
        number %= 10
    found.append(str(number))


class Clips:
    """One voice file, which stays open. Raises ValueError unless every byte of it is as it was made.

    The installer has read back what it `installed`, as it has the code, so of that file only the two ends are checked.
    """

    def __init__(self, file: "IO[bytes]", installed: bool = False) -> None:
        self.file = file
        head = file.read(HEAD_SIZE)
        if len(head) < HEAD_SIZE or not head.startswith(MAGIC):
            raise ValueError
        _, check, self._keys_a_place = struct.unpack(HEAD, head)
        if installed:
            file.seek(-len(MAGIC), 2)
            whole = file.read() == MAGIC
        else:
            found, chunk = crc32(head[-4:]), bytearray(1024)
            while size := file.readinto(chunk):
                found = crc32(chunk if size == len(chunk) else chunk[:size], found)
            whole = found == check
        if not whole:
            raise ValueError

    def find(self, text: str) -> "Clip | None":
        wanted = key(text)
        self.file.seek(HEAD_SIZE + wanted // self._keys_a_place * ENTRY_SIZE)
        while True:
            filed, start, size = struct.unpack(ENTRY, self.file.read(ENTRY_SIZE))
            if filed >= wanted:
                return (self.file, start, start + size) if filed == wanted else None


class Voice:
    """Our clips and the family's. `notices` has a page for each file that can't be used."""

    def __init__(self) -> None:
        self.notices: "list[tuple[str, Words]]" = []
        self._files: "list[Clips]" = []
        if self._open(OWN_PATH) == "damaged":
            self.notices.append(("Check " + OWN_PATH, line("Your own voice file is damaged. Make it again.")))
        trouble = self._open(PATH)
        for game in catalog.OWN:  # last, so that they slow nothing but their own lines
            if self._open(f"games/{game}/voice.bin") == "damaged":
                self.notices.append(("Check " + game, line("Your own voice file is damaged. Make it again.")))
        self.present = not trouble
        if trouble:
            self.close()
            advice = "Run spinlight install, or set voice = off."
            self.notices.append(("NO VOICE", f"The voice file is {trouble}. {advice}"))

    def _open(self, path: str) -> str:
        try:
            file = open(path, "rb")  # noqa: SIM115
        except OSError:
            return "missing"
        try:
            self._files.append(Clips(file, path == PATH))
        except (OSError, ValueError):
            file.close()
            return "damaged"
        return ""

    def called(self, words: "Words") -> "Words":
        """The same words, with each player called by name if there is a clip of it, and by colour if not."""
        if isinstance(words, Line):
            return Line(words.template, tuple(self.called(value) for value in words.values))
        if isinstance(words, (int, str)):
            return words
        found = [text for text in clip_names(words.text, words.first) if self._find(text)]
        return Name(found[0] if found else words.color, words.color, words.first)

    def clips(self, words: "Words") -> "list[Clip | int] | None":
        """The clips and rests that say these words. None if one is lacking: half a sentence could mislead."""
        clips: "list[Clip | int]" = []
        for piece in pieces(words, []):
            clip = piece if isinstance(piece, int) else self._find(piece)
            if not clip:
                return None
            clips.append(clip)
        if clips and isinstance(clips[-1], int):
            clips.pop()
        return clips

    def _find(self, text: str) -> "Clip | None":
        for clips in self._files:
            if clip := clips.find(text):
                return clip
        return None

    def close(self) -> None:
        while self._files:
            self._files.pop().file.close()


class Talker:
    """Takes lines at once, and feeds them to the speaker in slices that are too short to hold up a frame."""

    def __init__(self, speaker: "Speaker") -> None:
        self.speaker = speaker
        self.voice = Voice()
        self._unsaid: "list[Words]" = []
        self._say_by = 0

    def speak(self, lines: "tuple[Words, ...]", now: int) -> None:
        if not self._unsaid:
            self._say_by = now + _SCREEN_FIRST_MS
        if self.voice.present:
            self._unsaid.extend(lines)

    def work(self, screen_first: bool, now: int) -> bool:
        """Decodes one frame, or else looks up one line. Returns whether there was any such work."""
        speaker = self.speaker
        if speaker.sounding and speaker.pump(_AHEAD_OF_SCREEN_MS if screen_first else _AHEAD_MS):
            return True
        if not self._unsaid or (screen_first and (speaker.speaking or now < self._say_by)):
            return False
        self._say(self.voice.called(self._unsaid.pop(0)))
        return True

    def _say(self, words: "Words") -> None:
        watch.said(words)
        if clips := self.voice.clips(words):
            self.speaker.say(clips)

    @property
    def speaking(self) -> bool:
        return self.speaker.speaking or bool(self._unsaid)

    def cut_short(self) -> None:
        self._unsaid.clear()
        self.speaker.cut_short()

    def close(self) -> None:
        self.speaker.close()
        self.voice.close()
