"""Seeded random input: keys and lines for the whole app, and mutated text for the parsers."""

import json
import random
import re
from pathlib import Path
from unittest.mock import patch

from reckon_voice.game.puzzle import Puzzle
from reckon_voice.game.solver import solve
from reckon_voice.language.parsing.typed_line import Unclear
from reckon_voice.language.wording.style import BRAILLE_CELLS
from reckon_voice.protocol.actions import Action
from reckon_voice.store import saved_round, settings_file
from reckon_voice.store.files import Troubles
from reckon_voice.store.settings import SPECS
from tests.support.english import NUMBER_WORDS, OPERATORS, parse, text, typed_phrases
from tests.support.rig import Rig
from tests.support.table import Table, puzzle

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
NAMED_KEYS = (
    ["\x1b[C"] * 8 + ["\r"] * 8 + [f"\x1b[{code}" for code in ("A", "B", "D", "H", "F", "6~", "Z")]
)
KEYS = [*NAMED_KEYS, *"abcdef123456+-*/x" * 2, *" \x7f\x1b\t\x1a\x17.?ghijklmnoprstuvwyzé漢"]
WORDS = [
    phrase for action in Action if action is not Action.QUIT for phrase in typed_phrases(action)
]
WORDS += ["reckon hard", "reckon normal", "peek", "undo", "ready", "back", "resume", "yes"] * 8
WORDS += [text(spec.label) for spec in SPECS.values() if spec.name != "bounce_ms"]
WORDS += ["1", "2", "3", "10", "line", "board", "25 4", "", "a+", "+3", "custom", "enter", "daily"]
# The player never types a 7, 8 or 9, so a number holding one can only have come from the game.
TELLTALE = re.compile(r"\b(?=\d*[789])\d{3,}\b")
ON_MENUS = {"175", "750", "900", "999", "9999", "99999"}


def telltale_deal(level, seed, large=1):
    chance = random.Random(seed)
    tiles = tuple(chance.sample(range(701, 999), level.tiles))
    target = sum(tiles[:3])
    return Puzzle(level, tiles, target, solve(tiles, target).fewest, seed)


class LeakWatch:
    """Knows every value that the present round has hidden, and fails if one is shown or said."""

    def __init__(self):
        self._round, self._hidden = None, set()

    def check(self, rig, heard):
        scrolled = set(TELLTALE.findall(rig.take_scrollback()))
        shown = set(TELLTALE.findall(rig.text))
        round_ = rig.context.rounds.current
        if round_ is None:
            return 0
        if round_ is not self._round:
            self._round, self._turning, self._scrolled, self._hidden = round_, set(), set(), set()
            up = set(map(str, round_.board().face_up_values))
            self._innocent = ON_MENUS | (shown | scrolled) - up | {str(round_.puzzle.target)}
        if previous := rig.context.rounds.previous:  # its review is open to the player
            self._innocent |= set(map(str, previous.puzzle.tiles))
        if rig.session.view().id == "actions.review":
            self._innocent |= set(TELLTALE.findall(" ".join(map(text, rig.session.view().lines))))
        for piece in filter(None, round_.position.slots):
            (self._turning if round_.turns(piece) else self._innocent).add(str(piece.value))
        self._scrolled |= scrolled
        was_hidden = self._hidden
        self._hidden = self._turning - self._innocent - set(map(str, round_.board().face_up_values))
        assert not self._hidden & (shown | self._scrolled), rig.text
        assert not self._hidden & was_hidden & set(TELLTALE.findall(" ".join(heard))), heard
        return len(self._hidden)


def play_at_random(home, seed, inputs):
    """Returns how many inputs were made while some value was hidden."""
    chance, watched, done = random.Random(seed), 0, 0
    with (
        patch("reckon_voice.session.state.round_manager.deal", telltale_deal),
        patch("reckon_voice.session.puzzles.daily.deal", telltale_deal),
    ):
        while done < inputs:
            flags = {
                "view": chance.choice(["board", "line"]),
                "timing": chance.choice(["standard", "self-paced"]),
                "size": chance.choice([(80, 24), (40, 12), (40, 12), (23, 7)]),
            }
            watch = LeakWatch()
            with Rig(
                home, resume=chance.random() < 0.5, speech="builtin", bounce_ms=0, **flags
            ) as rig:
                for _ in range(min(200, inputs - done)):
                    if not rig.running or rig.context.preferences.settings.bounce_ms:
                        break
                    heard = _one_input(rig, chance)
                    watched += bool(watch.check(rig, heard))
                    if chance.random() < 0.1:
                        watch.check(rig, rig.wait(2.25))
                    done += 1
    return watched


def _one_input(rig, chance):
    kind = chance.random()
    if kind < 0.45:
        return rig.press(chance.choice(KEYS))
    line = chance.choice(WORDS)
    if kind < 0.75:
        line = chance.choice("abcdef") + chance.choice("+++**-/") + chance.choice("abcdef")
    heard = rig.type(line)
    if rig.running and rig.context.preferences.line_view:
        assert len(rig.cursor_line) <= BRAILLE_CELLS - 1, rig.cursor_line
    return heard


PIECES = [
    *OPERATORS,
    *sorted(NUMBER_WORDS),
    *WORDS,
    *"0123456789abcdef =,.-\"'#[]{}:\\\r\n\0²٣\ufeff×",
]
PIECES += ["9" * 30, "1e999", "null", "true", "NaN", "-1", "[]", "and", "from", "tile", "\x1b[2J"]


def mutate(text, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(text) + 1)
        piece = chance.choice(
            [*[""] * 2, *[f" {chance.choice(PIECES)} "] * 2, chance.choice(PIECES)]
        )
        text = (
            text[:start]
            + piece * chance.choice([1] * 20 + [300])
            + text[start + chance.randrange(4) :]
        )
    return text


def parser_cases(home, seed):
    """Yields after each case. A case fails by raising."""
    chance = random.Random(seed)
    settings, saved = ((FIXTURES / name).read_text() for name in ("settings.toml", "round.json"))
    table = Table(home, puzzle([25, 4, 100, 3, 170, 5], 952))
    views = [table.session.view()]
    for line in ("a+b", "settings", "rate", "level", "enter", "help"):
        table.type(line)
        views.append(table.session.view())
    while True:
        line = mutate(chance.choice(["25*4=100", "add a hundred and three", "undo", ""]), chance)
        answer = parse(line, chance.choice(views))
        assert not isinstance(answer, Unclear) or text(answer.message).isprintable()

        encoding = chance.choice(["utf-8", "utf-16", "utf-16-le", "cp1252"])
        file = settings_file.SettingsFile(home, Troubles())
        file.path.write_bytes(mutate(settings, chance).encode(encoding, "replace"))
        read = file.load()
        for name, spec in SPECS.items():
            assert spec.read(str(getattr(read, name))) == getattr(read, name)

        fields = json.loads(saved)
        fields[chance.choice(list(fields))] = chance.choice(
            [None, -1, 0, 3, 1e99, "", "easy", [], [[]], {}, True, [[0, "/", chance.randrange(8)]]]
        )
        data = chance.choice([json.dumps(fields), mutate(saved, chance)]).encode()
        (home / "round.json").write_bytes(data)
        save_file = saved_round.SaveFile(home, Troubles())
        if opened := save_file.load():
            assert save_file.save(opened) and save_file.load() == opened
        for damaged in home.glob("round-damaged-*"):
            damaged.unlink()
        yield
