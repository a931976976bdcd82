"""The statistical tests of the rules at full length. The suite runs the first few seeds of each."""

from reckon_voice import LEVELS
from tests.game import test_dealer, test_nearest, test_opponents

SEEDS = 1000


def main() -> None:
    for level in LEVELS:
        test_dealer.test_deals_meet_the_levels_rules(level, SEEDS)
    print(f"{SEEDS:,} deals of each level meet its rules.")
    test_nearest.test_it_agrees_with_a_plain_search_on_television_rounds(SEEDS)
    print(f"The nearest answer agrees with a plain search on {SEEDS:,} rounds.")
    check = test_opponents.test_each_is_exact_as_often_as_it_should_be_and_can_show_its_working
    for opponent in test_opponents.SHARES:
        check(opponent, SEEDS)
    print(f"Each opponent is exact about as often as it should be in {SEEDS:,} rounds.")


if __name__ == "__main__":
    main()
