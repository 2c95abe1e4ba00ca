"""Reviews, tests and predictions as Jupyter widgets."""

import re
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import DisplayHandle

from ..bundled import Lesson
from ..display.widgets import KEYS, show
from . import storage
from .history import PREDICTION
from .predictions import as_form, guess_in
from .quiz import TITLES, Quiz

SCRIPT, STYLE = (Path(__file__).with_name(f"quiz.{x}").read_text("utf-8") for x in ("js", "css"))
QUIZ = """
const NO_REPLY = "Python has not answered. If it was restarted, run this cell again.";
export default {
  render({ model, el }) {
    el.classList.add("ek-awake");
    keepKeys(el);
    submitOnShiftEnter(el);
    let timer;
    const show = runQuiz(el, (action) => {
      clearTimeout(timer);
      timer = setTimeout(() => show({ advice: NO_REPLY }), 3000);
      model.send(action);
    });
    model.on("msg:custom", (reply) => (clearTimeout(timer), show(reply)));
    show({ html: model.get("html") });
    el.onclick = (event) => {
      const links = [...(el.closest(".jp-OutputArea")?.querySelectorAll(".ek-links a") ?? [])];
      const twin = links.find((link) => link.textContent === event.target.textContent);
      if (twin) event.preventDefault(), twin.click();
    };
  },
};
"""
GUESS = """
export default {
  render({ model, el }) {
    el.classList.add("ek-awake");
    keepKeys(el);
    submitOnShiftEnter(el);
    el.innerHTML = model.get("html");
    const askAgain = runPrediction(el.firstChild, model.get("answer"), (answer) => {
      model.set("answer", answer);
      model.save_changes();
    });
    model.on("msg:custom", ({ advice }) => askAgain(advice));
  },
};
"""


def _link(lesson: Lesson, section: str) -> str:
    return lesson.file + (section and f"#cell-id={section}")


def _not_saved(error: OSError) -> str:
    return f"Your history could not be saved: {error.strerror}. Fix that, and try again."


class _Form(anywidget.AnyWidget):
    _css = STYLE
    html = traitlets.Unicode().tag(sync=True)
    about = ""

    def _ipython_display_(self) -> None:
        show(self.model_id, repr(self), "", {"text/plain": repr(self)})

    def __repr__(self) -> str:
        return f"{self.about}: to see it, run the cells from the top down to here."


class QuizWidget(_Form):
    _esm = KEYS + SCRIPT + QUIZ

    def __init__(self, kind: str) -> None:
        self.quiz, self.about = Quiz(kind, storage.current, _link), TITLES[kind]
        super().__init__(html=self.quiz.html())
        self.on_msg(self._reply)
        self._links = DisplayHandle()

    def _ipython_display_(self) -> None:
        super()._ipython_display_()
        self._links.display(self._twins(), raw=True)

    def _twins(self) -> dict[str, str]:
        """JupyterLab follows a link in an output but not in a widget, so each has a twin."""
        links = "".join(re.findall("<a .*?</a>", self.html))
        return {
            "text/html": f'<div class="ek-links" style="display:none">{links}</div>',
            "text/plain": "",
        }

    def _reply(self, _widget: Any, action: dict[str, Any], _buffers: Any) -> None:
        try:
            advice = self.quiz.act(**action)
        except OSError as error:  # nobody would see it raised here
            advice = _not_saved(error)
        self.html = self.quiz.html()
        self._links.update(self._twins(), raw=True)
        self.send({"html": self.html, "advice": advice})


class PredictionWidget(_Form):
    _esm = KEYS + SCRIPT + GUESS
    answer = traitlets.Unicode().tag(sync=True)
    about = "Your prediction"

    def __init__(self, name: str) -> None:
        events = storage.current().in_order()
        earlier = (one.answer for one in events if (one.kind, one.name) == (PREDICTION, name))
        super().__init__(html=as_form(name, guess_in(name)), answer=next(earlier, ""))
        self.name = name
        self.observe(self._save, "answer")

    def _save(self, _change: Any) -> None:
        if not self.answer:
            return
        try:
            storage.current().add(PREDICTION, self.name, answer=self.answer)
        except OSError as error:  # nobody would see it raised here
            self.answer = ""
            self.send({"advice": _not_saved(error)})
