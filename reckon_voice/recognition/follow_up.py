"""What one utterance leaves for the next: a question, a wake word, a near miss or a doubt."""

from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Chain, Do, Move
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.decoding.verdict import NOTHING, Verdict
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.prompts import Prompt

# Seconds from the end of one utterance to the start of the next.
_PATIENCE = 8.0  # for the answer to a prompt
_SAME_BREATH = 0.6
_SECOND_THOUGHT = 1.5  # for a plain no; a mere doubt this late may be about the next step

_QUESTIONS = (Prompt.FIRST_TILE, Prompt.SECOND_TILE)
_SECOND_THOUGHTS = (None, Do(Action.NO), Do(Action.PAUSE), Do(Action.CANCEL))
_TRIES = 2  # after these, whoever is talking is no longer taken to be the player
_LONGEST_TRY = 7  # words
_LONGEST_ASIDE = 4


class FollowUp:
    def __init__(self) -> None:
        self._last = NOTHING
        self._at = self._gap = 0.0
        self._was_doubt = self._was_musing = False
        self._tries = 0
        self._in_whole_steps = False
        self._is_after_step = False  # with at most one aside since, such as "hmm"

    def expect_player(self) -> None:
        """The next words are probably for the game, so a miss is owned up to."""
        self._tries = _TRIES

    def mode_for(self, mode: ListenMode, now: float) -> ListenMode:
        """The mode for an utterance that begins now. An answer needs no wake word."""
        if now - self._at > _PATIENCE:
            self._last, self._was_musing = NOTHING, False
        self._gap = now - self._at
        is_invited = self._last.prompt in (Prompt.CALLED, *_QUESTIONS)
        if self._tries == _TRIES or is_invited or (self._tries and self._last.prompt):
            mode = mode._replace(leaning=1)
        elif self._gap < _SAME_BREATH and self._last.words:
            mode = mode._replace(leaning=-1)
        if self._gap < _SAME_BREATH and self._was_doubt:  # "what if I", a pause, and a sum
            mode = mode._replace(thinking=True)
        if is_invited:
            return mode._replace(wake_word=False)
        return mode._replace(in_whole_steps=self._in_whole_steps)

    def settle(self, verdict: Verdict, parser: SpokenParser, now: float) -> Verdict:
        """The verdict in the light of the one before it."""
        if not verdict.words:
            return verdict
        last, answer = self._last, verdict.command
        piece = last.nearest if last.prompt in _QUESTIONS else None
        is_doubt = answer in _SECOND_THOUGHTS and parser.shows_doubt(verdict.words)
        if isinstance(piece, Move) and isinstance(answer, Move) and answer.op is None:
            step = Move(piece.first or answer.first, piece.op, piece.second or answer.first)
            verdict = verdict._replace(command=step)
        elif is_doubt and self._is_after_step and self._is_about_the_step(verdict, parser):
            verdict = verdict._replace(command=Do(Action.OOPS), prompt=None)
        elif self._was_musing and answer == Do(Action.OOPS) and len(verdict.words) > 1:
            verdict = verdict._replace(command=None)  # "that's no good" is about the musing
        elif not (answer or verdict.prompt) and self._was_meant(verdict, parser):
            verdict = verdict._replace(prompt=Prompt.MISSED)
        is_step = isinstance(verdict.command, Chain) or getattr(verdict.command, "second", None)
        is_aside = not verdict.command and self._gap < _SECOND_THOUGHT
        is_aside = is_aside and len(verdict.words) <= _LONGEST_ASIDE and last.command is not None
        self._is_after_step = bool(is_step) or (self._is_after_step and is_aside)
        if isinstance(answer, Move):
            self._in_whole_steps = answer.second is not None
        self._tries = _TRIES if verdict.command else max(self._tries - 1, 0)
        self._last, self._at, self._was_doubt = verdict, now, is_doubt and not verdict.command
        self._was_musing = parser.is_musing(verdict.words)
        return verdict

    def _is_about_the_step(self, verdict: Verdict, parser: SpokenParser) -> bool:
        is_plain = parser.takes_back(verdict.words) and verdict.command != Do(Action.PAUSE)
        return self._gap < (_SECOND_THOUGHT if is_plain else _SAME_BREATH)

    def _was_meant(self, verdict: Verdict, parser: SpokenParser) -> bool:
        last, mode = self._last, parser.mode
        if last.prompt in (Prompt.CALLED, *_QUESTIONS):
            return True
        if mode.thinking or parser.is_musing(verdict.words):
            return False
        is_repeated = verdict.nearest is not None and verdict.nearest == last.nearest
        is_open = mode.only is None and not (mode.wake_word or mode.recording)
        return is_repeated or (is_open and self._tries > 0 and len(verdict.words) <= _LONGEST_TRY)
