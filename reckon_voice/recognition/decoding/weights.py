"""How much each clue counts towards a guess, in log-odds.

`python -m benchmarks.voice.constants` fits them, and shows what each one earns.
"""

WEIGHTS = {
    # The sound. A fit is a log-likelihood, counted down from the best.
    "fit": 0.21,
    "fit_when_brief": 0.18,  # added to that
    "clearest_fit": 0.29,  # in noise or a ringing room, among the likely phrases alone
    "favourite": 1.24,  # Vosk's own first choice
    # The kind of command, against one of a single word.
    "step": 3.69,
    "tile": 2.74,
    "expected": 2.19,  # a menu's item, an answer, or what a lost player says
    "further_word": 1.36,
    "padding": -0.56,  # each "um" or "please"
    "gist": -2.88,
    "gist_as_heard": -1.2,  # in place of that; set by hand, since the fit has few such sentences
    "short_name": -3.29,
    "absent_tile": -1.99,
    # What noise, a room or a headset does to words.
    "piece_when_hard": -1.63,  # more likely a step that has lost a tile
    "number_by_telephone": 2.16,  # it cuts off the "s" of "six" and "seven"
    "like_an_echo": -0.5,  # one word while the game talks, but for "stop"; set by hand
    # No command.
    "word_of_talk": -1.48,
    "common_talk": 1.21,
    "noise": 3.08,
    "unheard": -0.59,  # words that no hearing found
}
