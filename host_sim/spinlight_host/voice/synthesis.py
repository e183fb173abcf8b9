"""Piper, reading a clip's text aloud. With its noise turned off, it reads the same way every time."""

# ruff: noqa: RUF001 (phonetic letters)
import json
import re
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from spinlight_host.errors import UserError
from spinlight_host.voice.encoder import Floats

REPOSITORY, MODEL = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_PACE = 0.95  # of the model's own length

# The model slurs the first word of whatever it reads, and ends a piece of a sentence as if it were the whole. So a text
# is read between other words, and then cut out. They meet it with a moment of silence, where a cut is clean.
_BEFORE, _BEFORE_T, _AFTER = "kˈeɪt ", "kˈeɪk ", " tˈɛksəs."
_GIVEN = re.compile(r"\[\[(.*?)\]\]")
_STAND_IN, _STAND_INS_SOUND = "Zoobzoob", re.compile("z.?uːbz.?uːb")


class Synthesizer:
    def __init__(self) -> None:
        try:
            model, config = (hf_hub_download(REPOSITORY, MODEL + end) for end in ("", ".json"))
        except OSError as error:
            raise UserError(f"can't fetch the 60 MB voice from huggingface.co/{REPOSITORY}: {error}") from None
        add_alignment_output(graph := onnx.load(model))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The sums, and so the clips, could differ with the number of cores.
        session = onnxruntime.InferenceSession(graph.SerializeToString(), options)
        self._piper = PiperVoice(session, PiperConfig.from_dict(json.loads(Path(config).read_bytes())))
        self._manner = SynthesisConfig(length_scale=_PACE, noise_scale=0, noise_w_scale=0)
        self.rate: int = self._piper.config.sample_rate

    def phonemes(self, text: str) -> list[str]:
        """Each sentence's. Any that the text gives between [[ and ]] are taken as they are."""
        given = iter(_GIVEN.findall(text))
        text = _GIVEN.sub(_STAND_IN, text)
        sounds = _STAND_INS_SOUND.sub(lambda word: next(given, word[0]), self._sounds(text))
        # The model learnt an American voice from British phonemes, so it may take the end of "Alaska" for an "er".
        for word in re.findall(r"\w\w+a\b", text):
            if (sound := self._sounds(word)).endswith("ə"):
                sounds = re.sub(re.escape(sound) + r"(ɹ(?= ))?(?!\w)", sound[:-1] + "ʌ", sounds)
        return sounds.split("\n")

    def _sounds(self, text: str) -> str:
        return "\n".join("".join(sentence).strip() for sentence in self._piper.phonemize(text) if sentence)

    def read(self, text: str) -> Floats:
        """A text that ends in "..." is followed by more of its sentence."""
        sentences = self.phonemes(text.removeprefix("'s").removesuffix("..."))
        if text.startswith("'s"):
            sentences[0] = "z " + sentences[0]
        sounds = [np.zeros(0)]
        for index, sentence in enumerate(sentences):
            before = _BEFORE_T if sentence.startswith(("t", "d", "ð", "θ")) else _BEFORE
            after = _AFTER if index == len(sentences) - 1 and text.endswith("...") else ""
            ids = self._piper.phonemes_to_ids(list(before + sentence + after))
            sound, lengths = self._piper.phoneme_ids_to_audio(ids, self._manner, include_alignments=True)
            edges = np.cumsum(lengths)  # The ids are a start, each phoneme and an end, with a pad between each two.
            start = edges[2 * len(before) - 1]
            end = edges[-2 * len(after) - 1] if after else len(sound)
            sounds += [np.zeros(self.rate // 5 if index else 0), sound[start:end]]
        return np.concatenate(sounds)
