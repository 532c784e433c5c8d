// The endings and slides that a player has found, over all their games of a scenario.

const VERSION = 1;

/** @param {string} key @returns {unknown[]} */
function stored(key) {
  const { version, found } = JSON.parse(localStorage.getItem(key) ?? "{}");
  return version === VERSION && Array.isArray(found) ? found : [];
}

/**
 * Remembers those of one game, and counts all that have been found and are still in the scenario.
 * @param {string} scenario @param {string[]} all @param {string[]} shown
 */
export function countOutcomes(scenario, all, shown) {
  const key = `dryfork-outcomes:${scenario}`;
  /** @type {Set<unknown>} */
  const found = new Set(shown);
  try {
    for (const name of stored(key)) found.add(name);
    localStorage.setItem(key, JSON.stringify({ version: VERSION, found: [...found] }));
  } catch {
    // With no storage, this game's own are all that can be counted.
  }
  return all.filter((name) => found.has(name)).length;
}
