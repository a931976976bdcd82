"""What one utterance leaves for the next: a question, a wake word, or a near miss."""

from reckon_voice.protocol.commands import Move
from reckon_voice.recognition.decoding.verdict import NOTHING, Verdict
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.prompts import Prompt

_PATIENCE = 8.0  # seconds from a prompt to the start of its answer
_QUESTIONS = (Prompt.FIRST_TILE, Prompt.SECOND_TILE)


class FollowUp:
    def __init__(self) -> None:
        self._last = NOTHING
        self._at = 0.0

    def mode_for(self, mode: ListenMode, now: float) -> ListenMode:
        """The mode for an utterance that begins now. An answer needs no wake word."""
        if now - self._at > _PATIENCE:
            self._last = NOTHING
        is_invited = self._last.prompt in (Prompt.CALLED, *_QUESTIONS)
        return mode._replace(wake_word=False) if is_invited else mode

    def settle(self, verdict: Verdict, now: float) -> Verdict:
        """The verdict in the light of the one before it."""
        if not verdict.words:
            return verdict
        last, answer = self._last, verdict.command
        piece = last.nearest if last.prompt in _QUESTIONS else None
        if isinstance(piece, Move) and isinstance(answer, Move) and answer.op is None:
            step = Move(piece.first or answer.first, piece.op, piece.second or answer.first)
            verdict = verdict._replace(command=step)
        is_awaited = last.prompt in (Prompt.CALLED, *_QUESTIONS)
        is_repeated = verdict.nearest is not None and verdict.nearest == last.nearest
        if not (answer or verdict.prompt) and (is_awaited or is_repeated):
            verdict = verdict._replace(prompt=Prompt.MISSED)
        self._last, self._at = verdict, now
        return verdict
