// Exercises on a page. What was typed becomes the text of a notebook cell, which Python marks.
// A choice was marked when the site was built.
import * as answers from "./answers.js";
import * as history from "./history.js";
import { FAILED, STARTING, TooSlow, isStarted, mayLoadUnasked, warmUp } from "./python.js";
import { loadScript, make } from "./site.js";

const STOPPED = "It was stopped, as it ran for too long. Look for a loop that never ends.";
const CHANGED = "You have changed this since it was checked.";
const NEEDS_PYTHON = "form.exercise:not([data-verdicts])";
let editorLoaded;

function whenNear(elements, rootMargin, act) {
  const near = new IntersectionObserver((seen) => {
    if (!seen.some((one) => one.isIntersecting)) return;
    near.disconnect();
    act();
  }, { rootMargin });
  for (const element of elements) near.observe(element);
}

// Loads Python, and brings the reader's standing up to date with the choices made without it.
function inBackground() {
  if (!mayLoadUnasked()) return;
  if (history.isEmpty() || !history.isSummaryStale()) warmUp();
  else history.summarise().catch(() => {});
}

function wake(form, place, all) {
  const { name, cell } = form.dataset;
  const verdicts = JSON.parse(form.dataset.verdicts ?? "null");
  const field = form.elements.answer;
  const output = form.querySelector("output");
  const code = () => cell.replace("ANSWER", () => field.value);
  const current = () => ({ typed: field.value, code: code() });
  let editor;
  let checked;

  function say(text, hasHeading = false) {
    const [first, ...lines] = String(text).split("\n");
    const parts = (hasHeading ? ["", ...lines].join("\n") : String(text)).split("`");
    output.dataset.sign = first[0];
    output.replaceChildren(
      hasHeading ? make("strong", {}, first) : "",
      ...parts.map((part, i) => (i % 2 ? make("code", {}, part) : part)),
    );
  }

  function showResult() {
    if (!checked) say("");
    else if (checked.code === code()) say(checked.text, Boolean(checked.record));
    else say(CHANGED);
  }

  function keep(sent, { text, record }) {
    checked = { code: sent, text, record };
    showResult();
    if (!answers.write(name, { ...current(), checked })) output.append(`\n${history.NOT_KEPT}`);
    inBackground();
  }

  async function check() {
    if (!field.value.trim()) return say("Give your answer first.");
    const sent = code();
    // Tries from before there was a history must go into it first, and only Python can read them.
    const hasOlderTries = answers.read(name)?.firstTry && !history.knows(name);
    if (verdicts && !hasOlderTries) {
      const verdict = verdicts[field.value];
      if (verdict.event && checked?.code !== sent) history.add(verdict.event);
      return keep(sent, verdict);
    }
    const earlier = all.slice(0, place).map((other) => other.elements.answer.value);
    say(isStarted() ? "Checking…" : STARTING);
    try {
      keep(sent, await history.withHistory("check", name, sent, JSON.stringify(earlier)));
    } catch (error) {
      say(error instanceof TooSlow ? STOPPED : FAILED);
    }
  }

  form.addEventListener("keydown", (event) => event.stopPropagation()); // to Sphinx, / means search
  form.addEventListener("submit", (event) => (event.preventDefault(), check()));
  if (!verdicts) form.addEventListener("focusin", warmUp);
  form.addEventListener("input", (event) => {
    if (event.target.name !== "answer") return;
    if (answers.read(name)?.typed !== field.value) answers.write(name, current());
    showResult();
  });
  for (const button of form.querySelectorAll("[data-indent]")) {
    button.onpointerdown = (event) => event.preventDefault(); // so a phone's keyboard stays up
    button.onclick = () => editor?.indent(Number(button.dataset.indent));
  }
  form.querySelector("[data-restart]")?.addEventListener("click", () => {
    if (confirm("Replace your code with the code that you were given?")) editor?.set(field.defaultValue);
  });

  // The answer may have changed in another tab, or since this page was last shown.
  function restore() {
    const saved = answers.read(name);
    if (saved && saved.typed !== field.value) editor ? editor.set(saved.typed) : (field.value = saved.typed);
    checked = saved?.checked;
    showResult();
  }
  addEventListener("storage", ({ key }) => key?.endsWith(`:${name}`) && restore());
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  restore();
  if (field.tagName !== "TEXTAREA") return;
  whenNear([form], "300px", async () => {
    await (editorLoaded ??= loadScript("_static/editor.js"));
    editor = window.ekEditor(field, check);
  });
}

export function wakeExercises() {
  [...document.querySelectorAll("form.exercise")].forEach(wake);
  // Two screens take longer to read than Python does to load. A folded exercise is near when its fold is.
  const users = `${NEEDS_PYTHON}, .needs-python`; // explorers.js marks the explorers that need it
  whenNear(document.querySelectorAll(`${users}, details:has(${users})`), "200% 0px", inBackground);
}
