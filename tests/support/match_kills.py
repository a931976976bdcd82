"""Two games play matches in one folder as fast as they can, and are killed at random."""

import os
import random
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing
from typing import NamedTuple

import filelock  # noqa: F401  (loaded before forking, so that no kill is spent on an import)

import reckon_voice.language.parsing.typed_line
import reckon_voice.session.television.flow  # noqa: F401
from reckon_voice import solve
from reckon_voice.game.match import Terms
from reckon_voice.session.television.match_start import resume_match, start_match
from tests.support.table import Table


class Findings(NamedTuple):
    matches: int
    kills: int
    told: int
    lost: int
    doubled: int
    damaged: int


def play_under_kills(home, matches, longest_life=0.6):
    (home / "settings.toml").touch()
    guest = Table(home).context.players.add("Bo")
    Table(home).type("help")
    chance, log, kills = random.Random(1), home / "told.txt", 0
    games = [_launch(home, log, chance.random(), guest.number) for _ in range(2)]
    try:
        while _finished(home) < matches:
            time.sleep(chance.uniform(0, longest_life))
            _kill(games.pop(chance.randrange(2)))
            games.append(_launch(home, log, chance.random(), guest.number))
            kills += 1
    finally:
        for game in games:
            _kill(game)

    context = Table(home).context
    own, bo = context.matches.history(), context.players.identity(guest.number)
    context.use_player(guest)
    sides = [own.rounds, context.matches.history().rounds]
    own_rows, their_rows = ({(r.match_id, str(r.number)): r for r in rows} for rows in sides)
    told = [line.split() for line in log.read_text().splitlines()]
    lost = set()
    for name, number, *points in told:
        row, theirs = own_rows.get((name, number)), their_rows.get((name, number))
        is_kept = row and [str(row.points), str(row.rival_points)] == points
        if not is_kept or (row.rival == bo and not (theirs and theirs.points == row.rival_points)):
            lost.add((name, number))
    finished = sum(row.number == row.rounds for row in own_rows.values())
    doubled = sum(n > 1 for rows in sides for n in Counter(r[:1] + r[4:5] for r in rows).values())
    doubled += abs(sum(sum(tally[2:]) for tally in own.rivals()) - finished)
    damaged = len(list(home.rglob("*damaged*")))
    return Findings(finished, kills, len({*map(tuple, told)}), len(lost), doubled, damaged)


def _finished(home):
    if not (path := home / "records.sqlite3").exists():
        return 0
    with closing(sqlite3.connect(path, timeout=30)) as db:
        return db.execute("SELECT count(*) FROM match_rounds WHERE number = rounds").fetchone()[0]


def _kill(game):
    os.kill(game, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(game, 0)[1]), "a game stopped by itself"


def _launch(home, log, seed, guest):
    if (game := os.fork()) == 0:
        try:
            _play(Table(home), os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), seed, guest)
        except BaseException:
            import traceback

            traceback.print_exc()
        finally:
            os._exit(1)
    return game


def _play(table, log, seed, guest):
    """Both windows take up the saved match, so they often race for one round."""
    chance, context = random.Random(seed), table.context
    while True:
        view, screen = table.session.view(), table.session.navigator.screens[0]
        if view.id == "round-result":
            match = screen.contest.match
            own, theirs = match.points(match.number)
            os.write(log, f"{match.id} {match.number} {own} {theirs}\n".encode())
        if view.id == "start" or (view.id == "round-result" and match.is_over):
            rival = chance.choice([guest, None])
            terms = Terms(chance.randrange(10**6), 1, 5, computer=None if rival else "beginner")
            outcome = resume_match(context) or start_match(context, terms, rival, may_ask=False)
            table.told(table.session.news(outcome))
        elif view.board and chance.random() < 0.7:
            best = solve(view.board.face_up_values, view.board.target)
            steps = [f"{step.larger}{step.op.value}{step.smaller}" for step in best.nearest_steps]
            table.type(steps[0] if steps else "concede")
        elif view.board:
            table.type("concede")
        else:
            table.type("ready" if view.id == "handover" else "next")
