// A reader's answers, kept in this browser, and as a notebook that `evalkit progress` reads.
// The format is described in docs/site.md. Each has a key of its own, so two tabs cannot clash.
const PREFIX = "evalkit-answer-1:";
const RECORD_TYPE = "application/vnd.evalkit.result+json";

const isEntry = (entry) =>
  ["typed", "code"].every((key) => typeof entry?.[key] === "string") && Number.isFinite(entry.time);

export function read(name) {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + name));
    return isEntry(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}

// False if the browser will not keep it.
export function write(name, changes) {
  try {
    const entry = { ...read(name), time: Date.now(), ...changes };
    localStorage.setItem(PREFIX + name, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

export const forget = (name) => localStorage.removeItem(PREFIX + name);
export const isChecked = (entry) => Boolean(entry?.checked) && entry.checked.code === entry.code;
export const isCorrect = (entry) => isChecked(entry) && entry.checked.record?.status === "correct";

export function asNotebook(names, student) {
  const answers = Object.fromEntries(names.map((name) => [name, read(name)]).filter(([, e]) => e));
  const cell = (id, source, outputs = []) => ({
    id, cell_type: "code", source, outputs, metadata: {}, execution_count: null,
  });
  const cells = Object.entries(answers).map(([name, { code, checked }]) => {
    const data = checked?.record && { "text/plain": checked.text, [RECORD_TYPE]: checked.record };
    return cell(name, code, data ? [{ output_type: "display_data", data, metadata: {} }] : []);
  });
  const who = student ? `\n\nstudent_id = ${JSON.stringify(student)}` : "";
  return {
    cells: [cell("start", `import numpy as np\n\nimport evalkit as ek${who}`), ...cells],
    metadata: { evalkit: { site_answers: { version: 1, answers } } },
    nbformat: 4,
    nbformat_minor: 5,
  };
}

// Takes a saved file's answers, unless the one here is newer. Returns how many it took.
export function takeFrom(notebook, names) {
  const saved = notebook?.metadata?.evalkit?.site_answers;
  if (saved?.version !== 1) throw new Error("not a file of answers");
  const isNewer = ([name, entry]) =>
    names.includes(name) && isEntry(entry) && entry.time > (read(name)?.time ?? 0);
  const newer = Object.entries(saved.answers).filter(isNewer);
  return newer.filter(([name, entry]) => write(name, { checked: undefined, ...entry })).length;
}
