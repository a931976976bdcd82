"""A five-round match against the computer, in a real terminal, by each way of using keys."""

import pytest

from reckon_voice import solve
from reckon_voice.store.files import Troubles
from reckon_voice.store.saved_match import MatchFile
from tests.support.players import ArrowPlayer, SwitchPlayer, Typist
from tests.support.terminal import Terminal

SEED = 572  # short workings, and one round with no exact answer


def saved_match(home):
    return MatchFile(home, Troubles()).load()


def work_out(player, tiles, steps, last_reply):
    """Make the steps by slot. A result goes to the larger tile's slot."""
    slots = list(tiles)
    for number, step in enumerate(steps, 1):
        first = slots.index(step.larger)
        slots[first] = None
        second = slots.index(step.smaller)
        slots[first], slots[second] = step.result, None
        reply = last_reply if number == len(steps) else f"{step.result}, from"
        player.step("abcdef"[first], step.op.value, "abcdef"[second], reply)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [(ArrowPlayer, ""), (Typist, 'view = "line"'), (SwitchPlayer, "scanning = true")],
    ids=["arrows", "typing", "switch"],
)
def test_a_five_round_match_is_played_to_its_end(home, kind, settings):
    (home / "settings.toml").write_text(f'speech = "off"\n{settings}', encoding="utf-8")
    flags = ["--television", "--rounds", 5, "--against", "beginner", "--seed", SEED]
    flags += [] if kind is SwitchPlayer else ["--clock", 3600]
    with Terminal(home, *flags, command=kind.COMMAND) as terminal:
        player = kind(terminal, home)
        terminal.see("Round 1 of 5")
        for number in range(1, 6):
            tiles, target = saved_match(home).deal
            best = solve(tiles, target)
            if number == 2:  # declares first, and cannot make it
                player.action("Declare", "Your number?")
                player.choose(str(target), "Show your working")
                player.action("Concede", "0 points")
            elif best.away:  # declares first, and then shows the working
                player.action("Declare", "Your number?")
                player.choose(str(best.nearest), "Show your working")
                work_out(player, tiles, best.nearest_steps, "7 points")
            else:
                work_out(player, tiles, best.steps, "10 points")
            if number < 5:
                player.choose("Next round", f"Round {number + 1} of 5")
        terminal.see("You win!")
        terminal.see("You 37, Beginner")
        terminal.send("quit\r") if kind is Typist else player.choose("Quit", "")
        assert terminal.wait_for_exit() == 0
    assert saved_match(home).is_over


def test_the_real_clock_runs_out_and_a_killed_match_goes_on(home):
    own = ("--tiles", "100,4,20", "--target", 421)
    with Terminal(home, *own, "--clock", 1, "--view", "line") as terminal:
        terminal.see("Time is up")
        terminal.type("420", "Make 420")
        terminal.type("100*4", "400, from")
        terminal.child.kill(9)
    with Terminal(home, "--resume", "--view", "line") as terminal:
        terminal.see("Make 420")
        terminal.type("400+20", "7 points")
