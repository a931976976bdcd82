"""A drill is opened, and its first puzzle solved by following Plan, in a real terminal."""

import time

import pytest

from reckon_voice.game import coaching
from reckon_voice.game.round import Round
from reckon_voice.game.sentences import grades
from reckon_voice.store.saved_round import decode
from tests.playing.test_match import work_out
from tests.support.english import spoken_forms, text
from tests.support.players import SPOKEN_SIGNS, ArrowPlayer, Talker
from tests.support.terminal import Terminal


def saved_round(home):
    saved = decode((home / "round.json").read_bytes())
    return Round.replayed(saved.puzzle, saved.progress)


def plans_in(home):
    """What Plan should say, and the step, from each position as the player comes to it."""
    planned = coaching.plan(saved_round(home), ()).steps
    for number in range(len(planned)):
        route = coaching.plan(saved_round(home), planned)
        yield [text(grade) for grade in grades(route, bool(number))], route.steps[0]


def test_by_arrows_and_enter(home):
    (home / "settings.toml").write_text('speech = "off"')
    with Terminal(home) as terminal:
        player = ArrowPlayer(terminal, home)
        terminal.see("Choose a game")
        player.choose("More", "Practice")
        player.choose("Practice", "Drills")
        player.choose("Drills", "Factors")
        player.choose("Tweak before multiplying", "Change the large card first")
        player.choose("Start the drill", "1 of 10")
        told, _ = next(plans_in(home))
        for grade in told:
            player.action("Plan", grade)
            time.sleep(0.8)  # any sooner, Enter would count as doubled
        round_ = saved_round(home)
        work_out(player, round_.puzzle.tiles, coaching.plan(round_, ()).steps, "Solved!")
        player.choose("Next puzzle", "2 of 10")


@pytest.mark.long
def test_by_voice(home, card, with_voice):
    (home / "settings.toml").write_text("rate = 450\nlisten = true\n")
    with Terminal(home, "--seed", 1, "--game", "countdown", env=with_voice) as terminal:
        player = Talker(terminal, home, card)
        terminal.see("Make 287")
        player.choose("change level", "Give up")
        player.choose("yes", "Choose a game")
        player.choose("practice", "Drills")
        player.choose("drills", "Factors")
        player.choose("the seventy five times table", "Two 75s make 150")
        player.choose("start the drill", "1 of 10")
        for number, (told, step) in enumerate(plans_in(home), 1):
            if number == 1:
                player.choose("plan", "Hear a plan?")
                player.choose("yes", told[0])
                player.choose("plan", told[1])
                player.choose("give me a plan", told[2])
            larger, smaller = (spoken_forms(n)[0] for n in (step.larger, step.smaller))
            is_last = step.result == saved_round(home).puzzle.target
            reply = "Solved!" if is_last else f"{step.result}, from"
            player.choose(f"{larger} {SPOKEN_SIGNS[step.op.value]} {smaller}", reply)
        player.choose("next puzzle", "2 of 10")
