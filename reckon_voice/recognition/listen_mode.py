"""What the game is prepared to hear at a given moment."""

from typing import NamedTuple

from reckon_voice.protocol.actions import Action


class ListenMode(NamedTuple):
    speaking: bool = False  # the game's voice is playing
    headphones: bool = False  # so the microphone cannot hear it
    asleep: bool = False
    wake_word: bool = False  # commands must start with the language's wake word
    recording: bool = False  # the sound of each utterance is wanted, to learn the voice from
    through_reader: bool = False  # a screen reader makes the voice, so its echo is unknown
    thinking: bool = False  # the player is thinking aloud, so sums are talk
    pause: float = 0.0  # seconds that the player may leave between two words of one command
    leaning: int = 0  # 1 where the player spoke last, and -1 in the middle of other talk
    in_whole_steps: bool = False  # the last step was said in one go, so a lone tile is unlikely

    @property
    def talking_over(self) -> bool:
        """Whether a player would be competing with the speakers."""
        return self.speaking and not self.headphones

    @property
    def only(self) -> frozenset[Action] | None:
        """The few actions that can be heard, or None when the whole screen can."""
        if self.asleep:
            return frozenset() if self.talking_over else frozenset({Action.WAKE})
        return frozenset({Action.STOP}) if self.talking_over and self.through_reader else None
