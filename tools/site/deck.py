"""A lesson's slides, as its cells' metadata declares them: see docs/contributing.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbformat import NotebookNode

from ..quotes import NOT_PROSE, NUMBER, needs_a_source, output_of, rounds_to
from ..roles import Role, has, is_explorer

MOST_WORDS = 50  # on one slide, with its headline and its answer


@dataclass(frozen=True)
class Slide:
    """The words are Markdown. `show` and `code` are the cells whose output or source is shown."""

    notes: list[NotebookNode]  # the cells since the slide before
    headline: str
    words: str = ""
    answer: str = ""
    show: NotebookNode | None = None
    code: NotebookNode | None = None
    picture: str = ""  # a function in pictures/, which is shown in place of any output
    waits: bool = False  # what is shown comes with the answer

    @property
    def source(self) -> NotebookNode:
        """Its picture is drawn from the lesson's variables, as they are after this cell."""
        return self.show or self.notes[-1]

    @property
    def key(self) -> str:
        """The name of what it shows, among a lesson's drawings."""
        return f"{self.source.id}-{self.picture}" if self.picture else self.source.id

    @property
    def has_figure(self) -> bool:
        return bool(self.picture or (self.show and "alt" in self.show.metadata))

    @property
    def text(self) -> str:
        return f"{self.headline} {self.words} {self.answer}"


def slides_of(notebook: NotebookNode) -> list[Slide]:
    by_id, slides, notes = {cell.id: cell for cell in notebook.cells}, [], []
    for cell in notebook.cells:
        notes.append(cell)
        for declared in cell.metadata.get("slides", []):
            cells = {key: by_id[declared[key]] for key in ("show", "code") if key in declared}
            slides.append(Slide(notes, **{**declared, **cells}))
            notes = [cell]
        notes = [] if "slides" in cell.metadata else notes
    return slides


def faults(notebook: NotebookNode) -> Iterator[str]:
    """What its author must fix."""
    slides = slides_of(notebook)
    if 3 * sum(slide.has_figure for slide in slides) < 2 * len(slides) or not slides:
        yield "Two slides in three must show a figure."
    explorers = [s.key for s in slides if s.show and is_explorer(s.show) and not s.picture]
    if len(explorers) > len(set(explorers)):
        yield "An explorer can be on only one slide. For the others, draw a `still`."
    for cell in (cell for cell in notebook.cells if has(cell, Role.PREDICTION)):
        if not any(slide.notes[-1] is cell and "?" in slide.text for slide in slides):
            yield f"{cell.id} asks for a prediction. Give it a slide that asks."
    for slide in slides:
        if re.match(r"\d+\.(\s|$)", slide.answer):
            yield f"{slide.headline!r} has an answer that Markdown would take for a list."
        if slide.code and slide.has_figure:
            yield f"{slide.headline!r} has room for its code or its figure, but not both."
        if len(slide.text.split()) > MOST_WORDS:
            yield f"{slide.headline!r} has over {MOST_WORDS} words."
        yield from (f"{slide.headline!r} has {x}, which its cells do not." for x in _loose(slide))


def _loose(slide: Slide) -> Iterator[str]:
    """Each number must be in the notes, whose own are tied to outputs, or in what is shown."""
    cells = filter(None, [*slide.notes, slide.show, slide.code])
    sources = NUMBER.findall(" ".join(f"{cell.source} {output_of(cell)}" for cell in cells))
    for number in filter(needs_a_source, NUMBER.findall(NOT_PROSE.sub(" ", slide.text))):
        if not any(rounds_to(source, number) for source in sources):
            yield number
