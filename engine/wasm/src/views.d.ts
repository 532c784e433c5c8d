/** A key that does something now. */
export interface Choice {
  key: Key;
  label: string;
}

/** The cells around the party, row by row. `left` and `top` are those of the first. */
export interface MapWindow {
  location: number;
  name: string;
  left: number;
  top: number;
  width: number;
  height: number;
  cells: Sight[];
}

export interface Sight {
  x: number;
  y: number;
  /** 0 to 9 are sprites, and the rest are tiles. */
  image: number;
  action_class: number;
  /** False for the border beyond the map's edge. */
  inside: boolean;
  passable: boolean;
  /** As the text frame shows it. */
  glyph: string;
  feature: Feature | null;
}

export type Feature =
  | { kind: "note" | "loot" | "barrier" | "lock" | "goal" | "scene" | "hazard" }
  | { kind: "fight"; monster: number; count: number; sprite: number; friendly: boolean }
  | { kind: "shop"; list: number }
  | { kind: "exit"; location: number }
  | { kind: "recruit"; npc: number }
  | { kind: "healer"; price: number };

export interface Member {
  slot: number;
  name: string;
  /** 0 is a man and 1 a woman. */
  gender: number;
  nationality: string;
  npc: boolean;
  level: number;
  rank: string;
  xp: number;
  next_level_xp: number;
  hp: number;
  max_hp: number;
  badly_hurt: boolean;
  /** Conscious, unconscious or dead. */
  cond: 0 | 1 | 2;
  ac: number;
  money: number;
  skill_points: number;
  attributes: { name: string; value: number }[];
  /** `used` is whether anything in this scenario ever asks for the skill. */
  skills: { id: number; name: string; level: number; used: boolean }[];
  items: Item[];
  /** The name of each. */
  perks: string[];
}

export interface Item {
  slot: number;
  key: Key;
  id: number;
  name: string;
  kind: "other" | "melee" | "ranged" | "burst" | "ammunition" | "armour" | "medical" | "tool" | "quest";
  status: number;
  /** The status in words, such as "4/6" or "jammed". */
  state: string;
  equipped: boolean;
}

export interface Combat {
  round: number;
  /** Whose order is wanted. */
  member: number;
  /** The order that `A` would give that member. */
  auto_order: Order[0];
  enemies_left: number;
  flee_chance: number;
  groups: MonsterGroup[];
  /** Whether everyone has an order, and the round only waits to be played. */
  is_ready: boolean;
  /** Those that stand: by groups under the published rules, and one by one under the tactical. */
  foes: Foe[];
  /** One for each member. */
  allies: Ally[];
  /** What can be done now, besides the orders of the foes that have an intent. */
  orders: FightOrder[];
  /** What a player should know of this fight, the most telling first. */
  advice: string[];
}

export interface Foe {
  key: Key;
  group: number;
  /** Its place in its group, or `null` if it is the whole group. */
  index: number | null;
  label: string;
  sprite: number;
  hp: number[];
  /** What it would lose this round, if the orders so far all worked. */
  harm: number;
  /** Such as "range 3, 60% to hit", or "front, heavy". */
  detail: string;
  intent: Intent | null;
  /** What to choose it would do now. */
  order: FightOrder | null;
}

/** What a monster will do this round. */
export interface Intent {
  kind: "strike" | "shoot" | "crush" | "snipe" | "sweep" | "lob" | "hook" | "mend" | "call";
  /** Such as "Shoots Ada for 5". */
  text: string;
  power: number;
  members: number[];
  /** What the orders so far would make of it, such as "pinned". */
  outcome: string | null;
  is_stopped: boolean;
}

export interface Ally {
  slot: number;
  /** The order that they have been given, in a word or two. */
  order: string | null;
  detail: string;
  /** What they would lose this round, if the orders so far all worked. */
  harm: number;
  would_fall: boolean;
}

export interface FightOrder {
  label: string;
  /** In 100, if there is a roll. */
  chance: number | null;
  effect: string;
  keys: Key[];
}

export interface MonsterGroup {
  group: number;
  /** `null` once the group is wiped out. */
  key: Key | null;
  monster: string;
  /** Such as "3 raiders". */
  label: string;
  sprite: number;
  count: number;
  band: number;
  hp: number[];
  /** For the member whose order is wanted; `null` if the group is out of that member's reach. */
  hit_chance: number | null;
}

declare global {
  /** So that these types also check under a `lib` that is older than `using`. */
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
