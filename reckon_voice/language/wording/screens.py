"""A menu, page or question in words, as it is opened."""

from reckon_voice.language.wording.lines import opened_line
from reckon_voice.language.wording.pieces import for_speech, item_label, sentence
from reckon_voice.language.wording.style import Style, Wording
from reckon_voice.protocol.events import Detail, Opened
from reckon_voice.protocol.manner import Manner
from reckon_voice.protocol.views import Kind, View

_MOST_LISTED = 4  # with no cursor, hearing so few is quicker than asking for them


def word_opened(event: Opened, style: Style) -> Wording:
    view, detail = event
    if detail is Detail.NONE:
        return Wording("", "", "", minor=True)
    lines = () if detail is Detail.AGAIN else view.lines
    title, items = sentence(view.title, style), _items(view, detail, style)
    parts = [title, *map(style.text, lines), *items]
    between = "\n" if lines or detail is Detail.ALL else " "
    told = between.join(parts)
    said = between.join([title, *(style.text(each, "speech") for each in lines), *items])
    printed = told if style.line_view else ""  # the board view draws the screen itself
    line = opened_line(event, parts, style)
    return Wording(printed, line, for_speech(said, style), minor=detail is Detail.AGAIN)


def item_place(view: View, index: int, style: Style) -> str:
    """An item with its place, which is also the number that chooses it."""
    label = item_label(view.items[index], style)
    if view.numbers:
        return label  # a place would be taken for the number itself
    return style.words("menu.place", label=label, place=index + 1, count=len(view.items))


def _items(view: View, detail: Detail, style: Style) -> list[str]:
    labels = tuple(item_label(item, style) for item in view.items)
    has_cursor = not style.line_view and style.manner is not Manner.VOICE
    if view.kind is Kind.PAGE:
        # Any command closes a page, so only its other actions need a mention.
        is_told = labels[1:] and detail is not Detail.AGAIN
        return [style.words("menu.also", labels=labels[1:])] if is_told else []
    if not labels:
        return []
    if view.kind is Kind.QUESTION:
        return [style.words("menu.answers", labels=labels)]
    is_few = len(labels) <= _MOST_LISTED and not has_cursor and detail is Detail.USUAL
    if detail is Detail.ALL or (is_few and not view.numbers):
        if view.first_number is None or not style.line_view:
            return [style.words("menu.answers", labels=labels)]
        numbered = enumerate(labels, view.first_number)
        return [
            style.words("menu.numbered", number=n, label=sentence(each, style))
            for n, each in numbered
        ]
    if not has_cursor and (view.numbers or detail is Detail.AGAIN):
        return []
    place = sentence(item_place(view, view.focus, style), style)
    advice = "menu.say-list" if style.manner is Manner.VOICE else "menu.type-list"
    return [place] if has_cursor or style.terse else [place, style.words(advice)]
