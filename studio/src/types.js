// The shapes that cross between these scripts and engine/studio.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** A project's files, by their names from its top folder. @typedef {Map<string, Bytes>} Files */
/** A name with no bytes is a file that has gone. @typedef {Map<string, Bytes | undefined>} Changes */

/** What a TOML table holds. An author may have written anything there. @typedef {Record<string, any>} Data */
/** @typedef {(string | number)[]} Path */
/** @typedef {[number, number]} Cell */
/** One of engine/editor/src/edit.rs, as `{ paint: { file, cells, tile } }`. @typedef {Record<string, Data>} Edit */

/**
 * @typedef {"item" | "monster" | "person" | "shop" | "paragraph" | "quest" | "stage" | "skill" | "map" | "cell" | "node" | "flag" | "counter"} Kind
 * @typedef {{ kind: Kind, name: string, within: string | null, defines: boolean, file: string, path: Path, field: string }} Mention
 */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} message
 * @property {string | null} [fix]
 * @property {string | null} [replacement]
 * @property {string | null} [file]
 * @property {{ line: number, column: number, from: number, to: number, path: Path } | null} [place]
 */

/** `art` differs whenever the pictures do. @typedef {{ checksum: number, art: number, maps: string[], flags: string[] }} World */
/** @typedef {{ why: string, seed: number, keys: string[] }} DeadEnd */
/**
 * @typedef {object} Verdict
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {string} summary
 * @property {Problem[]} problems
 * @property {DeadEnd[]} deadEnds
 * @property {boolean} isComplete
 */
/** @typedef {{ fought: number, won: number, rounds: number }} Bouts */
/** @typedef {{ auto: Bouts, planner: Bouts }} Odds */

/**
 * @typedef {object} Vocabulary
 * @property {[string, string][]} tiles Each standard tile's character and name.
 * @property {{ words: string[], tiles: [string, string][] }[]} worlds
 * @property {[string, string[]][]} people
 * @property {[string, string][]} traits
 * @property {[string, string][]} commands
 * @property {[Kind, string[]][]} fields
 * @property {string[]} props
 * @property {string[]} creatures
 * @property {string[]} places
 * @property {string[]} icons
 * @property {string[]} painting
 * @property {string[]} skills
 * @property {string[]} themes
 * @property {string[]} letterings
 * @property {string[]} music
 * @property {string[]} occasions
 * @property {string[]} site The files that a game's page is made of.
 */

export {};
