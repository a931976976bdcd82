"""Sound files in place of a microphone: heard as if said at a board, or taken as a taught word."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import soundfile

from reckon_voice.game.levels import find_level
from reckon_voice.game.visible_board import SLOTS, Board, Tile
from reckon_voice.message import FaultError, message
from reckon_voice.protocol.actions import IN_PLAY, Action
from reckon_voice.protocol.commands import Correction, Move, Number, Slot, join
from reckon_voice.protocol.takes import Frames
from reckon_voice.protocol.views import Hand, Kind, View
from reckon_voice.recognition.recogniser import Heard, Recogniser
from reckon_voice.recognition.signal.samples import RATE, Resampler, Samples, silence
from reckon_voice.recognition.taught.takes import take_of

_BLOCKS_A_SECOND = 50
_QUIET_AFTER = 2  # seconds, enough to settle anything
_SOFTER = 0.5  # in a tightly cut recording, even the quietest part is partly speech
_LONGEST_TAKE_FILE = 60  # seconds
_RATES = range(4_000, 384_001)
_MOST_PIPED_MEGABYTES = 200


def hear_file(recogniser: Recogniser, path: Path, tiles: Sequence[int]) -> Heard:
    """The first command in a sound file. Raises FaultError if the file cannot be read."""
    with _open_recording(path) as (blocks, rate):
        return hear(recogniser, blocks, rate, face_up_view(tiles))


def take_in_file(path: Path) -> Frames:
    """Raises FaultError."""
    resampler, parts, seconds = Resampler(), [], 0.0
    with _open_recording(path) as (blocks, rate):
        for block in blocks:
            parts.append(resampler.convert(block, rate))
            seconds += len(block) / rate
            if seconds > _LONGEST_TAKE_FILE:
                break
    parts.append(resampler.convert(silence(rate), rate))  # pushes out what the resampler holds
    try:
        if seconds > _LONGEST_TAKE_FILE:
            raise FaultError(message("teach.too_long"))
        return take_of(np.concatenate(parts)[: round(seconds * RATE)])
    except FaultError as error:
        raise FaultError(message("teach.bad_file", path=path, why=error.message)) from error


@contextmanager
def _open_recording(path: Path) -> Iterator[tuple[Iterator[Samples], int]]:
    """A sound file's mono blocks, and their rate. Raises FaultError if it cannot be read."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(_seekable(stream, path)) as sound:
            if sound.samplerate not in _RATES:
                raise FaultError(message("listening.bad_rate", path=path))
            yield _blocks(sound), sound.samplerate
    except OSError as error:
        fault = message("listening.cannot_read", path=path, reason=error.strerror)
        raise FaultError(fault) from error
    except soundfile.SoundFileError as error:
        raise FaultError(message("listening.not_a_recording", path=path)) from error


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
    for heard in (every := utterances(recogniser, blocks, rate)):
        if heard.command is None:
            if held.command is None and (heard.text or heard.prompt):
                text = f"{held.text} {heard.text}".strip()
                held = heard._replace(text=text, prompt=heard.prompt or held.prompt)
            continue
        if not isinstance(heard.command, Move):
            return heard
        move = join(held.command if isinstance(held.command, Move) else None, heard.command)
        if move != heard.command:
            heard = Heard(f"{held.text} {heard.text}", move, heard.at)
        if move.second:
            # In play a lone "no" is no answer, so it stays joined to what follows it.
            recogniser.expect(view._replace(hand=Hand(0), actions=view.actions - {Action.NO}))
            return _corrected(heard, move, next(every, None))
        held = heard
        recogniser.expect(view._replace(hand=Hand(_slot(move, view), move.op)))
    return held


def _corrected(step: Heard, move: Move, after: Heard | None) -> Heard:
    """The step as it would stand, if "no, plus six" follows it."""
    if not (after and isinstance(after.command, Correction)):
        return step
    piece = after.command.piece
    mended = join(Move(move.first, move.op), piece)
    return Heard(f"{step.text} {after.text}", mended, after.at) if mended.second else step


def utterances(recogniser: Recogniser, blocks: Iterable[Samples], rate: int) -> Iterator[Heard]:
    for block in _with_room_tone(blocks, rate // _BLOCKS_A_SECOND):
        yield from (event for event in recogniser.feed(block, rate) if isinstance(event, Heard))


def _slot(move: Move, view: View) -> int | None:
    tiles = view.board.tiles if view.board else ()
    named = (t.slot for t in tiles if move.first in (Slot(t.slot), Number(t.value or 0)))
    return next(named, None)


def _seekable(stream: BinaryIO, path: Path) -> BinaryIO:
    if stream.seekable():
        return stream
    piped = io.BytesIO(stream.read(_MOST_PIPED_MEGABYTES * 10**6))
    if stream.read(1):
        raise FaultError(message("listening.too_long", path=path, most=_MOST_PIPED_MEGABYTES))
    return piped


def _blocks(sound: Any) -> Iterator[Samples]:
    """The loudest channel so far, since an average suffers from a dead or inverted one."""
    size, energies = sound.samplerate // _BLOCKS_A_SECOND, np.zeros(sound.channels)
    while len(block := sound.read(size, dtype="float32", always_2d=True)):
        energies += np.nan_to_num(block).clip(-1, 1).var(axis=0)
        yield block[:, energies.argmax()]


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
        yield (np.fft.irfft(spectrum * phases)[:size] * _SOFTER + quietest.mean()).astype(
            np.float32
        )
