"""Works out which slow tools a test needs, from the names that it and its fixtures use."""

import inspect
from functools import cache
from types import CodeType

import pytest

# A test that reaches one of these, through any number of helpers, gets its mark.
TOOLS = {
    "tests.support.soundcard.SoundCard": "sound",
    "tests.support.model.model_path": "model",
    "tests.support.screenshots.x_server": "desktop",
    "tests.support.readers.desktop.Desktop": "desktop",
    "tests.support.players.ArrowPlayer": "realtime",
    "tests.support.readers.nvda.Nvda": "realtime",
    "tests.setup.test_first_command.play": "install",
    "tests.setup.test_resolution.resolve": "install",
    "tests.support.windows.build_zip": "wine",
}


def quick_and_thorough(cases, quick):
    """Parameters, of which all but the quick ones are left to `--all`."""
    marks = {True: (), False: pytest.mark.thorough}
    return [pytest.param(case, marks=marks[case in quick]) for case in cases]


def marks_for(item):
    fixtures = [
        each.func for defined in item._fixtureinfo.name2fixturedefs.values() for each in defined
    ]
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    roots = filter(_is_helper, [item.function, *fixtures, *parameters])
    return set().union(*map(_marks_reached_from, roots))


@cache
def _marks_reached_from(root):
    reached, waiting = set(), [root]
    while waiting:
        if (helper := inspect.unwrap(waiting.pop())) not in reached:
            reached.add(helper)
            waiting += filter(_is_helper, _used_by(helper))
    names = {f"{helper.__module__}.{helper.__qualname__}" for helper in reached}
    return {mark for name, mark in TOOLS.items() if name in names}


def _is_helper(thing):
    is_code = inspect.isclass(thing) or inspect.isroutine(thing)
    return is_code and (getattr(thing, "__module__", None) or "").startswith("tests.")


def _used_by(helper):
    if inspect.isclass(helper):
        return [*helper.__bases__, *vars(helper).values()]
    return map(helper.__globals__.get, _names_in(helper.__code__))


def _names_in(code):
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
