import pytest

from tests.support.terminal import run

OWN = ("--tiles", "100,4,20", "--target", 421)
WORKING = "declare 420\n100*4\n400+20\n"


@pytest.mark.parametrize(
    "flags", [(), ("--television",), ("--clock", "OFF", "--against", "Regular")]
)
def test_an_unreachable_target_is_played_for_points(home, flags):
    done = run(home, "play", *OWN, *flags, typed=WORKING)
    assert (done.returncode, done.stderr) == (0, "")
    assert "7 points" in done.stdout


def test_a_seed_gives_the_same_match_and_resume_goes_on_with_it(home):
    flags = ("--television", "--rounds", 10, "--large", 4, "--seed", 1)
    played = run(home, *flags, typed="concede\nnext\n").stdout
    second = next(line for line in played.splitlines() if line.startswith("Round 2 of 10"))
    assert all(f" {card}," in second for card in (25, 50, 75, 100))
    assert second in run(home, "--resume").stdout
    again = run(home, *flags, typed="concede\nnext\n").stdout
    assert again == f"Gave up the saved match, in round 2.\n{played}"


def test_a_name_is_another_player(home):
    flags = ("--player", "Ann", "--against", "{Bo}", *OWN)
    assert "{Bo} to play" in run(home, *flags, typed="declare 420\n").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--clock", "soon"), "give off, or"),
        (("--rounds", 3), "1, 5, 10"),
        (("--level", "hard"), "--level cannot go"),
        (("--tiles", "4,5", "--target", 5), "already"),
        (("--player", "Ann", "--against", "ann"), "someone other"),
    ],
)
def test_bad_options_get_one_line(home, flags, cause):
    done = run(home, "--television", *flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
