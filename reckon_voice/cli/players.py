"""The `--player` option."""

from reckon_voice.cli.usage import as_usage_error
from reckon_voice.language import Language
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.players import Player, Players


def chosen_player(name: str | None, language: Language) -> Player:
    """With no option it is the first player. A new name makes a new one."""
    players = Players(Folders.find(), Troubles())
    if name is None:
        return players.get()
    for player in players.all():  # someone with no name goes by "Player 2"
        if language.text(player.label).casefold() == name.strip().casefold():
            return player
    with as_usage_error():
        return players.named(name)
