"""Musing and a contestant's wordings, said to the real recogniser by voices unused in tuning."""

import pytest

from reckon_voice.protocol.commands import Numbers, Text
from tests.language.test_hands_free import DEAL, spelling_view
from tests.recognition.hearing import answer, commands_in, prompts, typed
from tests.session.test_television import table_for

WORKING = (
    "twenty five times five is a hundred and twenty five",
    "times four is five hundred",
    "and take away the ten",
)


def view_after(home, *lines):
    table = table_for(home, DEAL)
    for line in lines:
        table.type(line)
    return table.session.view()


@pytest.mark.parametrize(
    ("voice", "line"),
    [
        ("rms", "what if I do twenty five times four"),
        ("awb", "hmm, maybe five times four"),
        ("rms", "not twenty five times four"),
        ("awb", "twenty five times four no wait"),
    ],
)
def test_musing_makes_no_step(home, voice, line):
    events = answer("target", 1.5, line, view=view_after(home), voice=voice)
    assert typed(events) == ["target"]


def test_clear_musing_gets_no_sound_of_a_miss(home):
    assert (
        prompts(answer("target", 1.5, "what if I do five times four", view=view_after(home))) == []
    )


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        (("twenty five times four", 0.4, "no"), ["25 * 4", "undo"]),
        (("twenty five times four", 0.4, "maybe"), ["25 * 4", "undo"]),
        (("twenty five times four", 1.2, "maybe"), ["25 * 4"]),
        (("twenty five times four", 1.2, "that doesn't help"), ["25 * 4", "undo"]),
        (("twenty five times four", 1.5, "no that's no good"), ["25 * 4", "undo"]),
        (("twenty five times four", 1.0, "hmm", 1.0, "no"), ["25 * 4", "undo"]),
        (("twenty five times four", 3.0, "no that's not it", 3.0, "too big"), ["25 * 4", "undo"]),
        (("perhaps", 1.0, "twenty five times four"), []),
        (("perhaps", 3.0, "twenty five times four"), ["25 * 4"]),
        (("what if I do five times four", 1.5, "no that's no good"), []),
    ],
)
def test_a_doubt_counts_across_a_short_pause(home, parts, meant):
    assert typed(answer(*parts, 0.5, view=view_after(home))) == meant


def test_a_sum_is_only_talk_while_thinking(home):
    events = answer("twenty five times four", 1.0, "ready", view=view_after(home), thinking=True)
    assert typed(events) == ["ready"]


@pytest.mark.parametrize(
    ("voice", "line", "meant"),
    [
        ("rms", "let me think", "think"),
        ("awb", "no that's no good", "undo"),
        ("rms", "five fours are twenty", "5 * 4"),
        ("awb", "four twenty fives is a hundred", "4 * 25"),
        ("rms", ", ".join(WORKING), "((25 * 5) * 4) - 10"),
        ("awb", "I've got it", "declare 493"),
        ("rms", "four ninety", "declare 490"),
        ("awb", "four hundred and ninety I think", "declare 490"),
        ("rms", "set speech rate to two hundred", "set rate to 200"),
    ],
)
def test_a_wording_is_understood(home, voice, line, meant):
    assert typed(answer(line, view=view_after(home, "75+3"), voice=voice)) == [meant]


def test_a_working_is_understood_in_pieces(home):
    table = table_for(home, DEAL)
    for piece in WORKING:
        (command,) = commands_in(answer(piece, view=table.session.view()))
        table.session.handle(command, spoken=True)
    assert 490 in table.values


def test_a_number_is_chosen_from_those_to_declare(home):
    events = answer("four ninety, I think", view=view_after(home, "declare"))
    assert commands_in(events) == [Numbers((490,))]


def test_a_name_is_spelt_in_one_breath(home):
    assert commands_in(answer("alpha november november", view=spelling_view(home))) == [Text("ann")]
