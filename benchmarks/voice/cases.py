"""What is said, at which board, and what should come of it. The sentences are model-written."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from benchmarks.voice.voices import speak
from reckon_voice.language.parsing.tokens import SLOT_LETTERS
from reckon_voice.protocol.actions import IN_PLAY, Action
from reckon_voice.recognition.signal.samples import RATE, Samples
from tests.support.english import SLOT_NAMES, spoken_forms, spoken_phrases

SEED = 2
BOARDS = (
    (25, 50, 75, 100, 3, 6),
    (15, 50, 4, 7, 9, 2),
    (16, 60, 8, 5, 1, 10),
    (175, 20, 25, 4, 8, 3),
    (1, 2, 6, 9, 15, 20),
    (56, 13, 30, 7, 10, 312),
)
SOUNDS_LIKE_TALK = (1, 2, 3, 4, 8, 9)  # on, to, tree, forward, ate, mine
# A number that is not there, beside the tile that it sounds like.
OFF_BOARD = ((16, 60), (60, 16), (50, 15), (15, 50), (70, 7), (17, 70), (8, 80), (9, 5), (24, 25))
PHRASINGS = {
    "+": ("{} plus {}", "{} plus {}", "{} add {}", "add {} and {}", "add {} to {}"),
    "-": ("{} minus {}", "{} minus {}", "{} take away {}", "subtract {} from {}"),
    "*": ("{} times {}", "{} times {}", "{} multiplied by {}", "multiply {} by {}"),
    "/": ("{} divided by {}", "{} divided by {}", "{} over {}", "divide {} by {}"),
}
TALK = (
    "what shall we have for dinner tonight",
    "no I don't think she is coming until Friday",
    "yes but we went there three times last year",
    "stop putting your shoes on the sofa",
    "it takes about twenty five minutes on the bus",
    "next week is going to be really busy",
    "can you help me carry this upstairs",
    "he quit his job in the spring",
    "I had a peek at the presents",
    "time for bed everyone",
    "the kettle has just boiled",
    "six of one and half a dozen of the other",
    "are the others here yet",
    "come over at four",
    "I could not undo the knot",
    "thank you",
    "good morning",
    "see you later",
    "in a minute",
    "one more thing",
    "over there",
    "not today",
    "take care",
    "who was that",
)
WORDS = (
    "up down left right on off go visual hello sorry what really maybe why dinner coffee "
    "mum fine great phone door water nice well good thanks later look wait here"
)


class Case(NamedTuple):
    source: str  # the voice, or the file
    said: str
    samples: Samples
    tiles: tuple[int, ...]  # none on a screen that asks for a number
    wanted: str | None  # the typed form, or None if it should be ignored


def commands(voice: str, count: int) -> Iterator[Case]:
    """Two moves to each named action."""
    chance = random.Random(f"{SEED} {voice}")
    actions = sorted(IN_PLAY | {Action.YES, Action.NO}, key=lambda action: action.name)
    named = [(phrase, action) for action in actions for phrase in spoken_phrases(action)]
    for index in range(count):
        tiles = chance.choice(BOARDS)
        if index % 3:
            said, wanted = _move(chance, tiles)
        else:
            said, action = chance.choice(named)
            wanted = (Action.UNDO if action is Action.OOPS else action).word
        yield Case(voice, said, speak(voice, said), tiles, wanted)


def off_board(voice: str) -> Iterator[Case]:
    for absent, present in OFF_BOARD:
        name, tiles = spoken_forms(absent)[0], (present, 3, 4, 100, 2, 10)
        for said, wanted in (
            (f"{name} plus three", f"{absent} + 3"),
            (f"four times {name}", f"4 * {absent}"),
        ):
            yield Case(voice, said, speak(voice, said), tiles, wanted)


def talk(voice: str) -> Iterator[Case]:
    for said in (*TALK, *WORDS.split()):
        yield Case(voice, said, speak(voice, said), SOUNDS_LIKE_TALK, None)


def with_noise(case: Case, decibels: float) -> Case:
    """White noise, so far below the speech, from a little before it to a second after."""
    samples = np.pad(case.samples, (RATE // 4, RATE))
    level = case.samples.std() * 10 ** (-decibels / 20)
    noise = np.random.default_rng(len(samples)).normal(0, level, len(samples))
    return case._replace(samples=(samples + noise).astype(np.float32))


def _move(chance: random.Random, tiles: tuple[int, ...]) -> tuple[str, str]:
    slots = chance.sample(range(len(tiles)), 2)
    (one, first), (other, second) = (_tile(chance, tiles, slot) for slot in slots)
    sign = chance.choice("+-*/")
    if chance.random() < 0.1:
        start = chance.choice(("", "that"))
        said = PHRASINGS[sign][0].format(start, other)
        return said.strip(), f"{start} {sign} {second}".strip()
    return chance.choice(PHRASINGS[sign]).format(one, other), f"{first} {sign} {second}"


def _tile(chance: random.Random, tiles: tuple[int, ...], slot: int) -> tuple[str, str]:
    luck, forms = chance.random(), spoken_forms(tiles[slot])
    if luck < 0.15:
        return SLOT_NAMES[slot], SLOT_LETTERS[slot]
    if luck < 0.2:
        return f"tile {spoken_forms(slot + 1)[0]}", SLOT_LETTERS[slot]
    return chance.choice(forms if tiles[slot] >= 100 else forms[:1]), str(tiles[slot])
