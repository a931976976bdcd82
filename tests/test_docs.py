"""The manual's tables and examples are checked against the game."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import reckon_voice
from reckon_voice.cli.arguments import build_parser, parse_arguments
from reckon_voice.language.catalogue import text
from reckon_voice.language.names import spoken_phrases
from reckon_voice.language.parser import typed_form
from reckon_voice.language.typed_line import parse
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.keymap import Keymap
from reckon_voice.store.settings import SPECS
from tests.support.table import Table, puzzle
from tests.support.terminal import Terminal, run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "models" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def table(name, heading):
    """The rows, as lists of cells, of the first table after a heading."""
    text = page(name).partition(f"# {heading}\n")[2]
    rows = re.search(r"(^\|.*\n)+", text, re.MULTILINE)[0].splitlines()[2:]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


def test_the_table_of_actions():
    assert table("docs/commands.md", "Actions") == [
        [
            a.word,
            text(Keymap().key_name(a.word) or "none"),
            ", ".join(spoken_phrases(a)),
            text(a.label, "does"),
        ]
        for a in Action
    ]


def test_the_table_of_ways_to_give_a_step(home):
    game = Table(home, puzzle([25, 4, 100, 3, 170, 5], 952, "countdown"))
    game.type("e+f")
    for meant, ways in table("docs/commands.md", "Steps"):
        for way in re.findall("`(.*?)`", ways):
            assert f"`{typed_form(parse(way, game.session.view()))}`" in meant, way


def test_the_table_of_settings():
    assert table("docs/settings.md", "Every setting") == [
        [
            text(s.label),
            f"`{s.name}`",
            text(s.allowed),
            str(s.default).lower() or "none",
            text(s.about),
        ]
        for s in SPECS.values()
    ]


def test_the_tables_of_levels():
    rows = table("docs/rules.md", "Reckon") + table("docs/rules.md", "Countdown")
    assert [row[:3] for row in rows] == [
        [level.name.title(), str(level.fewest), f"{level.targets[0]} to {level.targets[-1]}"]
        for level in reckon_voice.LEVELS
    ]


def test_every_command_and_option_is_described():
    (commands,) = build_parser()._subparsers._group_actions
    for name, parser in commands.choices.items():
        options = {flag for action in parser._actions for flag in action.option_strings} - {"-h"}
        for word in (f"reckon-voice {name}", *options):
            assert word in page("docs/command-line.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere_and_example_commands_are_accepted(path):
    text = path.read_text(encoding="utf-8")
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (path.parent / link).exists(), link
    pattern = r"(?:^|`)(?:\$ )?(?:reckon-voice|\./scripts/play) ([^`#\n\[]*)(?:`|#|$)"
    for arguments in re.findall(pattern, text, re.MULTILINE):
        if not re.search(r"--help|--version", arguments):
            assert parse_arguments(shlex.split(arguments)).run


def test_the_readmes_transcript_is_what_the_game_says(home):
    command, *lines = re.search(r"```text\n\$ (.*?)```", page("README.md"), re.DOTALL)[
        1
    ].splitlines()
    prompts = [line.rpartition("> ") for line in lines if "> " in line]
    with Terminal(home, *shlex.split(command)[1:], size=(200, 24)) as terminal:
        for prompt, _, typed in prompts:
            terminal.until(lambda prompt=prompt: terminal.cursor_line == f"{prompt}>", prompt)
            terminal.send(f"{typed}\r")
        for line in lines:
            if "> " not in line:
                terminal.see(line)


def test_the_command_line_examples(home):
    examples = re.findall(
        r"^\$ reckon-voice (.*)\n(.*)", page("docs/command-line.md"), re.MULTILINE
    )
    assert len(examples) >= 3
    for arguments, output in examples:
        assert run(home, *shlex.split(arguments)).stdout == f"{output}\n"


def test_the_api_examples(home, monkeypatch):
    monkeypatch.setenv("RECKON_VOICE_HOME", str(home))
    text = page("docs/api.md")
    test = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 5) == (0, True)
    assert all(f"`{name}" in text for name in reckon_voice.__all__)


@pytest.mark.parametrize("heading", ["Everyday wordings", "Several steps at once"])
def test_the_tables_of_wordings(home, heading):
    view = Table(home, puzzle([25, 4, 100, 3, 170, 5], 952, "countdown")).session.view()
    for meant, ways in table("docs/wordings.md", heading):
        for way in re.findall("`(.*?)`", ways):
            assert f"`{typed_form(parse(way, view))}`" == meant, way
