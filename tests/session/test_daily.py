from datetime import timedelta

from reckon_voice import Records, deal, find_level
from reckon_voice.game.dealer import daily_seed
from tests.support.stored import Window
from tests.support.table import TODAY, Table

HARD = find_level("reckon", "hard")
DAILY = deal(HARD, daily_seed(TODAY))


def solve_daily(home, days_ago, late=0):
    day = TODAY - timedelta(days_ago)
    Window(home, day + timedelta(late)).begin(daily_seed(day)).solve()


def opened(home):
    (home / "settings.toml").touch()
    return Table(home)


def test_the_daily_is_named_and_choosing_it_again_resumes_it(home):
    table = Table(home, DAILY)
    assert "Daily puzzle, Reckon Hard" in table.opening
    table.type("ready", "a+b", "quit")

    launched, chosen = Table(home, DAILY), opened(home)
    chosen.type("daily", "hard")
    assert launched.values == chosen.values == ["?", None, "?", "?", "?", "?"]
    assert "Resumed" in launched.opening
    assert Records(home).history() == []


def test_a_solved_daily_is_marked_and_adds_to_the_streak(home):
    for days_ago in (4, 2, 1):
        solve_daily(home, days_ago)
    table = opened(home)
    assert "streak: 2 days" in table.type("daily")
    table.type("easy")
    assert "streak: 3 days" in table.solve()
    assert "Daily puzzle: done" in table.type("level", "list")
    listed = table.type("daily", "list")
    assert "Reckon Easy: done" in listed and listed.count("done") == 1


def test_a_missed_day_ends_the_streak_and_cannot_be_made_up(home):
    solve_daily(home, 2)
    solve_daily(home, 1, late=1)
    assert "streak" not in opened(home).type("daily")


def test_a_daily_finished_after_midnight_counts_for_its_own_day(home):
    yesterday = TODAY - timedelta(1)
    Window(home, yesterday).begin(daily_seed(yesterday))
    Window(home, TODAY).resume().solve()
    assert "streak: 1 day." in opened(home).type("daily")
