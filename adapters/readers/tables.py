"""Writes a table from a Word document, a web page or a PDF as the lines that it stands for."""

from collections.abc import Iterator, Sequence

from adapters.readers.fields import field_named, heads_tasks, leading_label
from adapters.readers.records import is_header_of_turns

Cell = Sequence[str]  # its paragraphs


def table_lines(rows: Sequence[Sequence[Cell]]) -> Iterator[str]:
    """Minutes are often one form: a label beside each value, with a true table further down."""
    header: list[str] = []
    yield ""
    for index, row in enumerate(rows):
        texts = [" ".join(" ".join(cell).split()) for cell in row]
        if not any(texts):
            continue
        if turn := is_header_of_turns(header):
            speaker, words = (texts[at] if at < len(texts) else "" for at in turn)
            yield f"{speaker}: {words}" if speaker else words
        elif is_header_of_turns(texts):
            header = texts
        elif len(texts) == len(header) and not is_head_of_tasks(texts):
            yield _row(texts)
        elif header and len(texts) == 1 and len(texts[0]) < 40 and not field_named(texts[0]):
            yield _row(texts)  # it names the rows below
        elif _is_header(texts, is_first=index == 0):
            header = texts
            yield from ("", _row(texts), "|" + "---|" * len(texts))
        elif header and len(texts) > 1 and not field_named(texts[0]):
            yield _row(texts)
        else:
            header = []
            yield from _form_row(row, texts)
    yield ""


def _row(texts: Sequence[str]) -> str:
    return "| " + " | ".join(text.replace("|", "\\|") for text in texts) + " |"


def is_head_of_tasks(texts: Sequence[str]) -> bool:
    return heads_tasks(_row(texts))


def _is_header(texts: list[str], *, is_first: bool) -> bool:
    fields = [field_named(text) for text in texts]
    if is_head_of_tasks(texts):
        return True
    is_form = len(texts) % 2 == 0 and fields[0] and not any(fields[1::2])
    return is_first and len(texts) > 2 and not is_form and max(map(len, texts)) < 40


def _form_row(row: Sequence[Cell], texts: list[str]) -> Iterator[str]:
    yield ""
    if len(row) % 2 or not all(0 < len(label) < 40 for label in texts[::2]):
        if all(len(cell) <= 1 for cell in row) and len(row) > 1:
            yield _row(texts)
        else:
            yield from (paragraph for cell in row for paragraph in cell)
        return
    for label, value in zip(texts[::2], row[1::2], strict=True):
        label = label.rstrip(":： ")
        if len(value) == 1 and not value[0].startswith("- ") and not leading_label(value[0]):
            yield f"{label}: {value[0]}"
        else:
            yield from (f"{label}:", *value)
