// What a deck loads.
import Reveal from "reveal.js";
import Notes from "reveal.js/plugin/notes";
import "reveal.js/reveal.css";
import { wakeExplorers } from "./explorers.js";
import "./slides.css";

const deck = new Reveal({
  width: 1280, height: 720, margin: 0, center: false, display: "flex", transition: "none",
  controls: false, hash: true, slideNumber: "c/t", scrollActivationWidth: null, plugins: [Notes],
});

// Printed output starts large, and shrinks until it fits. Lines that are still too long then wrap.
function fit() {
  const shown = deck.getCurrentSlide().querySelector(".shown.text");
  if (!shown) return;
  for (const wraps of [false, true]) {
    shown.classList.toggle("wrapped", wraps);
    for (let size = 38; size >= 20; size -= 1) {
      shown.style.fontSize = `${size}px`;
      if (shown.scrollHeight <= shown.clientHeight && shown.scrollWidth <= shown.clientWidth) return;
    }
  }
}

// A clicker sends arrows or page keys. A control that was used with the mouse gives the keys back,
// and the page keys always turn the slide.
const release = () => document.activeElement.closest(".ek-explorer") && document.activeElement.blur();
addEventListener("pointerup", ({ target }) => target.matches("select, option, [type=text]") || setTimeout(release));
addEventListener("change", ({ target }) => target.matches("select, [type=text]") && setTimeout(release));
addEventListener("keydown", (event) => {
  const turn = { PageDown: deck.next, PageUp: deck.prev }[event.key];
  if (!turn || !event.target.closest(".ek-explorer")) return;
  event.preventDefault();
  release();
  turn();
}, true);

wakeExplorers();
deck.on("slidechanged", fit);
deck.initialize().then(fit);
window.deck = deck;
