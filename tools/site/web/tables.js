// A table that is too wide for the screen becomes a card for each row, so that nothing is cut off.
function fit(table) {
  table.classList.remove("cards");
  const room = table.closest("article").getBoundingClientRect().right;
  const heads = [...(table.tHead?.rows[0]?.cells ?? [])].map((cell) => cell.textContent.trim());
  const needed = table.getBoundingClientRect().left + table.scrollWidth;
  const isWordy = table.matches(".docutils") && heads.length > 2 && table.offsetWidth < 110 * heads.length;
  if (!table.offsetWidth || (needed <= room + 1 && !isWordy)) return;
  for (const row of table.tBodies[0].rows) {
    [...row.cells].forEach((cell, i) => (cell.dataset.label = heads[i] ?? ""));
  }
  table.classList.add("cards");
}

export function fitTables() {
  const tables = [...document.querySelectorAll("article table:not(.ek-explorer *)")];
  const fitAll = () => tables.forEach(fit);
  addEventListener("resize", fitAll);
  addEventListener("toggle", fitAll, true);
  fitAll();
}
