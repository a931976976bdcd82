"""Recordings of people as cases, split by speaker into a tuning half and an unseen half."""

import csv
import json
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.voice.cases import SEED, SOUNDS_LIKE_TALK, Case
from benchmarks.voice.voices import load, speak
from reckon_voice.recognition.signal.samples import RATE, silence
from tests.support.english import SMALL, read_number

UNSEEN_BY_NAME = {"george": False, "jackson": False, "lucas": True, "wycherley": True}
TILES = (*range(1, 11), 15, 20, 25, 50, 75, 100)
SIGNS = {"plus": "+", "minus": "-"}
OPERATOR_VOICE = "flite:kal16"  # for the speakers who said only digits
MOVES = 60
WORD_GAP = 0.06  # seconds between spliced words
TENS = ("twenty", "fifty")
TWINS = {"fifteen": 15, "fifty": 50}
WORD_SECONDS = (0.3, 0.9)  # anything else was cut badly
SOUNDING = 0.03  # of a word's peak


def speaker_of(file: str) -> str:
    path = Path(file)
    if path.parts[0] in ("digits", "words"):
        return path.parts[1]
    if path.parent.name == "learners":
        return path.stem[:5]
    if path.parts[0] in ("an4", "speech-commands"):
        return path.stem.replace("-", "_").split("_")[1]
    return path.stem  # no speaker is given


def is_unseen(speaker: str) -> bool:
    return UNSEEN_BY_NAME.get(speaker, zlib.crc32(speaker.encode()) % 2 == 1)


