import csv
import io

import pytest

from reckon_voice import Records
from reckon_voice.store.level_stats import Summary
from reckon_voice.store.played import Played
from tests.support.stored import NORMAL, Window, attempt, filled


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        ({"seconds": 10.0}, Summary(10, 3, 3, 3)),
        ({"steps": 5}, Summary(60, 3, 2, 3)),
        ({"peeks": 1, "seconds": 10.0}, Summary(10, 3, 3, 1)),
        ({"hinted": True, "seconds": 10.0}, Summary(60, 3, 2, 1)),
        ({"solved": False, "seconds": 10.0}, Summary(60, 2, 2, 2)),
        ({"solved": False, "peeks": 1}, Summary(60, 2, 2, 1)),
        ({"solved": False, "solution_shown": True}, Summary(60, 2, 2, 1)),
        ({"level": "hard", "peeks": 1}, Summary(60, 2, 2, 2)),
    ],
)
def test_the_four_records_follow_the_rules(home, middle, expected):
    filled(home, attempt(), attempt(**middle), attempt())
    assert Records(home).summary(NORMAL) == expected


def test_a_replay_counts_as_solved_and_changes_no_other_figure(home):
    records = filled(home, attempt(target=-1))
    assert not records.add(Played(attempt(target=-1, seconds=5.0))).is_best
    assert records.summary(NORMAL) == Summary(60, 2, 1, 1)
    assert records.add(Played(attempt(seconds=59.0))).is_best


def test_recent_solves_are_set_against_the_earlier_ones(home):
    earlier = [attempt(seconds=100.0 + n, steps=5) for n in range(5)]
    stats = filled(home, *earlier, *(attempt(seconds=30.0) for _ in range(10))).level_stats(NORMAL)
    assert stats.recent == (10, 30, 1)
    assert stats.earlier == (5, 102, 0)


def test_the_history_exports_as_csv(home):
    filled(home, attempt(), attempt(solved=False))
    Records(home).write_csv(file := io.StringIO())
    rows = list(csv.DictReader(file.getvalue().splitlines()))
    assert [(row["solved"], row["tiles"]) for row in rows] == [
        ("True", "1 2 3 4 5 6"),
        ("False", "1 2 3 4 5 6"),
    ]


def test_reading_creates_nothing(home):
    assert Records(home).summary(NORMAL) == Summary()
    assert not list(home.iterdir())


def test_every_step_tried_is_kept_across_a_resume(home):
    first = Window(home).begin(1)
    first.step()
    (step,) = first.rounds.current.progress().moves
    first.rounds.current.undo()
    first.rounds.save()
    second = Window(home).resume()
    second.solve()

    (played,) = Window(home).records.recent(5, "reckon")
    assert played.dealt == (5, 4, 8, 7, 9, 20)
    assert played.moves == second.rounds.previous.progress().moves
    assert played.tried == (step, None, *played.moves)
    assert second.records.recent(5, "countdown") == []


def test_recording_a_round_again_changes_nothing(home):
    first = attempt()
    filled(home, first, first._replace(seconds=1.0), first._replace(solved=False))
    assert Records(home).history() == [first]


def take_help(window, kind):
    setattr(window.rounds.current, kind, True if kind != "peeks" else 1)
    window.rounds.save()


HELPS = pytest.mark.parametrize("kind", ["peeks", "hinted", "solution_shown"])


@HELPS
def test_help_then_giving_up_and_replaying_sets_no_best_time(home, kind):
    window = Window(home).begin(1)
    take_help(window, kind)
    assert not window.begin(1).solve()
    assert window.records.summary(NORMAL) == Summary(None, 1, 0, 0)


@HELPS
@pytest.mark.parametrize("how", [Window.resume, lambda window: window.begin(1)])
def test_help_in_another_window_sets_no_best_time(home, kind, how):
    one = Window(home).begin(1)
    two = how(Window(home))
    take_help(one, kind)
    assert not two.solve()
    assert two.records.summary(NORMAL).best_seconds is None


def test_a_peek_in_each_of_two_windows_is_two_peeks(home):
    one, two = Window(home).begin(1), Window(home).resume()
    take_help(one, "peeks")
    take_help(two, "peeks")
    assert not two.solve()
    assert [row.peeks for row in Records(home).history()] == [2]


def test_ones_own_peek_costs_no_best_time_even_after_a_resume(home):
    take_help(Window(home).begin(1), "peeks")
    assert Window(home).resume().solve()
