import json
from datetime import date

import pytest

from tests.support.model import model_path
from tests.support.soundcard import SoundCard
from tests.support.talker import say_to_file
from tests.support.terminal import run

TILES = ("--tiles", "25,50,75,100,3,6")


def objects(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_solve(home):
    (found,) = objects(run(home, "solve", *TILES, "--target", 952, "--json"))
    assert found | {"steps": len(found["steps"])} == {
        "fewest": 5,
        "ways": 4,
        "hint": "100 + 3 = 103",
        "steps": 5,
        "nearest": 952,
        "away": 0,
        "nearest_steps": found["steps"],
    }
    assert objects(run(home, "solve", "--tiles", "1,1", "--target", 9, "--json")) == [
        {"fewest": None, "ways": 0, "hint": None, "steps": []}
        | {"nearest": 2, "away": 7, "nearest_steps": ["1 + 1 = 2"]}
    ]
    assert run(home, "solve", "--tiles", "1,1", "--target", 9).stdout.splitlines() == [
        "Those tiles cannot make 9. The nearest is 2, 7 away.",
        "1 + 1 = 2",
    ]


def test_explain(home):
    flags = ("explain", "--tiles", "25,10,4,8,5,6", "--target", 490)
    plan = "Aim for 500: 25 times 5 times 4. Then take 10."
    (found,) = objects(run(home, *flags, "--json"))
    assert 0.9 < found.pop("chance") < 1
    steps = ["25 * 5 = 125", "125 * 4 = 500", "500 - 10 = 490"]
    assert found == {"steps": steps, "method": "near", "plan": plan, "nearest": 490, "away": 0}
    assert run(home, *flags).stdout.splitlines()[0] == f"Get near and adjust. {plan}"
    assert run(home, "explain", "--tiles", "100,4,20", "--target", 421).stdout.splitlines() == [
        "Those tiles cannot make 421. The nearest is 420, 1 away.",
        "Get near and adjust. Aim for 400: 100 times 4. Then add 20.",
    ]


def test_play_follows_the_series_that_deal_prints(home):
    flags = ("--game", "countdown", "--large", 2, "--seed", 7)
    dealt = objects(run(home, "deal", *flags, "--count", 2, "--json"))
    played = run(home, *flags, typed="next\n").stdout.splitlines()
    for puzzle, line in zip(dealt, played[:2], strict=True):
        assert set(puzzle) == {"tiles", "target", "fewest"}
        assert f"Make {puzzle['target']}" in line
        assert f"{puzzle['tiles'][5]}." in line


def test_the_daily_puzzle_is_seeded_by_the_local_date(home):
    days = [date.today()]
    (daily,) = objects(run(home, "deal", "--daily", "--json"))
    opening = run(home, "--daily").stdout
    days.append(date.today())
    seeded = [
        objects(run(home, "deal", "--seed", f"{day:%Y%m%d}", "--json"))[0] for day in set(days)
    ]
    assert daily in seeded
    assert any(f"Make {puzzle['target']}" in opening for puzzle in seeded)


def test_records_has_four_figures_for_each_level(home):
    (games,) = objects(run(home, "records", "--json"))
    blank = {"best_seconds": None, "solved": 0, "in_fewest": 0, "longest_run": 0}
    assert games == {
        "reckon": dict.fromkeys(["easy", "normal", "hard"], blank),
        "countdown": dict.fromkeys(["easy", "normal", "tricky", "hard"], blank),
    }


@pytest.mark.parametrize(
    "arguments",
    [
        "--bogus",
        "dance",
        "solve --tiles 1,2",
        "solve --tiles 1.5,2 --target 3",
        "solve --tiles 0,2 --target 3",
        "solve --tiles 1000,2 --target 3",
        "solve --tiles 5 --target 3",
        "solve --tiles 1,2,3,4,5,6,7 --target 3",
        "solve --tiles 1,2 --target 100000",
        "play --tiles 1,2 --target 0",
        "play --tiles 1,2 --target 2",
        "play --tiles 1,2",
        "play --seed 1 --daily",
        "deal --game reckon --level tricky",
        "deal --large 5",
        "model install --from nowhere",
    ],
)
def test_bad_arguments_get_one_line_and_lose_nothing(home, arguments):
    (home / "round.json").write_text("kept")
    done = run(home, *arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [("round.json", "kept")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pipe_is_read_as_people_save_files(home, encoding):
    typed = f"{'x' * 99_999}\r\n25 × 4\r\n+3".encode(encoding)
    done = run(home, "--tiles", "25,4,3", "--target", 103, typed=typed)
    assert done.returncode == 0
    assert b"Too long" in done.stdout
    assert b"Solved!" in done.stdout
    assert b"\x1b" not in done.stdout


def test_a_model_is_installed_from_a_folder_and_then_hears(home, tmp_path):
    assert run(home, "model", "install", "--from", model_path()).stdout.endswith("is installed.\n")
    phrases = {
        "twenty five plus three": "25 + 3",
        "alpha times six": "a * 6",
        "lovely weather": None,
    }
    files = [str(say_to_file(phrase, tmp_path / f"{phrase}.wav")) for phrase in phrases]
    heard = objects(run(home, "hear", *TILES, "--json", *files))
    assert [(each["file"], each["command"]) for each in heard] == list(
        zip(files, phrases.values(), strict=True)
    )
    assert heard[0]["heard"] == "twenty five plus three"
    assert 1 < heard[0]["decided_at"] < 4

    done = run(home, "hear", *TILES, home / "sound.log")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


def test_doctor_speaks_and_prints_its_findings(home):
    (home / "settings.toml").write_text("rate = 450")
    with SoundCard() as card, card.record() as speakers:
        env = {**card.env, "RECKON_VOICE_MODEL": str(model_path())}
        done = run(home, "doctor", "--speech", "builtin", env=env)
        assert len(speakers.audible_at) > 200
    assert done.returncode == 0
    for finding in ("Speech engine: OK", "Speakers: OK", "Speech model: OK", "Data folder: OK"):
        assert finding in done.stdout
    assert "Microphone: optional. The microphone is silent." in done.stdout


def test_doctor_fails_with_remedies_when_something_needed_is_broken(home):
    (home / "settings.toml").write_text("listen = true\noutput_device = 'nothing of the kind'")
    done = run(home, "doctor", env={"RECKON_VOICE_MODEL": str(home)})
    assert done.returncode == 1
    assert "Speakers: problem." in done.stdout
    assert "Set it to an unzipped Vosk model's folder" in done.stdout
