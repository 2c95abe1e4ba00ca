// What a deck loads.
import Reveal from "reveal.js";
import Notes from "reveal.js/plugin/notes";
import "reveal.js/reveal.css";
import { wakeExplorers } from "./explorers.js";
import { warmUp } from "./python.js";
import "./slides.css";

const deck = new Reveal({
  width: 1280, height: 720, margin: 0, center: false, display: "flex", transition: "none",
  controls: false, hash: true, slideNumber: "c/t", scrollActivationWidth: null, plugins: [Notes],
});

const isTooWide = (box) => box.scrollWidth > box.clientWidth;
const overflows = (box) => box.scrollHeight > box.clientHeight || isTooWide(box);

// Printed output starts large, and shrinks until it fits. Lines that are still too long then wrap.
function fitText(shown) {
  for (const wraps of [false, true]) {
    shown.classList.toggle("wrapped", wraps);
    for (let size = 38; size >= 20; size -= 1) {
      shown.style.fontSize = `${size}px`;
      if (!overflows(shown)) return wraps ? 1 : size;
    }
  }
  return 0;
}

function scaleOf(shown) {
  return [...shown.querySelectorAll("svg")].find((one) => one.checkVisibility()).getScreenCTM().a;
}

// What is shown goes under the words, or beside them if it is clearly larger there.
function layOut(slide) {
  const shown = slide.querySelector(".shown");
  if (!shown) return;
  const sizeIf = (isBeside) => {
    slide.classList.toggle("beside", isBeside);
    const size = shown.matches(".text") ? fitText(shown) : scaleOf(shown);
    return overflows(slide) || [...slide.querySelectorAll(".line, .answer")].some(isTooWide) ? 0 : size;
  };
  sizeIf(sizeIf(true) > 1.1 * sizeIf(false));
}

// A clicker sends arrows or page keys, and they turn the slide wherever the focus is. Only a slider
// that was reached with Tab keeps the arrows: one that was dragged gives them back.
const release = () => document.activeElement.closest(".ek-explorer") && document.activeElement.blur();
addEventListener("pointerup", () => document.activeElement.matches("[type=range]") && setTimeout(release));
addEventListener("keydown", (event) => {
  const arrows = event.target.matches("[type=range]") ? {} : { ArrowRight: deck.next, ArrowLeft: deck.prev, " ": deck.next };
  const turn = { PageDown: deck.next, PageUp: deck.prev, ...arrows }[event.key];
  if (!turn || !event.target.closest(".ek-explorer")) return;
  event.stopPropagation();
  event.preventDefault();
  release();
  turn();
}, true);

wakeExplorers();
function arrive() {
  layOut(deck.getCurrentSlide());
  if (deck.getCurrentSlide().querySelector(".needs-python")) warmUp();
}

deck.on("slidechanged", arrive);
deck.initialize().then(arrive);
window.deck = deck;
