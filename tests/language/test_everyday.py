"""What people really type and say, as words. The wordings are model-written."""

import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.puzzle import TARGETS, TILE_VALUES
from reckon_voice.language.parsing.typed_line import Unclear
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Declare, Do, Numbers, Unsure
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.listen_mode import ListenMode
from tests.support.english import ENGLISH, GRAMMAR, parse

SMALL = face_up_view((6, 7, 2, 4, 4))
LARGE = face_up_view((25, 4, 75, 100, 6, 3))
TILES = View(Kind.MENU, "", numbers=TILE_VALUES, takes_list=True)


def rows(table):
    return [(line, meant) for meant, lines in table.items() for line in lines]


def said(line, view=LARGE, **mode):
    return SpokenParser(ENGLISH, view, ListenMode(**mode)).of(tuple(line.split()))


def test_by_asks_when_it_could_divide():
    asked = said("a hundred by four")
    assert isinstance(asked, Unsure)
    assert [move.op for move in asked.options] == [Op.TIMES, Op.DIVIDE]


def test_the_wake_word_may_be_hailed():
    assert said("hey computer undo", wake_word=True) == Do(Action.UNDO)
    assert said("hey undo", wake_word=True) is None


@pytest.mark.parametrize("action", [action for action in Action if GRAMMAR.wordings(action)])
def test_every_everyday_wording_gives_its_action(action):
    answers = set() if action in (Action.YES, Action.NO) else {Action.YES, Action.NO}
    view = LARGE._replace(actions=frozenset(Action) - answers)
    wordings = map(" ".join, GRAMMAR.wordings(action))
    meant = Declare(view.board.target) if action is Action.DECLARE else Do(action)
    assert [each for each in wordings if said(each, view) != meant] == []


LISTS = {
    Numbers((40, 30, 1200), True): ["40 30 target 1,200", "40,30 = 1,200", "40, 30, make 1200"],
    Numbers((6, 7, 8)): [
        "six, seven, eight",
        "6, 7 and 8",
        "six seven eight",
        "6,7,8",
        "6, 7, and 8",
    ],
    Numbers((100, 125)): ["100,125"],
    Numbers((100, 125, 952)): ["100,125 952"],
    Numbers((175,)): ["one seventy five", "a hundred and seventy five"],
    Numbers((25, 50, 75, 100, 3, 6)): ["twenty five fifty seventy five a hundred three and six"],
    Numbers((25, 50, 75, 100, 3, 6, 952)): [
        "twenty five fifty seventy five one hundred three six nine fifty two"
    ],
    Numbers((100, 3, 6, 952), True): [
        "the tiles are a hundred three and six and the target is nine five two"
    ],
}


@pytest.mark.parametrize(("line", "meant"), rows(LISTS))
def test_tiles_in_one_line(line, meant):
    assert parse(line, TILES) == meant


def test_one_number_may_come_digit_by_digit():
    view = View(Kind.MENU, "", numbers=TARGETS)
    assert parse("six seven eight", view) == parse("target 678", view) == Numbers((678,))
    assert parse("1,200", view) == Numbers((1200,))


@pytest.mark.parametrize(
    "piece", ["(", "hundred and one and", "no ", "6 no", "to for", "1 is 1", "6+7,", "okay", "a a"]
)
def test_the_longest_tangles_end(piece):
    line = " ".join([piece] * (78 // max(len(piece.split()), 4 * ("," in piece))))
    assert isinstance(parse(f"{line} + ) + (", SMALL), Unclear)
    assert isinstance(parse(f"{line} xyzzy", TILES), Unclear)
