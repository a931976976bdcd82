"""Steps spoken into the game's replies, which come back through real rooms' responses."""

import random
from collections import Counter

import numpy as np

from benchmarks.voice.cases import SEED, Case
from benchmarks.voice.people import splice
from benchmarks.voice.places import ROOMS, convolve, room_response, speech_level
from benchmarks.voice.scoring import RESULTS, Outcome
from benchmarks.voice.voices import GAME_VOICE, speak
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.recogniser import Heard
from reckon_voice.recognition.signal.samples import RATE
from tests.recognition.room import Scene
from tests.support.english import OP_NAMES, spoken_forms

TILES = (25, 4, 75, 9, 6, 3)
DEAL = "Target 274. Tiles 25, 4, 75, 9, 6 and 3."
REPLIES = (
    "100 in alpha, from 25 times 4.",
    "78 in charlie, from 75 plus 3.",
    "Undone. 9 and 6 are back.",
    "You can finish in 2 more steps. 75 minus 6.",
)
OWN_WORDS = (
    *("Undo.", "Stop.", "Yes.", "25 times 4.", "6 plus 3.", "Next puzzle.", "9.", "Quit."),
    *("Say undo, peek or quit.", "Alpha plus 3.", "Times 4.", "No."),
)
STEPS = 10  # for each voice, room and loudness
INTO_THE_REPLY = 0.5  # seconds
TURN_SECONDS = 5
DELAY = 0.08
LEVEL = 0.04  # of the player's voice at the microphone
HISS = 0.0005


def measure(new_recogniser, people, voices):
    for decibels in (-6, 0, 6):
        results = Counter(
            outcome.result
            for room in ROOMS
            for voice in voices[:2]
            for outcome in steps(
                new_recogniser(), room_response(people.folder, room), voice, decibels
            )
        )
        label = f"Steps with the game {decibels:+} dB against the player ({results.total()})"
        yield f"{label}: {' / '.join(RESULTS)}", " / ".join(str(results[r]) for r in RESULTS)
    obeyed = [
        own_voice(new_recogniser(), room_response(people.folder, room), level)
        for room in ROOMS
        for level in (LEVEL, 4 * LEVEL)
    ]
    yield f"Its own commands obeyed ({len(obeyed) * len(OWN_WORDS)})", sum(obeyed)


def steps(recogniser, response, voice, decibels):
    """One puzzle: the deal, then a step into each reply. The reply runs on to its end."""
    chance, scene = random.Random(f"{SEED} {voice}"), Scene((STEPS + 1) * TURN_SECONDS + 2)
    scene.game_says(0.5, speak(GAME_VOICE, DEAL))
    turns = []
    for turn in range(STEPS):
        start = (turn + 1) * TURN_SECONDS + 2
        scene.game_says(start, speak(GAME_VOICE, chance.choice(REPLIES)))
        (one, other), op = chance.sample(TILES, 2), chance.choice([*OP_NAMES])
        said = f"{spoken_forms(one)[0]} {OP_NAMES[op]} {spoken_forms(other)[0]}"
        sound = np.trim_zeros(splice([speak(voice, said)]))
        scene.player_says(start + INTO_THE_REPLY, sound)
        turns.append((start, Case(voice, said, sound, TILES, f"{one} {op.value} {other}")))
    scene.spoken = _at_level(convolve(scene.spoken, response), LEVEL)
    heard = _run(scene, recogniser, response, LEVEL * 10 ** (decibels / 20))
    for start, case in turns:
        own = [each for each in heard if start < each.at <= start + TURN_SECONDS]
        first = next((each for each in own if each.command), None)
        prompt = next((each.prompt for each in own if each.prompt), None)
        yield Outcome(case, first.command) if first else Outcome(case, None, prompt)


def own_voice(recogniser, response, level):
    """With nothing said before, so the echo is unknown at first."""
    scene, at = Scene(2 * len(OWN_WORDS) + 2), 0.5
    for words in OWN_WORDS:
        at = scene.game_says(at, speak(GAME_VOICE, words)) + 0.7
    return sum(bool(each.command) for each in _run(scene, recogniser, response, level))


def _run(scene, recogniser, response, level):
    echo = _at_level(convolve(scene.played, np.pad(response, (round(DELAY * RATE), 0))), level)
    echo += np.random.default_rng(0).normal(0, HISS, len(echo))
    events = scene.run(recogniser, face_up_view(TILES), echo)
    return [event for event in events if isinstance(event, Heard)]


def _at_level(samples, level):
    return samples * level / speech_level(samples)
