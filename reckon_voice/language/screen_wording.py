"""A menu, page or question in words, as it is opened."""

from reckon_voice.language.catalogue import text, words
from reckon_voice.language.line_wording import opened_line
from reckon_voice.language.phrases import for_speech, item_label, sentence
from reckon_voice.language.style import Style, Words
from reckon_voice.protocol.events import Detail, Opened
from reckon_voice.protocol.manner import Manner
from reckon_voice.protocol.views import Kind, View

_MOST_LISTED = 4  # with no cursor, hearing so few is quicker than asking for them


def word_opened(event: Opened, style: Style) -> Words:
    view, detail = event
    if detail is Detail.NONE:
        return Words("", "", "", minor=True)
    lines = () if detail is Detail.AGAIN else view.lines
    title, items = sentence(view.title), _items(view, detail, style)
    parts = [title, *map(text, lines), *items]
    between = "\n" if lines or detail is Detail.ALL else " "
    told = between.join(parts)
    said = between.join([title, *(text(each, "speech") for each in lines), *items])
    printed = told if style.line_view else ""  # the board view draws the screen itself
    line = opened_line(event, parts, style)
    return Words(printed, line, for_speech(said, style), minor=detail is Detail.AGAIN)


def item_place(view: View, index: int) -> str:
    """An item with its place, which is also the number that chooses it."""
    label = item_label(view.items[index])
    if view.numbers:
        return label  # a place would be taken for the number itself
    return words("menu.place", label=label, place=index + 1, count=len(view.items))


def _items(view: View, detail: Detail, style: Style) -> list[str]:
    labels = tuple(map(item_label, view.items))
    has_cursor = not style.line_view and style.manner is not Manner.VOICE
    if view.kind is Kind.PAGE:
        # Any command closes a page, so only its other actions need a mention.
        is_told = labels[1:] and detail is not Detail.AGAIN
        return [words("menu.also", labels=labels[1:])] if is_told else []
    if not labels:
        return []
    if view.kind is Kind.QUESTION:
        return [words("menu.answers", labels=labels)]
    is_few = len(labels) <= _MOST_LISTED and not has_cursor and detail is Detail.USUAL
    if detail is Detail.ALL or (is_few and not view.numbers):
        if view.first_number is None or not style.line_view:
            return [words("menu.answers", labels=labels)]
        numbered = enumerate(labels, view.first_number)
        return [words("menu.numbered", number=n, label=sentence(each)) for n, each in numbered]
    if has_cursor:
        return [sentence(item_place(view, view.focus))]
    if view.numbers or detail is Detail.AGAIN:
        return []
    advice = "menu.say-list" if style.manner is Manner.VOICE else "menu.type-list"
    return [sentence(item_place(view, view.focus)), *([] if style.terse else [words(advice)])]
