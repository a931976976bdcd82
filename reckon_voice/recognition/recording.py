"""Plays a recording to the live recogniser, as if it were said at a board."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from reckon_voice.game.levels import find_level
from reckon_voice.game.visible_board import SLOTS, Board, Tile
from reckon_voice.protocol.actions import IN_PLAY, Action
from reckon_voice.protocol.commands import Move, Number, Slot
from reckon_voice.protocol.views import Hand, Kind, View
from reckon_voice.recognition.recogniser import Heard, Recogniser
from reckon_voice.recognition.samples import Samples, silence

_BLOCKS_A_SECOND = 50
_QUIET_AFTER = 3  # seconds, enough to settle anything
_RATES = range(4_000, 384_001)


def hear_file(model: Any, path: Path, tiles: Sequence[int]) -> Heard:
    """The first command in a sound file. Raises ValueError if the file cannot be read."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as sound:
            if sound.samplerate not in _RATES:
                raise ValueError(f"Cannot read {path}: its sample rate is not one for speech.")
            return hear(Recogniser(model), _blocks(sound), sound.samplerate, face_up_view(tiles))
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise ValueError(f"Cannot read {path}: it is not a WAV recording.") from error


def face_up_view(tiles: Sequence[int]) -> View:
    """Reckon Normal with these tiles face up, where yes and no are heard too."""
    level = find_level()
    dealt = [Tile(slot, slot, value) for slot, value in enumerate(tiles)]
    slots = (*dealt, *[None] * (SLOTS - len(dealt)))
    board = Board(level, level.targets[0], level.fewest, slots, peeks_left=level.peeks)
    return View(Kind.PLAY, level.title, actions=IN_PLAY | {Action.YES, Action.NO}, board=board)


def hear(recogniser: Recogniser, blocks: Iterable[Samples], rate: int, view: View) -> Heard:
    """The first command in some audio. The pieces of a move are joined, as in play."""
    recogniser.expect(view)
    held = Heard("", None, 0.0)
    for heard in _utterances(recogniser, blocks, rate):
        if heard.command is None:
            if held.command is None and heard.text:
                held = heard._replace(text=f"{held.text} {heard.text}".strip())
            continue
        if not isinstance(heard.command, Move):
            return heard
        move = heard.command
        if isinstance(held.command, Move) and (joined := _join(held.command, move)):
            move, heard = joined, Heard(f"{held.text} {heard.text}", joined, heard.at)
        if move.second:
            return heard
        held = heard
        recogniser.expect(view._replace(hand=Hand(_slot(move, view), move.op)))
    return held


def _join(held: Move, piece: Move) -> Move | None:
    """The move so far, or None if the piece starts a new one."""
    if piece.first is None:
        return Move(held.first, piece.op, piece.second)
    if piece.op is None and held.op is not None:
        return Move(held.first, held.op, piece.first)
    return None


def _slot(move: Move, view: View) -> int | None:
    tiles = view.board.tiles if view.board else ()
    named = (t.slot for t in tiles if move.first in (Slot(t.slot), Number(t.value or 0)))
    return next(named, None)


def _blocks(sound: Any) -> Iterator[Samples]:
    size = sound.samplerate // _BLOCKS_A_SECOND
    while len(block := sound.read(size, dtype="float32", always_2d=True)):
        yield block.mean(axis=1)


def _utterances(recogniser: Recogniser, blocks: Iterable[Samples], rate: int) -> Iterator[Heard]:
    for block in _with_room_tone(blocks, rate // _BLOCKS_A_SECOND):
        yield from (event for event in recogniser.feed(block, rate) if isinstance(event, Heard))


def _with_room_tone(blocks: Iterable[Samples], size: int) -> Iterator[Samples]:
    """The blocks, then more of their background. Sudden silence would hide how noisy it is."""
    quietest, least, latest = silence(2 * size), np.inf, silence(0)
    for block in blocks:
        yield block
        latest = np.concatenate([latest, block.clip(-1, 1)])[-2 * size :]
        if len(latest) == 2 * size and latest.var() < least:
            quietest, least = latest, latest.var()
    spectrum, chance = np.fft.rfft(quietest - quietest.mean()), np.random.default_rng(0)
    for _ in range(_QUIET_AFTER * _BLOCKS_A_SECOND):
        phases = np.exp(2j * np.pi * chance.random(len(spectrum)))
        yield (np.fft.irfft(spectrum * phases)[:size] + quietest.mean()).astype(np.float32)
