// What every page loads.
import { wakeContents } from "./contents.js";
import { wakeExercises } from "./exercises.js";
import { wakeExplorers } from "./explorers.js";
import { wakeSearch } from "./search.js";
import { fitTables } from "./tables.js";

addEventListener("DOMContentLoaded", () => {
  for (const wake of [wakeExplorers, wakeExercises, wakeContents, wakeSearch, fitTables]) wake();
});
