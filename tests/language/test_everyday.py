"""What people really type and say, as words. The wordings are model-written."""

import pytest

from reckon_voice.game.arithmetic import Op
from reckon_voice.game.puzzle import TARGETS, TILE_VALUES
from reckon_voice.language.en.everyday import WORDINGS
from reckon_voice.language.everyday import wordings
from reckon_voice.language.parser import typed_form
from reckon_voice.language.typed_line import Unclear, parse
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.commands import Do, Numbers, Unsure
from reckon_voice.protocol.views import Kind, View
from reckon_voice.recognition.decoding.spoken_parser import SpokenParser
from reckon_voice.recognition.from_file import face_up_view
from reckon_voice.recognition.listen_mode import ListenMode

SMALL = face_up_view((6, 7, 2, 4, 4))
LARGE = face_up_view((25, 4, 75, 100, 6, 3))
TILES = View(Kind.MENU, "", numbers=TILE_VALUES, takes_list=True)


def rows(table):
    return [(line, meant) for meant, lines in table.items() for line in lines]


def said(line, view=LARGE, **mode):
    return SpokenParser(view, ListenMode(**mode)).of(tuple(line.split()))


TYPED = {
    "(6 * 7) + (2 * 4)": [
        *("(6*7)+(2*4)", "6*7+2*4", "[6x7] + {2x4}", "6*7+2*4=50", "50 = 6*7+2*4"),
        *("6*7=42, 2*4=8, 42+8", "(6 times 7) plus (2 times 4)", "6*7=42; 2*4=8; 42+that"),
    ],
    "6 + (7 * 2)": ["6+7*2", "6 + 7 x 2"],
    "(6 + 7) * 2": [
        *("(6+7)*2", "((6+7)) x 2", "6+7, *2", "6+7 then x2", "6 plus 7 times 2", "(6+7)2"),
        *("6+7=13*2", "Add 6 and 7. Then multiply by 2.", "\uff086+7\uff09\u00d72"),
    ],
    "2 * (6 + 7)": ["2(6+7)"],
    "(6 * 7) + 2": ["6 times 7 + 2"],
    "(7 - 2) - 4": ["7-2-4", "take 2 from 7, then take away 4"],
    "7 - (6 - 4)": ["6-4, take that from 7", "6-4, take that off 7"],
    "(a * b) * c": ["axbxc"],
    "6 * 7, 2 + 4": ["6*7, 2+4"],
    "6 * 7": [
        *("(6)*(7)", "42=6*7", "\u0666*\u0667", "\u096c*\u096d", "“6 times 7”", "6\u04457"),
        *(
            "'6*7'",
            "Um, 6 times 7, please.",
            "6, times 7",
            "6 by 7",
            "take the 6 and times it by 7",
        ),
    ],
    "6 + 7": ["\uff16\uff0b\uff17\u3002", "6 and 7"],
    "6 + 2": ["6 plus to", "6 plus too", "6 plus 7, no, 2", "6 times 4 sorry plus 2"],
    "6 * 4": ["6 times for", "6 time 4"],
    "2 + 4": ["add to to for"],
    "6 / 2": ["6:2"],
    "b + f": ["bee plus fox trot"],
    "yes": ["do it", "go for it", "OK"],
    "read b": ["show me B"],
    "target": ["whats the target?"],
}


@pytest.mark.parametrize(("line", "meant"), rows(TYPED))
def test_typed(line, meant):
    assert typed_form(parse(line, SMALL)) == meant


SAID = {
    "25 * 4": [
        *("um twenty five times four", "okay twenty five times four", "twenty five by four"),
        *("let's do twenty five times four", "twenty five uh times four please"),
        *("seventy five no twenty five times four", "twenty five plus no times four"),
        "can you multiply the twenty five by the four",
    ],
    "75 + 6": ["seventy five plus four no plus six", "seventy five and six"],
    "100 + 3": ["a hundred and three", "a hundred plus six i mean three"],
    "a + b": ["a plus b", "a plus be", "add a and b"],
    "c": ["c", "see", "letter c"],
    "6": ["um six", "i'll pick six"],
    "(25 * 4) + 3": [
        *("twenty five times four plus three", "twenty five times four and then add three"),
        "twenty five times four is a hundred plus three",
        "twenty five times four plus six no plus three",
    ],
    "(100 + 3) * 6": [
        "a hundred plus three times six",
        "add a hundred and three multiply that by six",
    ],
    "yes": ["yeah", "okay", "go on then", "yeah sure go ahead", "oh yes"],
    "no": ["nope", "no no", "no thank you", "well not yet"],
    "board": ["what have i got left", "could you read me the numbers again"],
    "repeat": ["what was that", "sorry i didn't catch that"],
    "hint": ["can i have a hint", "i'm stuck", "just a nudge don't tell me the answer"],
    "target": [
        "hey computer read target",
        "hint no wait what's the target",
        "i can't remember the target",
    ],
    "undo": ["no undo that"],
    "read b": ["what's in b", "remind me what bravo was", "what's in tile a no sorry tile b"],
    "3 - 25": ["knock three off the twenty five", "deduct three from twenty five"],
    "6 + 4": ["stick the six on the four", "the sum of six and four", "am six plus four"],
    "(75 / 3) + 6": ["divide seventy five by three add six"],
    "(25 - 4) * 6": ["take twenty five minus four and multiply the result by six"],
    # By their key phrases.
    "slower": ["you're talking way too fast for me", "not so quick"],
    "restart": ["i've made a mess of it start again", "put all the tiles back"],
    "next": ["start again no actually give me some different numbers"],
    "pause": ["can you stop the clock for a bit"],
    "peek": ["what's under the face down ones"],
}


@pytest.mark.parametrize(("line", "meant"), rows(SAID))
def test_said(line, meant):
    assert typed_form(said(line)) == meant


@pytest.mark.parametrize(
    "talk",
    [
        *("let me think seventy five times four", "seventy five times four no that's too big"),
        *("what's seventy five times four", "give me six", "take a", "over a", "no one", "so"),
        *("don't undo", "no hint", "two and nine", "take six", "go", "right", "computer", "y"),
        *("i don't really want to quit", "i don't think i need a hint", "no more hints for me"),
        *("what does a peek do", "how do i undo", "six knock four", "stick six", "fine"),
        *("how long is the film", "she said to undo it", "what's left for dinner"),
    ],
)
def test_talk_is_no_command(talk):
    assert said(talk) is None


def test_by_asks_when_it_could_divide():
    asked = said("a hundred by four")
    assert isinstance(asked, Unsure)
    assert [move.op for move in asked.options] == [Op.TIMES, Op.DIVIDE]


def test_the_wake_word_may_be_hailed():
    assert said("hey computer undo", wake_word=True) == Do(Action.UNDO)
    assert said("hey undo", wake_word=True) is None


@pytest.mark.parametrize("action", WORDINGS)
def test_every_everyday_wording_gives_its_action(action):
    view = LARGE._replace(actions=frozenset(Action))
    assert [words for words in wordings(action) if said(" ".join(words), view) != Do(action)] == []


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
