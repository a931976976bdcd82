"""The `records` command."""

import json
import sys
from argparse import Namespace

from reckon_voice.game.levels import LEVELS
from reckon_voice.language.catalogue import text
from reckon_voice.session.progress import records_report
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.records import RecordStore


def records_command(args: Namespace) -> int:
    records = RecordStore(Folders.find().data, Troubles())
    if args.csv:
        records.write_csv(sys.stdout)
    elif args.json:
        games: dict[str, dict[str, object]] = {level.game: {} for level in LEVELS}
        for level in LEVELS:
            games[level.game][level.name] = records.summary(level)._asdict()
        print(json.dumps(games))
    else:
        print(*records_report(records)[0], sep="\n")
    for trouble in records.troubles.take():
        print(text(trouble), file=sys.stderr)
    return 0
