"""Faults that the walker meets and that are still to be mended.

Each excuses only the complaints that its pattern matches. Its route must go on showing it, so
whoever mends one deletes its entry.
"""

import re
from typing import NamedTuple


class KnownFault(NamedTuple):
    description: str
    pattern: str  # of a complaint, which is "rule, by way on screen: details"
    way: str
    route: str  # or for twins, a script

    def matches(self, complaint):
        return re.match(self.pattern, complaint, re.DOTALL)


NEW_PLAYER = "players.title players.add players.no-name first_run.keys"

KNOWN_FAULTS = [
    KnownFault(
        "Help in the menus of Practice gives Reckon's rules.",
        r"help_fits_the_screen, by \w+ on practice\S*: it gives Reckon's rules",
        "typing",
        "practice.title",
    ),
    KnownFault(
        "Help in the television menus, and between a match's rounds, gives Reckon's rules.",
        r"help_fits_the_screen, by \w+ on (television|match\.\w+|handover|round-result): it gives",
        "typing",
        "match.television",
    ),
    KnownFault(
        "A new player's way of playing turns the microphone off unwarned.",
        r"the_player_keeps_their_means, by voice on \S+: .* on first-run",
        "voice",
        NEW_PLAYER,
    ),
    KnownFault(
        "Changing to a player who does not scan stops the scanning unwarned.",
        r"the_player_keeps_their_means, by switch on \S+: .* on (first-run|players)",
        "switch",
        NEW_PLAYER,
    ),
    KnownFault(
        "Page Up and Page Down make no sound, even where there is nothing to scroll.",
        r"every_input_gets_an_answer, by (arrows|reader) on \S+: none is \w+ to '\\x1b\[[56]~'",
        "arrows",
        "<page-down>",
    ),
    KnownFault(
        "Waking, or declining the download, goes on to read the whole board, and takes too long.",
        r"replies_are_brief, by \w+ on play: [\d.]+ s: (Awake|Voice control is off)",
        "typing",
        "levels.reckon-normal microphone no",
    ),
    KnownFault(
        "A result so long that it wraps scrolls a full line view, and leaves a blank row behind.",
        r"twins_look_alike, by typing on play: .* scrollback differs: \n(.+>)\n+\1\n*$",
        "typing",
        "e-a c+d b*e help b*c b*f",
    ),
    KnownFault(
        "Of the spare keys that can be bound, only Function 2 has a name that can be said.",
        r"every_item_has_a_name, by voice on key-capture: Function 3, .* Function 9$",
        "voice",
        "settings settings.group-keys keys.title keys.steps first keys.add",
    ),
    KnownFault(
        "The prompt for naming a key is only the end of its question, or choose one.",
        r"the_prompt_says_something, by typing on key-capture: or choose one",
        "typing",
        "settings settings.group-keys keys.title keys.steps first keys.add",
    ),
    KnownFault(
        "The prompt after Help's Questions is only the end of its last line, on this screen.",
        r"the_prompt_says_something, by typing on help.questions: on this screen",
        "typing",
        "help help.questions",
    ),
]
