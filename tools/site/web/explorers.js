// Explorers on a page. A frame comes from those made in advance if it is among them, or else from
// Python. `operate` and `premadeFrame` are evalkit's own, from explorer.js and premade.js.
import { FAILED, STARTING, call, isStarted, warmUp } from "./python.js";
import { address, loadScript, make } from "./site.js";

function unpack(packed) {
  const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt())]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function wake(holder) {
  const { id, steps, premade } = JSON.parse(holder.dataset.explorer);
  const root = holder.querySelector(".ek-explorer");
  const note = root.querySelector(".ek-waiting");
  holder.classList.toggle("needs-python", premade.includes(false));
  let loading;
  const load = () => (loading ??= loadScript(`explorers/${id}.js`).then(() => unpack(window.ekFrames[id])));
  let wanted;
  let isBusy = false;

  async function frameFor(state, data) {
    const frame = premadeFrame(data, state);
    if (frame) return frame;
    note.textContent = isStarted() ? "Working…" : STARTING;
    return call("frame", address(`explorers/${id}.pickle`), state);
  }

  // While one frame is on its way, only the latest of the moves made since is kept.
  const explorer = operate(root, steps, async (state) => {
    wanted = state;
    if (isBusy) return;
    isBusy = true;
    try {
      note.textContent = "Loading…";
      const data = await load();
      for (let shown; shown !== wanted; ) {
        shown = wanted;
        explorer.show(await frameFor(shown, data), data.backgrounds);
      }
    } catch {
      loading = undefined;
      note.textContent = FAILED;
    }
    isBusy = false;
  });

  root.addEventListener("pointerenter", () => load().catch(() => (loading = undefined)), true);
  root.querySelectorAll(".ek-control").forEach((control, i) => {
    if (!premade[i]) control.addEventListener("focusin", warmUp, { once: true });
  });
}

// Groups a lesson's explorer with the words before and after it, for explorers.css to lay out.
function setBesideItsWords(cell) {
  const isWords = (one) => one?.matches("p, ul, ol, form, .math-wrapper, details:not(:has(.cell))");
  const run = (one, side) => (isWords(one[side]) ? [one[side], ...run(one[side], side)] : []);
  const [before, after] = [run(cell, "previousElementSibling").reverse(), run(cell, "nextElementSibling")];
  if (!before.length && !after.length) return;
  const group = make("div", { className: "with-explorer" });
  // Classes, since a selector with :has() would be worked out again for every frame.
  group.classList.toggle("one-panel", cell.querySelectorAll(".ek-panels > svg").length === 1);
  document.body.classList.add("has-explorer");
  cell.before(group);
  group.append(make("div", {}, ...before), cell, make("div", {}, ...after));
}

export function wakeExplorers() {
  document.querySelectorAll("article .cell:has([data-explorer])").forEach(setBesideItsWords);
  document.querySelectorAll("[data-explorer]").forEach(wake);
}
