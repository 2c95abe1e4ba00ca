// Runs an explorer's controls. Every number and mark comes from Python: this only asks for the
// frame of a state, which is each control's place among its steps, and shows what comes back.
function operate(root, steps, ask) {
  const controls = [...root.querySelectorAll(".ek-control")].map((box, i) => ({
    name: box.dataset.control,
    input: box.querySelector("[type=range], select"),
    typed: box.querySelector("[type=text]"),
    steps: steps[i],
  }));
  const state = () => controls.map(placeOf);
  let shown = String(state());
  let timer;
  const notice = Object.assign(document.createElement("p"), { className: "ek-notice" });
  notice.setAttribute("role", "status");
  root.querySelector(".ek-controls").after(notice);

  function setTo(control, place) {
    if (!control.typed) return void (control.input.selectedIndex = place);
    control.input.value = place;
    control.input.setAttribute("aria-valuetext", control.steps[place]);
    if (document.activeElement !== control.typed) control.typed.value = control.steps[place];
  }

  // Numbers that are not those of the controls are hidden, whatever has held Python up.
  function watch() {
    const agrees = () => shown === String(state());
    if (agrees()) root.classList.remove("ek-stale");
    timer ??= setTimeout(() => {
      timer = undefined;
      root.classList.toggle("ek-stale", !agrees());
    }, 400);
  }

  function moved(control, place) {
    notice.textContent = "";
    setTo(control, place);
    ask(state());
    watch();
  }

  for (const control of controls) {
    const { input, typed } = control;
    input.addEventListener("input", () => moved(control, placeOf(control)));
    if (!typed || typed.readOnly) continue;
    let before; // the place before this typing, since 0.305 passes through 0.3
    typed.addEventListener("focus", () => typed.select());
    typed.addEventListener("input", () => {
      const place = stepAt(control, typed.value);
      before ??= placeOf(control);
      root.classList.toggle("ek-typing", place < 0);
      if (place >= 0) moved(control, place);
    });
    const settle = () => {
      if (before !== undefined && stepAt(control, typed.value) < 0) {
        moved(control, before);
        notice.textContent = refusal(control, typed.value.trim());
      }
      before = undefined;
      typed.value = control.steps[placeOf(control)];
      root.classList.remove("ek-typing");
    };
    typed.addEventListener("blur", settle);
    typed.addEventListener("keydown", (event) => event.key === "Enter" && settle());
  }
  keepKeys(root);
  followDrags(root, controls, moved);
  root.addEventListener("ek-set", ({ detail }) => {
    for (const control of controls.filter(({ name }) => detail.has(name))) {
      const place = stepAt(control, detail.get(control.name));
      if (place >= 0) moved(control, place);
      else notice.textContent = refusal(control, detail.get(control.name));
    }
  });

  let background = 0;
  return {
    setState: (places) => controls.forEach((control, i) => setTo(control, places[i])),
    show(frame, backgrounds) {
      if (frame.background !== background) {
        background = frame.background;
        root.querySelector(".ek-panels").innerHTML = backgrounds[background];
      }
      root.querySelectorAll(".ek-marks").forEach((layer, i) => (layer.innerHTML = frame.layers[i]));
      root.querySelector(".readout").innerHTML = frame.readout;
      shown = String(frame.state);
      clearTimeout(timer);
      timer = undefined;
      watch();
    },
  };
}

function placeOf({ input }) {
  return input.selectedIndex ?? Number(input.value);
}

// A typed number, or NaN. A comma is a decimal mark, except as in 1,000.
function numberIn(text) {
  const typed = text.trim().replace("−", "-");
  const isGrouped = /^-?[1-9]\d{0,2}(,\d{3})+$/.test(typed);
  return typed ? Number(isGrouped ? typed.replaceAll(",", "") : typed.replace(",", ".")) : NaN;
}

function stepAt({ steps }, text) {
  return steps.findIndex((step) => step === text || Number(step) === numberIn(text));
}

function refusal(control, text) {
  const wanted = numberIn(text);
  const kept = `This still shows ${control.steps[placeOf(control)]}.`;
  if (Number.isNaN(wanted)) return `“${text}” is not a number. ${kept}`;
  const near = [control.steps.findLast((step) => step < wanted), control.steps.find((step) => step > wanted)];
  return `The slider has no step at ${text}. Try ${near.filter(Boolean).join(" or ")}. ${kept}`;
}

// A handle sets its control to the step that lies nearest to the pointer, on the track that Python
// drew. Each frame replaces the handle, so it is the panel that holds the pointer.
function followDrags(root, controls, moved) {
  const controlOf = ({ target }) =>
    controls.find(({ name, input }) => name === target.closest("[data-grips]")?.dataset.grips && !input.disabled);
  root.addEventListener("touchstart", (event) => controlOf(event) && event.preventDefault(), { passive: false });
  root.addEventListener("pointerdown", (down) => {
    const control = controlOf(down);
    if (!control || down.button) return;
    down.preventDefault();
    if (root.contains(document.activeElement)) document.activeElement.blur();
    const panel = down.target.closest("svg");
    const track = panel.querySelector(`[data-track="${control.name}"]`).dataset.steps;
    const steps = track.split(" ").map((step) => step.split(",").map(Number));
    const onPanel = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(panel.getScreenCTM().inverse());
    const [start, [left, top]] = [onPanel(down), steps[placeOf(control)]];
    panel.setPointerCapture(down.pointerId);
    panel.onpointermove = (move) => {
      if (move.pointerId !== down.pointerId) return;
      const { x, y } = onPanel(move);
      const away = steps.map(([a, b]) => Math.hypot(left + x - start.x - a, top + y - start.y - b));
      const least = Math.min(...away.filter(Number.isFinite));
      if (least < away[placeOf(control)]) moved(control, away.lastIndexOf(least));
    };
    panel.onlostpointercapture = () => (panel.onpointermove = null);
  });
}

// A link to #set:threshold=0.3 sets those controls, in the nearest explorer that has them.
function followLink(event) {
  const link = event.target.closest?.('a[href*="#set:"]');
  if (!link) return;
  event.preventDefault();
  event.stopPropagation();
  const detail = new URLSearchParams(decodeURIComponent(link.hash).slice(5).replaceAll(",", "&"));
  const from = link.getBoundingClientRect();
  const away = (root) => {
    const { top, bottom } = root.getBoundingClientRect();
    return Math.max(top - from.bottom, from.top - bottom);
  };
  const fits = (root) => [...detail.keys()].every((name) => root.querySelector(`[data-control="${name}"]`));
  const page = link.closest(".jp-Notebook") ?? document;
  const roots = [...page.querySelectorAll(".ek-explorer")].filter((root) => root.offsetParent && fits(root));
  const [root] = roots.sort((a, b) => away(a) - away(b));
  root?.dispatchEvent(new CustomEvent("ek-set", { detail }));
  root?.scrollIntoView({ block: "nearest" });
}
if (!window.ekFollowsLinks) addEventListener("click", (window.ekFollowsLinks = followLink), true);
