"""The `hear` and `model install` commands."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from reckon_voice.app.process import stray_output_logged
from reckon_voice.cli.announcer import announcing, stored_preferences
from reckon_voice.cli.arguments import UsageError
from reckon_voice.cli.players import chosen_player
from reckon_voice.language.catalogue import text, words
from reckon_voice.language.parser import typed_form
from reckon_voice.message import FaultError, message
from reckon_voice.recognition.model.loading import find_model, load_model
from reckon_voice.store.files import Folders, Troubles
from reckon_voice.store.taught_takes import TaughtTakes


def hear_command(args: Namespace) -> int:
    from reckon_voice.recognition.from_file import hear_file
    from reckon_voice.recognition.taught.taught_voice import TaughtVoice

    folders = Folders.find()
    try:
        if (path := find_model(folders.data)) is None:
            raise FaultError(message("model.missing"))
        with stray_output_logged(folders.logs):
            model = load_model(path)
    except FaultError as error:
        print(text(error.message), file=sys.stderr)
        return 1
    troubles = Troubles()
    takes = TaughtTakes(chosen_player(args).data, troubles).phrases
    taught = TaughtVoice(takes) if takes else None
    for fault in troubles.take():
        print(text(fault), file=sys.stderr)
    status = 0
    for name in args.files:
        try:
            with stray_output_logged(folders.logs):
                heard = hear_file(model, Path(name), args.tiles, taught)
        except FaultError as error:
            print("reckon-voice:", text(error.message), file=sys.stderr)
            status = 2
            continue
        command = heard.command and typed_form(heard.command)
        if args.json:
            fields = {"heard": heard.text, "command": command, "decided_at": round(heard.at, 2)}
            print(json.dumps({"file": name, **fields}), flush=True)
        else:
            line = "model.heard" if command else "model.heard_nothing"
            print(words(line, file=name, heard=heard.text, command=command), flush=True)
    return status


def install_command(args: Namespace) -> int:
    from reckon_voice.recognition.model.install import download, install_from

    if args.source and not args.source.exists():
        raise UsageError(message("model.no_source", path=args.source))
    folders = Folders.find()
    with announcing(folders, stored_preferences(folders, Troubles(), args.speech)) as announcer:
        try:
            if args.source:
                install_from(args.source, folders.data, lambda step: announcer.say(text(step)))
            else:
                download(folders.data, lambda step: announcer.say(text(step)))
        except FaultError as error:
            announcer.say(text(error.message))
            return 1
    return 0