class People:
    def __init__(self, folder: Path, tuning: bool) -> None:
        self.folder = folder
        with (folder / "index.tsv").open(encoding="utf-8") as index:
            self._all = list(csv.DictReader(index, delimiter="\t"))
        self._rows = [row for row in self._all if is_unseen(speaker_of(row["file"])) != tuning]
        self.tuning = tuning

    def words(self) -> Iterator[Case]:
        """Yes, no, stop, help, repeat and the digits, from many speakers."""
        for row in self._in("speech-commands/", "an4/"):
            if row["kind"] == "command":
                yield self._case(row, board_with(row["file"]), row["words"])
            elif row["words"] in SMALL[1:]:
                yield self._digit(row)

    def digits(self) -> Iterator[Case]:
        """Accented digits, at telephone quality."""
        return map(self._digit, self._in("digits/"))

    def moves(self) -> Iterator[Case]:
        """Steps spliced from one person's words."""
        takes = defaultdict(lambda: defaultdict(list))
        for row in self._in("digits/" if self.tuning else "words/wycherley/"):
            takes[speaker_of(row["file"])][row["words"]].append(self.folder / row["file"])
        chance = random.Random(SEED)
        for index in range(MOVES):
            speaker = chance.choice(sorted(takes))
            own = takes[speaker]
            one, other = chance.sample([word for word in own if read_number([word])], 2)
            operator = chance.choice([*SIGNS])
            said = (one, operator, other)
            sounds = [
                load(chance.choice(own[word])) if word in own else speak(OPERATOR_VOICE, word)
                for word in said
            ]
            values = read_number([one]), read_number([other])
            wanted = f"{values[0]} {SIGNS[operator]} {values[1]}"
            tiles = board_with(f"move {index}", *values)
            yield Case(speaker, " ".join(said), splice(sounds), tiles, wanted)

    def moves_beside_twins(self, speakers) -> Iterator[Case]:
        """Spliced steps with 15 and 50 on the board. Half of them name one of the two.

        Those who never say plus or minus borrow it, and are heard only in that half.
        """
        chance = random.Random(SEED)
        lenders = [name for name, own in sorted(speakers.items()) if SIGNS.keys() <= own.keys()]
        for index in range(2 * MOVES):
            twin = (None, "fifteen", None, "fifty")[index % 4]
            able = [name for name, own in sorted(speakers.items()) if twin in own and _others(own)]
            speaker = chance.choice(
                able + lenders * len(able) * (twin in speakers[lenders[0]]) or lenders
            )
            own = speakers[chance.choice(lenders)] | speakers[speaker]
            others = _others(speakers[speaker])
            few = random.Random(f"{speaker} {index // MOVES}").sample(others, min(4, len(others)))
            one, other = chance.sample([twin, chance.choice(few)] if twin else few, 2)
            said = (one, chance.choice([*SIGNS]), other)
            wanted = f"{read_number([one])} {SIGNS[said[1]]} {read_number([other])}"
            tiles = board_with(speaker, *TWINS.values(), *(read_number([word]) for word in few))
            yield Case(speaker, " ".join(said), splice([own[word] for word in said]), tiles, wanted)

    def speakers(self, model) -> dict[str, dict[str, np.ndarray]]:
        """Each speaker's words. Most are numbers, cut from longer recordings by Vosk's timings."""
        from vosk import KaldiRecognizer

        found = defaultdict(dict)
        for row in self._in("words/wycherley/"):
            found["wycherley"][row["words"]] = load(self.folder / row["file"])
        for row in self._in("an4/", "learners/"):
            if " " not in (said := row["words"]) or set(said.split()).isdisjoint((*SMALL, *TENS)):
                continue
            samples = load(self.folder / row["file"])
            vosk = KaldiRecognizer(model, RATE, json.dumps([said] * 5))
            vosk.SetWords(True)
            vosk.AcceptWaveform((samples / np.abs(samples).max() * 23e3).astype(np.int16).tobytes())
            result = json.loads(vosk.FinalResult())
            for each in result["result"] if result["text"] == said else ():
                start, end = (round(each[at] * RATE) for at in ("start", "end"))
                is_whole = WORD_SECONDS[0] < (end - start) / RATE < WORD_SECONDS[1]
                if is_whole and each["word"] in (*SMALL[1:], *TENS):
                    word = samples[max(start - RATE // 50, 0) : end]
                    found[speaker_of(row["file"])][each["word"]] = word
        return found

    def digit_strings(self) -> Iterator[Case]:
        """Learners of English, most of them children, where the game asks for a number."""
        for row in self._in("learners/"):
            if value := read_number(row["words"].split()):
                yield self._case(row, (), str(value))

    def unrelated_words(self) -> Iterator[Case]:
        for row in self._in("speech-commands/"):
            if row["kind"] == "other" or row["words"] == "zero":
                yield self._case(row, SOUNDS_LIKE_TALK, None)

    def talk(self, everyone: bool = False) -> Iterator[Case]:
        for row in self._all if everyone else self._rows:
            if row["file"].startswith("talk/"):
                yield self._case(row, SOUNDS_LIKE_TALK, None)

    def noises(self) -> Iterator[Case]:
        for row in self._rows:
            if row["kind"] == "noise":
                yield self._case(row, SOUNDS_LIKE_TALK, None)

    def wake_words(self) -> Iterator[Case]:
        return (self._case(row, SOUNDS_LIKE_TALK, None) for row in self._in("wake/"))

    def _in(self, *folders: str) -> list[dict[str, str]]:
        return [row for row in self._rows if row["file"].startswith(folders)]

    def _digit(self, row: dict[str, str]) -> Case:
        value = SMALL.index(row["words"])
        return self._case(row, board_with(row["file"], value), str(value))

    def _case(self, row: dict[str, str], tiles: tuple[int, ...], wanted: str | None) -> Case:
        return Case(row["file"], row["words"], load(self.folder / row["file"]), tiles, wanted)


def _others(words) -> list[str]:
    return sorted(word for word in words if word not in TWINS and read_number([word]))


def board_with(name: str, *values: int) -> tuple[int, ...]:
    """Six tiles that hold the values. There are few boards, since each needs its own decoder."""
    chance = random.Random(f"{SEED} {values} {zlib.crc32(name.encode()) % 2}")
    others = [tile for tile in TILES if tile not in values]
    return tuple(sorted((*values, *chance.sample(others, 6 - len(values)))))


def splice(sounds):
    parts = [silence(RATE // 4)]
    for sound in sounds:
        sounding = np.flatnonzero(np.abs(sound) > SOUNDING * np.abs(sound).max())
        word = sound[max(sounding[0] - RATE // 50, 0) : sounding[-1] + RATE // 50]
        parts += [0.08 * word / word.std(), silence(round(WORD_GAP * RATE))]
    return np.concatenate(parts)
