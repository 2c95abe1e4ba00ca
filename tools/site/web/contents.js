// The contents page: how far the reader has got, and their answers as a file.
import * as answers from "./answers.js";
import { make } from "./site.js";

export function wakeContents() {
  const form = document.querySelector("form.answers");
  if (!form) return;
  const lessons = [...document.querySelectorAll("[data-exercises]")];
  const namesIn = (lesson) => lesson.dataset.exercises.split(" ").filter(Boolean);
  const names = JSON.parse(form.dataset.names);
  const say = (text) => (form.querySelector("output").textContent = text);
  const given = () => names.filter(answers.read);

  function show() {
    for (const lesson of lessons) {
      const entries = namesIn(lesson).map(answers.read);
      const right = entries.filter(answers.isCorrect).length;
      const bar = make("progress", { max: entries.length, value: right });
      lesson.replaceChildren(...(entries.some(Boolean) ? [bar, `${right} of ${entries.length} right`] : []));
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    if (!given().length) return say("There are no answers to save yet.");
    const student = form.elements.student.value.replace(/["'#\\]/g, "").trim();
    const file = new Blob([JSON.stringify(answers.asNotebook(names, student), null, 1)]);
    const download = `answers${student && "-"}${student.replace(/[^\p{L}\p{N}]+/gu, "-")}.ipynb`;
    make("a", { href: URL.createObjectURL(file), download }).click();
    say(`Saved ${given().length} answers as ${download}.`);
  };
  form.elements.load.onclick = () => form.elements.file.click();
  form.elements.file.onchange = async ({ target }) => {
    try {
      const taken = answers.takeFrom(JSON.parse(await target.files[0].text()), names);
      say(`Answers loaded: ${taken}. Where this browser had a newer one, that was kept.`);
    } catch {
      say("That is not a file of answers saved from this page. Nothing was changed.");
    }
    target.value = "";
    show();
  };
  form.elements.clear.onclick = () => {
    if (!confirm("Erase all your answers from this browser?")) return;
    given().forEach(answers.forget);
    say("Your answers were erased.");
    show();
  };
  for (const event of ["storage", "pageshow"]) addEventListener(event, show);
  show();
}
