"""What the ranking's weights are fitted to: the tuning half of the people, and synthetic voices."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

import numpy as np
import soxr

from benchmarks.voice import cases
from benchmarks.voice.cases import SEED, Case
from benchmarks.voice.people import People, board_with, splice
from benchmarks.voice.places import PLACES, in_place
from benchmarks.voice.voices import load, speak
from benchmarks.voice.wordings import TILES, wordings
from reckon_voice.language.parsing.tokens import SLOT_LETTERS
from reckon_voice.recognition.signal.samples import RATE
from tests.support.english import OP_NAMES, SLOT_NAMES, SMALL, read_number, spoken_forms

MOVES = 210
SIGNS = {name: op.value for op, name in OP_NAMES.items()}
WORD_SECONDS = (0.3, 0.9)  # anything else was cut badly
TELEPHONE_RATE = 8000


def tuning_cases(people: People, model, voices, more) -> Iterator[tuple[float, Case]]:
    """Each case, after how much it counts. `more` has a folder of words for each speaker."""

    def everywhere(weight, group):
        for index, case in enumerate(group):
            places = PLACES[1::2] + PLACES[index % 2 * 2 :][:1]  # the easy two take turns
            yield from ((weight, in_place(case, place, people.folder)) for place in places)

    def dry_and_elsewhere(weight, group, every=1):
        group = list(group)
        yield from ((weight, case) for case in group)
        for case, place in zip(group[::every], cycle(PLACES[1:])):
            yield weight, in_place(case, place, people.folder)

    yield from everywhere(1, people.words())
    yield from everywhere(1, list(people.digits())[::2])
    yield from everywhere(1, list(people.moves())[::2])
    yield from everywhere(1, moves(people, model, voices, more))
    yield from ((1, case) for case in (*people.digit_strings(), *people.noises()))
    yield from dry_and_elsewhere(2.5, people.unrelated_words())
    yield from ((1, by_telephone(case)) for case in people.unrelated_words())
    yield from dry_and_elsewhere(2, people.talk(), every=3)
    for (said, means), voice in zip(wordings("tuning")[::2], cycle(voices)):
        yield 0.6, Case(voice, said, np.pad(speak(voice, said), RATE // 4), TILES, means)
    for voice in voices:
        yield from dry_and_elsewhere(1, [*cases.commands(voice, 36), *pieces(voice)])
        yield from dry_and_elsewhere(1, list(cases.off_board(voice))[::2], every=3)
        yield from dry_and_elsewhere(1, cases.talk(voice), every=3)


def moves(people, model, voices, more) -> Iterator[Case]:
    """Few speakers say an operator, so the others borrow one."""
    speakers = defaultdict(dict, cut_numbers(people, model))
    for path in sorted(more.glob("*/*.wav")) if more else ():
        speakers[path.parent.name][path.stem] = load(path)
    for voice in voices:
        speakers[voice] = {name: speak(voice, name) for name in SIGNS}
    numbers = {name: [w for w in own if read_number([w])] for name, own in speakers.items()}
    names = [name for name in sorted(numbers) for _ in range(len(numbers[name]) // 2)]
    chance = random.Random(SEED)
    for index in range(MOVES):
        name, operator = chance.choice(names), chance.choice([*SIGNS, *[*SIGNS][:2]])
        (one, other), own = chance.sample(numbers[name], 2), speakers[name]
        lender = chance.choice([each for each in speakers.values() if operator in each])
        samples = splice([own[one], own.get(operator, lender[operator]), own[other]])
        values = read_number([one]), read_number([other])
        wanted = f"{values[0]} {SIGNS[operator]} {values[1]}"
        tiles = board_with(f"move {index}", *values)
        yield Case(name, f"{one} {operator} {other}", samples, tiles, wanted)


def cut_numbers(people, model):
    """Each speaker's number words, cut from their longer recordings by Vosk's timings."""
    from vosk import KaldiRecognizer

    found = defaultdict(dict)
    for speaker, said, samples in people.with_numbers():
        vosk = KaldiRecognizer(model, RATE, json.dumps([said] * 5))
        vosk.SetWords(True)
        vosk.AcceptWaveform((samples / np.abs(samples).max() * 23_000).astype(np.int16).tobytes())
        result = json.loads(vosk.FinalResult())
        for each in result["result"] if result["text"] == said else ():
            is_whole = WORD_SECONDS[0] < each["end"] - each["start"] < WORD_SECONDS[1]
            if is_whole and each["word"] in SMALL[1:]:
                start, end = (round(each[at] * RATE) for at in ("start", "end"))
                found[speaker][each["word"]] = samples[max(start - RATE // 50, 0) : end]
    return found


def pieces(voice) -> Iterator[Case]:
    """Halves of steps, and steps by slot."""
    chance = random.Random(f"{SEED} {voice}")
    for name, sign in SIGNS.items():
        one, other = chance.sample(range(len(TILES)), 2)
        value, number = TILES[one], spoken_forms(TILES[one])[0]
        first, second = SLOT_LETTERS[one], SLOT_LETTERS[other]
        for said, wanted in (
            (f"{name} {number}", f"{sign} {value}"),
            (f"{number} {name}", f"{value} {sign}"),
            (f"{first.upper()} {name} {second.upper()}", f"{first} {sign} {second}"),
            (f"{SLOT_NAMES[other]} {name} {number}", f"{second} {sign} {value}"),
        ):
            yield Case(voice, said, np.pad(speak(voice, said), RATE // 4), TILES, wanted)


def by_telephone(case: Case) -> Case:
    narrow = soxr.resample(case.samples, RATE, TELEPHONE_RATE)
    return case._replace(samples=soxr.resample(narrow, TELEPHONE_RATE, RATE))
