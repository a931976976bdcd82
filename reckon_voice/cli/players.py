"""The `--player` option."""

from argparse import Namespace

from reckon_voice.cli.arguments import UsageError
from reckon_voice.language.catalogue import text
from reckon_voice.message import FaultError
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.players import Player, Players


def chosen_player(args: Namespace) -> Player:
    """With no option it is the first player. A new name makes a new one."""
    players = Players(Folders.find(), Troubles())
    if args.player is None:
        return players.get()
    for player in players.all():  # someone with no name goes by "Player 2"
        if text(player.label).casefold() == args.player.strip().casefold():
            return player
    try:
        return players.named(args.player)
    except FaultError as error:
        raise UsageError(error.message) from error
