import pytest

from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition.decoding.expected_phrases import expected_phrases
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.listen_mode import ListenMode
from tests.recognition.hearing import PLAY, model
from tests.support.english import ENGLISH, spoken_forms, spoken_phrases

EVERYTHING = View(
    Kind.MENU,
    "",
    actions=frozenset(Action),
    numbers=range(100_000),
    under=face_up_view((1, 15, 105, 1200, 99_999, 2_000_000_003)),
)


def words_for(view, **attention):
    return set(" ".join(expected_phrases(ENGLISH, view, ListenMode(**attention))).split())


def test_every_word_is_in_the_models_vocabulary():
    words = words_for(EVERYTHING, wake_word=True)
    assert {"foxtrot", "billion", "oops"} <= words
    assert [word for word in words if model().vosk_model_find_word(word) < 0] == []


@pytest.mark.parametrize("action", Action)
def test_every_spoken_phrase_means_its_action(action):
    meaning = SpokenParser(ENGLISH, EVERYTHING, ListenMode())
    assert {meaning.of(tuple(phrase.split())) for phrase in spoken_phrases(action)} == {Do(action)}


def test_any_number_can_be_said_whatever_is_on_the_board():
    forms = [form for number in range(1, 2000) for form in spoken_forms(number)]
    assert set(" ".join(forms).split()) <= words_for(PLAY)


def test_little_is_expected_while_a_reader_speaks_or_asleep():
    assert words_for(PLAY, speaking=True, through_reader=True) == {"stop", "talking"}
    assert words_for(PLAY, asleep=True) == {"wake", "up"}
