"""Records and progress in words, and the export of the history."""

import io

from reckon_voice.game.levels import LEVELS, Level
from reckon_voice.language.phrases import duration, sentence
from reckon_voice.protocol.actions import Action
from reckon_voice.protocol.events import Notice, refusal
from reckon_voice.session.overlays import Page
from reckon_voice.session.screen import Context
from reckon_voice.store.files import write_whole
from reckon_voice.store.level_stats import Form, Standing
from reckon_voice.store.records import Records

Charts = tuple[tuple[int, tuple[float, ...]], ...]


def records_report(records: Records) -> tuple[list[str], Charts]:
    """The lines to show, and the recent times to plot beneath some of them."""
    lines: list[str] = []
    charts = []
    for level in LEVELS:
        standing = records.standing(level)
        if standing.summary.solved:
            lines += [_four_records(level, standing), *_trend(standing)]
        if len(standing.times) > 1:
            charts.append((len(lines) - 1, standing.times))
    return lines or ["No puzzles solved yet."], tuple(charts)


def records_page(context: Context) -> Page:
    lines, charts = records_report(context.records)
    return Page(context, "Records", lines, [Action.EXPORT], charts)


def export_history(context: Context) -> Notice:
    path = context.folders.data / f"history-{context.today().isoformat()}.csv"
    text = io.StringIO()
    context.records.write_csv(text)
    try:
        write_whole(path, text.getvalue().encode())
    except OSError:
        return refusal(f"Cannot write {path}. Free some space, or close what has it open.")
    return Notice(f"History exported. It is in {path}")


def _four_records(level: Level, standing: Standing) -> str:
    best, solved, in_fewest, longest_run = standing.summary
    time = "no best time" if best is None else f"best time {duration(best)}"
    return (
        f"{level.title}: {time}, {solved} solved, {in_fewest} in fewest steps, "
        f"longest run with no peek {longest_run}."
    )


def _trend(standing: Standing) -> list[str]:
    recent, earlier = standing.recent, standing.earlier
    if recent is None or recent.solves < 2:
        return []
    text = f"last {recent.solves} solves: {_form(recent)}"
    if earlier:
        text += f", against {_form(earlier)} in the {earlier.solves} before"
    return [sentence(text)]


def _form(form: Form) -> str:
    return f"median {duration(form.median_seconds)} and {form.share_in_fewest:.0%} in fewest steps"
