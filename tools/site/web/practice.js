// The review page, a lesson's predictions, and the reader's standing wherever it is shown.
import * as history from "./history.js";
import { FAILED, STARTING, isStarted } from "./python.js";
import { make } from "./site.js";

export function wakePredictions() {
  const earlier = history.predictions();
  for (const form of document.querySelectorAll("form[data-prediction]")) {
    const name = form.dataset.prediction;
    form.onkeydown = (event) => event.stopPropagation(); // to Sphinx, / means search
    runPrediction(form, earlier[name], (answer) => history.predict(name, answer));
    const isAfter = (one) => form.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING;
    const folds = [...form.closest("section").querySelectorAll("details.result")].filter(isAfter);
    // An explorer that would give the answer away opens once there is a prediction to test.
    const explorer = folds[0]?.dataset.shows === "explorer" ? folds.shift() : null;
    const openExplorer = () => explorer && (explorer.open ||= form.querySelector(".ek-ask").hidden);
    form.addEventListener("submit", openExplorer);
    openExplorer();
    if (folds[0]) openTogether(form, folds[0], explorer);
  }
}

// The form's result and the lesson's open together. Opening the lesson's first saves what was typed;
// and if nothing was, it is too late to predict.
function openTogether(form, fold, explorer) {
  const [ask, compare] = [".ek-ask", "details"].map((part) => form.querySelector(part));
  compare.ontoggle = () => (fold.open ||= compare.open);
  fold.ontoggle = () => {
    if (!fold.open) return;
    if (explorer) explorer.open = true;
    if (!ask.hidden && form.elements.answer.value.trim()) form.requestSubmit();
    [ask.hidden, compare.open] = [true, true];
  };
}

export function wakeReview() {
  const [place, status] = ["#quiz", "#quiz-status"].map((id) => document.querySelector(id));
  if (!place) return;
  place.onkeydown = (event) => event.stopPropagation();
  const show = runQuiz(place, (action) => ask("act", JSON.stringify(action)));

  async function ask(name, given) {
    status.textContent = isStarted() ? "" : STARTING;
    try {
      show(await history.withHistory(name, given));
      status.textContent = history.isKept() ? "" : history.NOT_KEPT;
      if (name === "start") place.querySelector(".ek-title").focus();
      if (place.querySelector("[value=again]")) await history.summarise();
    } catch {
      status.textContent = FAILED;
    }
  }
  let isTesting = false; // a test's verdicts come at its end, so leaving would lose them
  const isUnderWay = () => isTesting && !place.querySelector("[value=again]");
  place.addEventListener("submit", () => (isTesting = place.dataset.kind !== "review"));
  addEventListener("beforeunload", (event) => isUnderWay() && event.preventDefault());
  for (const button of document.querySelectorAll("[data-quiz]")) {
    button.onclick = () => {
      if (isUnderWay() && !confirm("Leave this test? You will not see its results.")) return;
      [isTesting, place.dataset.kind] = [false, button.dataset.quiz];
      ask("start", button.dataset.quiz);
    };
  }
}

const dueIn = (lesson) => lesson.due.filter((time) => 1000 * time <= Date.now()).length;

function showStanding(summary) {
  const lessons = summary?.lessons ?? {};
  for (const place of document.querySelectorAll("[data-standing]")) {
    const lesson = lessons[place.dataset.standing];
    const due = lesson && dueIn(lesson) ? [`; ${dueIn(lesson)} to `, make("a", { href: "review.html" }, "review")] : [];
    const bar = () => make("progress", { max: lesson.total, value: lesson.right, ariaHidden: "true" });
    place.replaceChildren(...(lesson?.said ? [bar(), lesson.said, ...due] : [place.dataset.otherwise ?? ""]));
  }
  const next = document.querySelector("#next");
  if (!next) return;
  const due = Object.values(lessons).reduce((sum, lesson) => sum + dueIn(lesson), 0);
  const [href, words] = summary?.next ? [`${summary.next.file}.html`, summary.next.title] : ["review.html", "the final test"];
  const review = due ? [`Ideas due: ${due}. `, make("a", { href: "review.html" }, "Review them"), ". "] : [];
  next.replaceChildren(...(summary ? [...review, "Next: ", make("a", { href }, words), "."] : []));
}

export async function wakeStanding() {
  const show = ({ detail }) => showStanding(detail?.lessons ? detail : history.summary());
  for (const event of ["storage", "pageshow", "ek-summary"]) addEventListener(event, show);
  show({});
  const next = document.querySelector("#next");
  if (!next || history.isEmpty() || !history.isSummaryStale()) return;
  next.textContent = `Working out where you stand. ${STARTING}`;
  await history.summarise().catch(() => (next.textContent = FAILED));
}
