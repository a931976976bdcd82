"""A five-round match against the computer, in a real terminal, by each way of using keys."""

import numpy as np
import pytest

from reckon_voice import solve
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.players import Players
from reckon_voice.store.saved_match import MatchFile
from tests.support.players import ArrowPlayer, SwitchPlayer, Typist
from tests.support.soundcard import AUDIBLE
from tests.support.terminal import Terminal

OWN = ("--tiles", "100,4,20", "--target", 421)
SEED = 572  # short workings, and one round with no exact answer


def saved_match(home):
    return MatchFile(home, Troubles(), carry_over=print).load().match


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
    [
        (ArrowPlayer, ""),
        (Typist, 'view = "line"'),
        (SwitchPlayer, f"scanning = true\n{SwitchPlayer.SETTINGS}"),
    ],
    ids=["arrows", "typing", "switch"],
)
def test_a_five_round_match_is_played_to_its_end(home, kind, settings):
    (home / "settings.toml").write_text(f'speech = "off"\n{settings}', encoding="utf-8")
    flags = ["--television", "--rounds", 5, "--against", "beginner", "--seed", SEED]
    flags += [] if kind is SwitchPlayer else ["--clock", 3600]
    with Terminal(home, *flags) as terminal:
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
        terminal.send("quit\r") if kind is Typist else player.choose("Quit", "Goodbye")
        assert terminal.wait_for_exit() == 0
    assert saved_match(home).is_over


def test_the_real_clock_runs_out_and_a_killed_match_goes_on(home):
    with Terminal(home, *OWN, "--clock", 1, "--view", "line") as terminal:
        terminal.see("Time is up")
        terminal.type("420", "Make 420")
        terminal.type("100*4", "400, from")
        terminal.child.kill(9)
    with Terminal(home, "--resume", "--view", "line") as terminal:
        terminal.see("Make 420")
        terminal.type("400+20", "7 points")


def test_a_typist_faces_a_player_at_the_board(home):
    (home / "settings.toml").write_text('view = "line"', encoding="utf-8")
    guest = Players(Folders.at(home), Troubles()).add("Bo")
    (guest.config / "settings.toml").write_text('speech = "off"', encoding="utf-8")
    with Terminal(home, *OWN, "--clock", "off", "--against", "Bo") as terminal:
        terminal.see("Make 421")
        terminal.send("declare 421\r")
        terminal.see("Player 1 declares 421")
        bo = ArrowPlayer(terminal, home)
        bo.choose("Ready", "[Declare]")
        bo.choose("Declare", "Your number?")
        bo.choose("420", "Player 1, show your working")
        terminal.until(lambda: terminal.cursor_line.endswith(">"), "the line view")
        terminal.send("concede\r")
        terminal.see("[Concede]")
        work_out(bo, (100, 4, 20), solve((100, 4, 20), 420).steps, "7 points to Bo")


def test_the_clock_is_heard_to_tick(home, card):
    (home / "settings.toml").write_text('speech = "off"\nsounds = "on"', encoding="utf-8")
    with card.record() as speakers, Terminal(home, *OWN, "--clock", 3600, env=card.env) as game:

        def sounds_heard():
            heard = np.flatnonzero(np.abs(speakers.samples()) > AUDIBLE)
            return np.count_nonzero(np.diff(heard) > speakers.rate / 2)

        game.until(lambda: sounds_heard() >= 3, "ticks, with no key pressed")
