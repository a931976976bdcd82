"""What the ranking's weights are fitted to: the tuning half of the people, and synthetic voices."""

import random
from collections.abc import Iterator
from itertools import cycle, islice

import numpy as np
import soxr

from benchmarks.voice import cases
from benchmarks.voice.cases import SEED, Case
from benchmarks.voice.people import People, board_with, splice
from benchmarks.voice.places import ORDINARY, PLACES, in_place
from benchmarks.voice.voices import load, speak
from benchmarks.voice.wordings import TILES, wordings
from reckon_voice.language.parsing.tokens import SLOT_LETTERS
from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.protocol.commands import Do
from reckon_voice.recognition.signal.samples import RATE
from tests.support.english import GRAMMAR, OP_NAMES, SLOT_NAMES, read_number, spoken_forms

MOVES = 210
SIGNS = {name: op.value for op, name in OP_NAMES.items()}
TELEPHONE_RATE = 8000
EVERYWHERE = (*PLACES, *ORDINARY)
MOSTLY_QUIET = ("dry", *ORDINARY, "dry", "ordinary", "room")
# These are model-written.
USUAL_COMMANDS = (
    *("undo", "oops", "hint", "peek", "ready", "target", "next", "pause", "no", "yes"),
    *("undo that", "next puzzle", "read the board", "what's the target", "let me think"),
)
MUSINGS = (
    "what if I do twenty five times four",
    "hmm maybe nine times four",
    "not twenty five times four",
    "how about seventy five plus six",
    "I could do nine minus three",
    "six times four would be twenty four",
    "perhaps nine plus six",
    "if I had four times three",
    "is it seventy five minus nine",
    "twenty five plus nine no wait",
    "six times three is too small",
    "I wonder about four times nine",
    "nine times six doesn't help",
    "don't do six plus four",
    "or twenty five minus three",
    "seventy five times four is way over",
    "suppose nine divided by three",
    "I can't use six times four",
    "so I need a seven from somewhere",
    "four times six maybe",
)


def tuning_cases(people: People, model, voices, more) -> Iterator[tuple[float, Case]]:
    """Each case, after how much it counts. `more` has a folder of words for each speaker."""

    def somewhere(weight, group, places, times):
        """Each case in so many of the places, which take turns."""
        turns = cycle(places)
        for case in group:
            for place in islice(turns, times):
                yield weight, in_place(case, place, people.folder, tuning=True)

    speakers = people.speakers(model)
    for path in sorted(more.glob("*/*.wav")):
        speakers[path.parent.name][path.stem] = load(path)
    yield from somewhere(1, people.words(), EVERYWHERE, 3)
    yield from somewhere(1, list(people.digits())[::2], EVERYWHERE, 3)
    yield from somewhere(1, people.moves(), EVERYWHERE, 2)
    yield from somewhere(1, people.moves_beside_twins(speakers), ORDINARY, 3)
    yield from somewhere(1, moves(speakers, voices), EVERYWHERE, 2)
    yield from somewhere(1, moves_by_slot(speakers), ORDINARY, 3)
    yield from ((1, case) for case in (*people.digit_strings(), *people.noises()))
    yield from somewhere(2.5, people.unrelated_words(), MOSTLY_QUIET, 3)
    yield from ((1, by_telephone(case)) for case in people.unrelated_words())
    yield from somewhere(3, people.talk(), ["dry"], 1)
    yield from somewhere(3, list(people.talk())[::2], EVERYWHERE[1:], 1)
    for (said, means), voice in zip(wordings("tuning")[::2], cycle(voices)):
        yield 0.6, Case(voice, said, np.pad(speak(voice, said), RATE // 4), TILES, means)
    for index, voice in enumerate(voices):
        yield from somewhere(1, [*cases.commands(voice, 36), *pieces(voice)], MOSTLY_QUIET, 2)
        yield from somewhere(1, usual_commands(voice), ORDINARY[:2], 2)
        yield from somewhere(1, list(cases.off_board(voice))[::2], MOSTLY_QUIET, 1)
        yield from somewhere(1, list(cases.talk(voice))[index % 2 :: 2], MOSTLY_QUIET, 1)
        for said in MUSINGS[index % 2 :: 2]:
            musing = Case(voice, said, np.pad(speak(voice, said), RATE // 4), TILES, None)
            yield from somewhere(2, [musing], ("dry", "ordinary"), 2)


def usual_commands(voice) -> Iterator[Case]:
    for said in USUAL_COMMANDS:
        wanted = typed_form(Do(GRAMMAR.actions_by_name[tuple(said.split())]))
        yield Case(voice, said, np.pad(speak(voice, said), RATE // 4), TILES, wanted)


def moves(speakers, voices) -> Iterator[Case]:
    """Few speakers say an operator, so the others borrow one."""
    plain = [voice for voice in voices if not voice.startswith("piper")]  # it babbles on one word
    speakers = speakers | {voice: {name: speak(voice, name) for name in SIGNS} for voice in plain}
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


def moves_by_slot(speakers) -> Iterator[Case]:
    names = dict(zip(SLOT_NAMES, SLOT_LETTERS, strict=True)) | {"four": 4, "nine": 9, "six": 6}
    chance = random.Random(SEED)
    for name, own in speakers.items():
        for _ in range(MOVES // 5 * (names.keys() <= own.keys())):
            (one, other), operator = chance.sample([*names], 2), chance.choice([*SIGNS][:2])
            samples = splice([own[one], own[operator], own[other]])
            wanted = f"{names[one]} {SIGNS[operator]} {names[other]}"
            yield Case(name, f"{one} {operator} {other}", samples, TILES, wanted)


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
