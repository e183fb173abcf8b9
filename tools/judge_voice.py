"""Has Whisper transcribe stitched sentences, decoded from the voice file by the firmware's own decoder.

    pip install -e . -r tools/judge_voice.txt
    python tools/judge_voice.py

It fails if over 8% of words are wrong, or if a state or a capital is not recognised in its sentence.
"""

import argparse
import hashlib
import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import jiwer
import numpy as np
import platformdirs

from spinlight import voice
from spinlight.rules import atlas, cards
from spinlight.show.speech import Line
from spinlight_host import Table
from spinlight_host.voice import building, playback

MOST_WRONG = 0.08
_CACHE = platformdirs.user_cache_path("spinlight", appauthor=False) / "transcripts.json"
_CARDS = [cards.card(code) for code in atlas.CODES]
_PASSAGE_SECONDS = 20  # Whisper can hear 30, but may then stop early in a run of like sentences.
_PRESSES = 30
_LINES_A_GAME = 20
_SAID_ALIKE = {"concorde": "concord", "frankfurt": "frankfort", "peer": "pierre", "pier": "pierre"}


@cache
def _clips() -> voice.Clips:
    return voice.Clips(io.BytesIO(building.OURS.read_bytes()))


def places() -> Iterator[Any]:
    return (Line("{} is the capital of {}.", (card.capital, card.name)) for card in _CARDS)


def facts() -> Iterator[Any]:
    return (Line("{}. {}. {}", (card.name, card.nickname, card.fact)) for card in _CARDS)


def games() -> Iterator[Any]:
    """The first different sentences of each game, as the firmware strings them together, but for the facts."""
    for game in ("junior", "states", "quiz", "trail"):
        said: dict[str, Any] = {}
        with Table(entropy=0) as table:
            table.pico.on_import.append(_keeping(said))
            table.start(game, players=2, seed=1, voice=True)
            for _ in range(_PRESSES):
                table.press("spin")
                table.settle()
        lines = [words for text, words in said.items() if not any(card.fact in text for card in _CARDS)]
        yield from lines[:_LINES_A_GAME]


def _keeping(said: dict[str, Any]) -> Callable[[Any], None]:
    def copy(words: Any) -> Any:
        return Line(words.template, tuple(map(copy, words.values))) if hasattr(words, "template") else words

    def attach(module: Any) -> None:
        if module.__name__ == "spinlight.watch":
            module.hearer = lambda words: len(str(words).split()) > 2 and said.setdefault(str(words), copy(words))

    return attach


def stitched(words: Any) -> bytes:
    sound = b""
    for piece in voice.pieces(words, []):
        if isinstance(piece, int):
            sound += bytes(2 * playback.FRAME * piece)
        elif clip := _clips().find(piece):
            clip[0].seek(clip[1])
            sound += playback.samples(clip[0].read(clip[2] - clip[1]))
        else:
            sys.exit(f"There is no clip of {piece!r}. Run spinlight voice.")
    return sound


@cache
def _whisper(name: str) -> Any:
    import torch
    import transformers

    torch.set_num_threads(1)  # The sums, and so the words, could differ with the number of cores.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model = transformers.WhisperForConditionalGeneration.from_pretrained(name)
    return transformers.WhisperProcessor.from_pretrained(name), model


def transcribed(sound: bytes, listener: str) -> str:
    """Whisper is told the language and nothing else."""
    known = json.loads(_CACHE.read_text("utf-8")) if _CACHE.exists() else {}
    name = hashlib.sha256(listener.encode() + sound).hexdigest()
    if name not in known:
        processor, model = _whisper(listener)
        samples = np.frombuffer(sound, np.int16) / 16384
        wide = 2 * np.fft.irfft(np.fft.rfft(samples), 2 * len(samples))
        features = processor(wide, sampling_rate=2 * playback.RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=200)
        known[name] = processor.batch_decode(tokens, skip_special_tokens=True)[0]
        _CACHE.parent.mkdir(parents=True, exist_ok=True)
        _CACHE.write_text(json.dumps(known), "utf-8")
    return str(known[name])


def plain(text: str) -> str:
    """Without case or punctuation, and with numbers written one way, by Whisper's own rules."""
    from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

    return str(EnglishTextNormalizer(_SAID_ALIKE)(re.sub(r"\bSt\.", "Saint", text)))


def _passages(lines: Iterator[Any]) -> Iterator[tuple[str, bytes]]:
    """Sentences in turn, several at a time, since Whisper takes as long over one."""
    text, sound = "", b""
    for words in lines:
        more = bytes(playback.RATE) + stitched(words)
        if len(sound + more) > 2 * _PASSAGE_SECONDS * playback.RATE:
            yield text, sound
            text, sound = "", b""
        text, sound = f"{text} {words}", sound + more
    yield text, sound


def _compare(result: Any) -> str:
    """Prints each mistake. Returns what was said, with ? for each word that was not heard."""
    right: list[str] = []
    for said, heard, chunks in zip(result.references, result.hypotheses, result.alignments, strict=True):
        for chunk in chunks:
            wanted = said[chunk.ref_start_idx : chunk.ref_end_idx]
            right += wanted if chunk.type == "equal" else ["?"] * len(wanted)
            if chunk.type != "equal":
                print(f"  {' '.join(wanted)!r} heard as {' '.join(heard[chunk.hyp_start_idx : chunk.hyp_end_idx])!r}")
    return " ".join(right)


def _count(name: str, text: str) -> int:
    return len(re.findall(rf"\b{name}\b", text))


def main() -> int:
    kinds = {kind.__name__: kind for kind in (places, facts, games)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", choices=("tiny", "base", "small"), default="base")
    parser.add_argument("--only", nargs="+", choices=kinds, default=list(kinds))
    asked = parser.parse_args()
    failed = False
    for kind in (kinds[name] for name in asked.only):
        pairs = [
            (plain(text), plain(transcribed(sound, f"openai/whisper-{asked.model}")))
            for text, sound in _passages(kind())
        ]
        result = jiwer.process_words(*map(list, zip(*pairs, strict=True)))
        right = _compare(result)
        print(f"{kind.__name__}: {result.wer:.1%} of {sum(map(len, result.references))} words wrong")
        failed |= result.wer > MOST_WRONG
        if kind is places:
            names = [plain(name) for card in _CARDS for name in (card.name, card.capital)]
            said = " ".join(text for text, _ in pairs)
            missed = [name for name in names if _count(name, right) < _count(name, said)]
            print(f"{len(names) - len(missed)} of {len(names)} states and capitals recognised", *missed, sep="; ")
            failed |= bool(missed)
    return failed


if __name__ == "__main__":
    sys.exit(main())
