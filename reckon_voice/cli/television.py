"""The options of `play --television`."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from reckon_voice.cli.players import chosen_player
from reckon_voice.cli.usage import UsageError
from reckon_voice.game.dealer import daily_seed
from reckon_voice.game.levels import DEFAULT_LARGE, RECKON
from reckon_voice.game.match import CLOCKS, Deal, Terms
from reckon_voice.game.opponents import OPPONENTS
from reckon_voice.language import Language
from reckon_voice.message import message
from reckon_voice.session.context import Context
from reckon_voice.session.screen import Outcome
from reckon_voice.session.start import first_screen
from reckon_voice.session.television.match_start import resume_match, start_match


def wants_television(args: Namespace) -> bool:
    return args.television or any(v is not None for v in (args.clock, args.rounds, args.against))


def television_opening(
    language: Language, args: Namespace, context: Context
) -> Callable[[], Outcome]:
    if args.level or args.game == RECKON:
        option = "--level" if args.level else "--game reckon"
        raise UsageError(message("match.not-with-television", option=option))
    if (args.tiles is None) != (args.target is None):
        raise UsageError(message("cli.tiles_and_target"))
    if args.tiles and args.target in args.tiles:
        raise UsageError(message("refused.target-is-tile", target=args.target))
    if args.resume:
        return lambda: resume_match(context) or first_screen(context, None, resume=True)
    computer, guest = _opponent(language, args.against, context)
    seed = daily_seed(context.today()) if args.daily else args.seed
    terms = Terms(
        context.rounds.new_seed() if seed is None else seed,
        DEFAULT_LARGE if args.large is None else args.large,
        args.rounds or 1,
        CLOCKS[0] if args.clock is None else args.clock or None,
        computer,
        Deal(args.tiles, args.target) if args.tiles else None,
    )
    return partial(start_match, context, terms, guest, args.clock is not None, may_ask=False)


def _opponent(
    language: Language, name: str | None, context: Context
) -> tuple[str | None, int | None]:
    """A computer's name, or a player's number."""
    if name is None:
        return None, None
    if (computer := name.strip().lower()) in OPPONENTS:
        return computer, None
    guest = chosen_player(name, language)
    if guest.number == context.host.number:
        raise UsageError(message("match.against-self"))
    return None, guest.number
