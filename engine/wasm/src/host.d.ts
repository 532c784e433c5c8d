export type Bytes = Uint8Array | ArrayBuffer;

export interface Options {
  /** From 0 to 4294967295. By default, the scenario's own. */
  seed?: number | undefined;
  /** With the scenario's party, which is the default, or by making one. */
  start?: "new" | "create";
  /** A pack. By default, Dry Fork. */
  scenario?: Bytes | undefined;
}

export interface Scenario {
  /** Stays the same while the scenario's prose and art change. */
  id: string;
  /** From 1. It goes up when a released scenario changes how it plays. */
  edition: number;
  title: string;
  tagline: string;
  has_walkthrough: boolean;
  /** Differs between any two packs. */
  checksum: string;
}

export interface Status {
  place: string;
  /** What the game is asking. On the map, nothing. */
  prompt: string;
  /** To go under the text frame. */
  key_line: string;
  /** Which set of a player's own keys holds now. Under "text", characters go as they are typed. */
  key_set: "map" | "fight" | "text" | "menu";
  objective: string | null;
  /** What the player should know about the party, the most pressing first. */
  notices: string[];
  /** The name of the shop that is open. */
  shop: string | null;
  /** While a name or a password is being typed, what there is of it. */
  typed_name: string | null;
  /** The words of a scene's question, while it is open. */
  question: string | null;
  /** Until the scenario's deadline, such as "2d 5h left". */
  time_left: string | null;
  /** A needed item that is gone for good. `after(before)` is the game just before it went. */
  loss: { item: string; before: number; sentence: string } | null;
  /** The same for any game that can no longer be won. All but a `loss` need the solver: see `heed`. */
  dead_end: { sentence: string; before: number } | null;
  keys_played: number;
  /** `after(last_calm)` is the game when it was last on the map: after a defeat, before the fight. */
  last_calm: number;
  /** The place, the time and the party, for a list of saves. */
  label: string;
}

export interface Control extends Choice {
  /** What to press, as it is printed on a keyboard. */
  cap: string;
  /** What `describe` gives. */
  detail: string | null;
  /** Whether a double click means it twice. */
  repeats: boolean;
}

export interface Message {
  text: string;
  tone: "plain" | "story" | "paragraph" | "good" | "bad";
  /** In a scenario of format 2, its words with their emphasis, and without the name of a speaker. */
  prose?: Prose;
}

/** Runs of text, plain and emphasised by turns, with "\n" between paragraphs. It is never markup. */
export type Prose = string[];

export interface Passage {
  kind: "paragraph" | "line" | "slide";
  title: string | null;
  speaker: string | null;
  face: Picture | null;
  prose: Prose;
}

export interface Quest {
  name: string;
  progress: "open" | "done" | "failed";
  /** What to do next, or how it ended. */
  prose: Prose;
  is_followed: boolean;
}

export interface Paragraph {
  n: number;
  title: string;
  text: string;
  prose: Prose;
}

export interface Picture {
  width: number;
  height: number;
  /** Four bytes to a pixel, as `ImageData` takes them. */
  rgba: Uint8ClampedArray;
}
