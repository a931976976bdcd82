"""What is said in a match, heard once each by the real recogniser in a quiet room.

python -m benchmarks.voice.matches
"""

import random
import tempfile
from collections import Counter
from pathlib import Path

from reckon_voice import solve
from reckon_voice.game.dealer import deal_television
from reckon_voice.game.match import Terms
from reckon_voice.language.wording.events import word
from reckon_voice.language.wording.style import Style
from reckon_voice.protocol.events import CardsRead
from reckon_voice.session.television.match_start import start_match
from tests.recognition.hearing import answer, commands_in
from tests.support.english import ENGLISH, parse, spoken_forms
from tests.support.players import SPOKEN_SIGNS
from tests.support.table import Table
from tests.support.talker import VOICES
from tests.walker.talk import seconds_to_say

EACH = 10  # of each kind, in each voice


def cases(home, chance):
    """Each is its kind, the screen, what is said, and the same as it would be typed."""

    def view_after(*lines, **terms):
        table = Table(home, listen=True, longer_clock="off")
        if terms:
            table.session.news(start_match(table.context, Terms(**terms), may_ask=False))
        table.type("repeat", *lines)
        return table.session.view()

    def words(*numbers):
        return " ".join(spoken_forms(int(number))[0] for number in numbers)

    for _ in range(EACH):
        digits, seed = "".join(chance.choices("123456789", k=9)), chance.randrange(10**6)
        in_threes = ", ".join(words(*digits[at : at + 3]) for at in (0, 3, 6))
        yield "three digits", view_after("code"), words(*digits[:3]), words(*digits[:3])
        yield "a code in one breath", view_after(), f"code {in_threes}", f"code {words(*digits)}"
        large = chance.randint(1, 4)
        call = f"{words(large)} large {words(6 - large)} small"
        yield "a call", view_after(seed=seed, large=None), call, call
        yield "cards", view_after(seed=seed), "cards", "cards"
        tiles, target = deal_television(seed)
        near, bell = words(target + chance.randint(-9, 9)), view_after("declare", seed=seed)
        yield "a number to declare", bell, near, near
        step = solve(tiles, target).nearest_steps[0]
        said = f"{words(step.larger)} {SPOKEN_SIGNS[step.op.value]} {words(step.smaller)}"
        yield "a step in its place", bell, said, said


def main():
    deals = [deal_television(seed, large) for large in range(5) for seed in range(200)]
    worded = [word(CardsRead(*deal), Style(ENGLISH)) for deal in deals]
    for name, rates in (("as said", [w.rate for w in worded]), ("unhurried", [None] * len(deals))):
        times = sorted(seconds_to_say([w.speech], r) for w, r in zip(worded, rates, strict=True))
        print(
            f"Cards {name}: median {times[len(times) // 2]:.1f} s, longest {times[-1]:.2f}, "
            f"{sum(t >= 4 for t in times)} of {len(times)} at 4 s or more."
        )
    asked, right, wrong, chance = Counter(), Counter(), Counter(), random.Random(20)
    for voice in VOICES:
        with tempfile.TemporaryDirectory() as home:
            Path(home, "settings.toml").touch()
            for kind, view, said, typed in cases(Path(home), chance):
                heard = commands_in(answer(said, 0.8, view=view, voice=voice))
                is_right = heard == [parse(typed, view)]
                asked[kind] += 1
                right[kind] += is_right
                wrong[kind] += bool(heard) and not is_right
    for kind in asked:
        print(f"{kind}: {right[kind]} of {asked[kind]} right, {wrong[kind]} wrong or asked about.")


if __name__ == "__main__":
    main()
