// A review or a test, in a notebook or on the site. Python makes each step's HTML, and marks it.
// `send` gives Python an action. Its reply goes to the function that this returns.
function runQuiz(element, send) {
  element.onsubmit = (event) => {
    event.preventDefault();
    const form = event.target;
    const action = (event.submitter ?? form.querySelector("button")).value;
    send({ action, given: new FormData(form).get("answer") ?? "", step: Number(form.dataset.step) });
  };
  return ({ html, advice }) => {
    if (advice) return void (element.querySelector("output").textContent = advice);
    const isFirst = !element.firstChild;
    element.innerHTML = html;
    const start = element.querySelector("form > .ek-verdict") ?? element.querySelector(".ek-title");
    if (!isFirst) start.focus();
  };
}

// Learners press Shift+Enter for everything. Running the cell again would throw their answer away.
function submitOnShiftEnter(element) {
  element.addEventListener("keydown", (event) => {
    if (!(event.shiftKey && event.key === "Enter" && event.target.matches("input"))) return;
    event.stopPropagation();
    event.preventDefault();
    event.target.form.requestSubmit();
  });
}

// A prediction. It needs no Python: the result is already in the form, and is never marked.
// The function that this returns asks again, with the reason.
function runPrediction(form, earlier, commit) {
  const field = form.elements.answer;
  function show(answer) {
    const chosen = [...form.querySelectorAll("[type=radio]")].find((one) => one.value === answer);
    form.querySelector(".ek-yours").textContent = chosen?.parentNode.textContent ?? answer;
    form.querySelector(".ek-ask").hidden = true;
    form.querySelector(".ek-beside").hidden = false;
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const answer = field.value.trim();
    if (!answer) return void (form.querySelector("output").textContent = "Give your prediction first.");
    show(answer);
    form.querySelector(".ek-beside").focus();
    commit(answer);
  };
  if (earlier) show(earlier);
  return (advice) => {
    form.querySelector(".ek-ask").hidden = false;
    form.querySelector(".ek-beside").hidden = true;
    form.querySelector("output").textContent = advice;
  };
}
