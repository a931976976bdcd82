"""The manual's lists and examples are checked against the game."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import reckon_voice
from reckon_voice.cli.arguments import build_parser, parse_arguments
from reckon_voice.language.parsing.typed_form import typed_form
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.keymap import Keymap
from reckon_voice.store.settings import SPECS
from tests.support.english import ENGLISH, parse, spoken_phrases, text
from tests.support.table import Table, puzzle
from tests.support.terminal import Terminal, run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "models" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def items(name, heading):
    """The first list after a heading, with each item cut at its first colon."""
    section = page(name).partition(f"# {heading}\n")[2]
    lines = re.search(r"(^- .*\n)+", section, re.MULTILINE)[0].splitlines()
    return [line.removeprefix("- ").split(": ", 1) for line in lines]


def action_item(action):
    phrases = spoken_phrases(action)
    word = action.word if action.word in phrases else f"{action.word} (typed only)"
    names = ", ".join([word, *(phrase for phrase in phrases if phrase != action.word)])
    does, key = text(action.label, "does"), Keymap().key_name(action.word)
    return [names, f"{does}. Key {text(key)}." if key else f"{does}."]


def setting_item(spec):
    allowed, default = text(spec.allowed), str(spec.default).lower()
    if allowed == "true or false":
        values = f"{default} by default"
    elif allowed.startswith("a whole number from "):
        values = f"{allowed.removeprefix('a whole number from ')}, and {default} by default"
    elif default:
        values = allowed.replace(default, f"{default} (the default)", 1)
    else:
        values = allowed
    return [f"{text(spec.label)}, `{spec.name}`", f"{values}. {text(spec.about)}"]


def test_the_list_of_actions():
    assert items("docs/commands.md", "Actions") == [action_item(action) for action in Action]


def test_the_list_of_ways_to_give_a_step(home):
    game = Table(home, puzzle([25, 4, 100, 3, 170, 5], 952, "countdown"))
    game.type("e+f")
    for meant, ways in items("docs/commands.md", "Steps"):
        for way in re.findall("`(.*?)`", ways):
            assert f"`{typed_form(parse(way, game.session.view()))}`" in meant, way


def test_the_list_of_settings():
    assert items("docs/settings.md", "Every setting") == [setting_item(s) for s in SPECS.values()]


def test_the_lists_of_levels():
    levels = items("docs/rules.md", "Reckon") + items("docs/rules.md", "Countdown")
    assert [(name, about.partition(".")[0]) for name, about in levels] == [
        (
            level.name.title(),
            f"{level.fewest} steps, targets {level.targets[0]} to {level.targets[-1]}",
        )
        for level in reckon_voice.LEVELS
    ]


def test_every_command_and_option_is_described():
    (commands,) = build_parser(ENGLISH)._subparsers._group_actions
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
            assert parse_arguments(ENGLISH, shlex.split(arguments)).run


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
        r"^\$ reckon-voice (.*)((?:\n[^`$].*)+)", page("docs/command-line.md"), re.MULTILINE
    )
    assert len(examples) >= 3
    for arguments, output in examples:
        assert run(home, *shlex.split(arguments)).stdout == f"{output.strip()}\n"


def test_the_api_examples(home, monkeypatch):
    monkeypatch.setenv("RECKON_VOICE_HOME", str(home))
    text = page("docs/api.md")
    test = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 5) == (0, True)
    assert all(f"`{name}" in text for name in reckon_voice.__all__)


@pytest.mark.parametrize("heading", ["Everyday wordings", "Several steps at once"])
def test_the_lists_of_wordings(home, heading):
    view = Table(home, puzzle([25, 4, 100, 3, 170, 5], 952, "countdown")).session.view()
    for meant, ways in items("docs/commands.md", heading):
        for way in re.findall("`(.*?)`", ways):
            assert f"`{typed_form(parse(way, view))}`" == meant, way
