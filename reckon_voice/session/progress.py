"""Records and progress."""

from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.message import FaultError, Message, message
from reckon_voice.protocol.actions import Action
from reckon_voice.session.context import Context
from reckon_voice.session.habit import habit_of
from reckon_voice.session.overlays import Page
from reckon_voice.store.level_stats import Form, LevelStats
from reckon_voice.store.records import RecordStore

Charts = tuple[tuple[int, tuple[float, ...]], ...]


def records_report(records: RecordStore) -> tuple[list[Message], Charts]:
    """The lines to show, and the recent times to plot beneath some of them. Raises FaultError."""
    lines: list[Message] = []
    charts = []
    for level, stats in records.all_stats(LEVELS).items():
        if stats.summary.solved:
            lines += [_four_records(level, stats), *_trend(stats)]
        if len(stats.times) > 1:
            charts.append((len(lines) - 1, stats.times))
    return lines or [Message("records.none")], tuple(charts)


def records_page(context: Context) -> Page:
    try:
        lines, charts = records_report(context.records)
    except FaultError as error:
        context.troubles.withdraw(error.message)
        return Page(context, Action.RECORDS.label, [error.message])
    lines += habit_of(context).lines
    return Page(context, Action.RECORDS.label, lines, [Action.EXPORT], charts=charts)


def _four_records(level: Level, stats: LevelStats) -> Message:
    best, solved, in_fewest, longest_run = stats.summary
    return message(
        "records.level-with-peeks" if level.peeks else "records.level",
        level=level.label,
        best=Message("records.no-best") if best is None else message("records.best", seconds=best),
        solved=solved,
        in_fewest=in_fewest,
        run=longest_run,
    )


def _trend(stats: LevelStats) -> list[Message]:
    recent, earlier = stats.recent, stats.earlier
    if recent is None or recent.solves < 2:
        return []
    now = {"solves": recent.solves, "form": _form(recent)}
    if earlier is None:
        return [message("records.recent", **now)]
    return [message("records.trend", **now, before=_form(earlier), earlier=earlier.solves)]


def _form(form: Form) -> Message:
    return message("records.form", seconds=form.median_seconds, share=form.share_in_fewest)
