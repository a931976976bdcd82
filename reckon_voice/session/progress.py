"""Records and progress in words."""

from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.language.phrases import duration, sentence
from reckon_voice.protocol.actions import Action
from reckon_voice.session.overlays import Page
from reckon_voice.session.screen import Context
from reckon_voice.store.level_stats import Form, LevelStats
from reckon_voice.store.records import RecordStore

Charts = tuple[tuple[int, tuple[float, ...]], ...]


def records_report(records: RecordStore) -> tuple[list[str], Charts]:
    """The lines to show, and the recent times to plot beneath some of them."""
    lines: list[str] = []
    charts = []
    for level in LEVELS:
        stats = records.level_stats(level)
        if stats.summary.solved:
            lines += [_four_records(level, stats), *_trend(stats)]
        if len(stats.times) > 1:
            charts.append((len(lines) - 1, stats.times))
    return lines or ["No puzzles solved yet."], tuple(charts)


def records_page(context: Context) -> Page:
    lines, charts = records_report(context.records)
    return Page(context, "Records", lines, [Action.EXPORT], charts)


def _four_records(level: Level, stats: LevelStats) -> str:
    best, solved, in_fewest, longest_run = stats.summary
    time = "no best time" if best is None else f"best time {duration(best)}"
    return (
        f"{level.title}: {time}, {solved} solved, {in_fewest} in fewest steps, "
        f"longest run with no peek {longest_run}."
    )


def _trend(stats: LevelStats) -> list[str]:
    recent, earlier = stats.recent, stats.earlier
    if recent is None or recent.solves < 2:
        return []
    text = f"last {recent.solves} solves: {_form(recent)}"
    if earlier:
        text += f", against {_form(earlier)} in the {earlier.solves} before"
    return [sentence(text)]


def _form(form: Form) -> str:
    return f"median {duration(form.median_seconds)} and {form.share_in_fewest:.0%} in fewest steps"
