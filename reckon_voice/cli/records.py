"""The `records` command."""

import json
import sys
from argparse import Namespace

from reckon_voice.cli.players import chosen_player
from reckon_voice.game.levels import LEVELS
from reckon_voice.language import Language
from reckon_voice.message import FaultError
from reckon_voice.session.records_page import match_lines, records_report
from reckon_voice.session.state.match_manager import MatchManager
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.players import Player, Players
from reckon_voice.store.records import RecordStore


def records_command(args: Namespace, language: Language) -> int:
    player = chosen_player(args.player, language)
    records, faults = RecordStore(player.data, Troubles()), []
    try:
        _print(language, player, records, args)
    except FaultError as error:
        faults.append(error.message)
    for fault in dict.fromkeys([*records.troubles.take(), *faults]):
        print(language.text(fault), file=sys.stderr)
    return 1 if faults else 0


def _print(language: Language, player: Player, records: RecordStore, args: Namespace) -> None:
    if args.csv:
        records.write_csv(sys.stdout)
        return
    stats = records.all_stats(LEVELS)
    if args.json:
        games: dict[str, dict[str, object]] = {level.game: {} for level in LEVELS}
        for level in LEVELS:
            games[level.game][level.name] = stats[level].summary._asdict()
        print(json.dumps(games))
    else:
        players, report = Players(Folders.find(), records.troubles), records_report(records)
        matches = match_lines(MatchManager(player, players, records).history(), players)
        puzzles = report.lines if report.table or not matches else []
        print(*map(language.text, [*puzzles, *matches]), sep="\n")
