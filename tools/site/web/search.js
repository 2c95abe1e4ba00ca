// On the search page, the glossary's entries come first. Sphinx's own search cannot point inside a
// page, or split Chinese into words.
import { loadScript, make } from "./site.js";

const plain = (text) => text.toLowerCase().replace(/['’]s?\b|['’]/g, "").replace(/[^\p{L}\p{N}+]+/gu, " ").trim();

// 0 for one of the entry's own names, 1 for the start of one of their words, 2 for no match.
function distance(query, names) {
  const isChinese = /\p{Script=Han}/u.test(query);
  const words = (text) => (isChinese ? plain(text).replaceAll(" ", "") : ` ${plain(text)}`);
  if (names.map(words).includes(words(query))) return 0;
  return names.some((name) => words(name).includes(words(query))) ? 1 : 2;
}

export async function wakeSearch() {
  // Sphinx marks the words searched for on the next page, and breaks on those in figures and forms.
  for (const one of document.querySelectorAll("svg *, math *, option")) one.classList.add("nohighlight");
  const results = document.querySelector("#search-results");
  const query = plain(new URLSearchParams(location.search).get("q") ?? "");
  if (!results || !query) return;
  await loadScript("_static/terms.js");
  const hits = window.ekTerms
    .map((term) => ({ ...term, far: distance(query, term.names) }))
    .filter(({ far }) => far < 2)
    .sort((a, b) => a.far - b.far || a.names[0].length - b.names[0].length);
  if (!hits.length) return;
  const items = hits.slice(0, 5).map(({ id, names, meaning }) =>
    make("li", {}, make("a", { href: `glossary.html#${id}` }, names[0]), `: ${meaning}`),
  );
  const onclick = () => localStorage.removeItem("sphinx_highlight_terms"); // the entry is lit instead
  results.prepend(make("div", { className: "terms", onclick }, make("h2", {}, "In the glossary"), make("ul", {}, ...items)));
}
