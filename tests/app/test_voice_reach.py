"""Everything on every screen can be said, in words that the real model knows."""

import pytest

from reckon_voice.language.parsing.parser import Parser
from reckon_voice.recognition.decoding.expected_phrases import expected_phrases
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.model.loading import load_model
from tests.support.english import ENGLISH
from tests.support.model import model_path
from tests.support.screens import SCREENS
from tests.support.table import Table


@pytest.fixture(scope="module")
def model():
    return load_model(model_path())


@pytest.mark.parametrize("title", SCREENS)
def test_every_item_has_a_name_that_can_be_heard(home, model, title):
    table = Table(home)
    table.type("repeat", *SCREENS[title])
    view = table.session.view()
    known = [
        words
        for words in map(str.split, set(expected_phrases(ENGLISH, view, ListenMode())))
        if all(model.vosk_model_find_word(word) >= 0 for word in words)
    ]
    # An item's number is left out, since no one should have to count along a spoken list.
    unnumbered = view._replace(first_number=None)
    commands = {Parser(ENGLISH, unnumbered).understand(tuple(words)) for words in known}
    assert [
        i.label for i in view.items if i.command not in commands and not str(i.label).isdigit()
    ] == []
