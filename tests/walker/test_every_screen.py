"""The table of screens is complete, and each accepts what it offers."""

import importlib
import pkgutil

import pytest

import reckon_voice.session
from reckon_voice.recognition.listen_mode import ListenMode
from reckon_voice.recognition.model.loading import load_model
from reckon_voice.session.screen import Screen
from tests.support.model import model_path
from tests.walker.crawl import Shortcut, crawl
from tests.walker.rules import is_offered_but_refused
from tests.walker.screens import SCREENS, id_of
from tests.walker.ways import Grammar


def subclasses(base):
    return {each for child in base.__subclasses__() for each in (child, *subclasses(child))}


def test_every_class_of_screen_has_a_route(home):
    for module in pkgutil.walk_packages(reckon_voice.session.__path__, "reckon_voice.session."):
        importlib.import_module(module.name)
    players = (Shortcut(home / str(n), route) for n, route in enumerate(SCREENS.values()))
    reached = {each for player in players for each in type(player.session.navigator.top).mro()}
    own = {each for each in subclasses(Screen) if each.__module__.startswith("reckon_voice.")}
    assert own - reached == set()


def test_all_that_is_offered_is_accepted_and_leads_to_a_screen_with_a_route(home):
    refused, met = [], set()
    for _, before, command, update in crawl(home, view="board"):
        met.add(update.view.id)
        if is_offered_but_refused(command, before, update.events):
            refused.append((before.id, command))
    assert refused == []
    assert met == set(map(id_of, SCREENS))


@pytest.fixture(scope="module")
def model():
    return load_model(model_path())


@pytest.mark.parametrize("screen", SCREENS)
def test_every_item_has_a_name_in_words_that_the_real_model_knows(home, model, screen):
    view = Shortcut(home / "player", SCREENS[screen], listen=True).session.view()
    grammar = Grammar(view, ListenMode())
    # A player's name may be any word. The walker checks that every other item can be named.
    items = [item for item in view.items if getattr(item.label, "id", "") != "players.name"]
    named = [item for item in items if grammar.phrase_for(item.command)]
    grammar.words = {word for word in grammar.words if model.vosk_model_find_word(word) >= 0}
    assert [item.label for item in named if not grammar.phrase_for(item.command)] == []
