"""A guard for tests with the voice on: what is said must be made of texts that `spinlight voice` collects."""

from functools import cache

from spinlight import voice
from spinlight_host.user_files.text import decode
from spinlight_host.voice import packing, script

_collected = cache(script.ours)
_clips = cache(packing.unpack)


def refuse_unvoiced(table):
    """From now on, a line with such a piece is a crash. Words from the family's own files are theirs to voice."""
    flash, firmware = table.flash, table.pico.firmware  # Holding the table itself would keep its thread alive.

    def is_theirs(text):
        typed = "".join(decode(flash.get(name, b"")) for name in ("settings.txt", "cards.txt"))
        if any(voice.key(text) in _clips(flash[path]) for path in flash if path.endswith("/voice.bin")):
            return True
        return voice.OWN_PATH in flash or script.letters(text) in script.letters(typed)

    def guard(module):
        if module.__name__ == "spinlight.voice" and not firmware:
            called = module.Voice.called

            def checked(self, words):
                words = called(self, words)
                for piece in module.pieces(words, []):
                    if isinstance(piece, str) and voice.key(piece) not in _collected() and not is_theirs(piece):
                        raise AssertionError(f"no clip is made of {piece!r}, in {str(words)!r}: mark it voiced()")
                return words

            module.Voice.called = checked

    table.pico.on_import.append(guard)
    return table
