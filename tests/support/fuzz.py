"""Seeded random input: stray keys and lines for the walker, and mutated text for the parsers."""

import json
import random
from pathlib import Path

from reckon_voice.language.parsing.typed_line import Unclear
from reckon_voice.protocol.actions import Action
from reckon_voice.store import saved_round, settings_file
from reckon_voice.store.files import Troubles
from reckon_voice.store.settings import SPECS
from tests.support.english import NUMBER_WORDS, OPERATORS, parse, text, typed_phrases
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
