/** A word, or one character from space to `~`. Letter case matters. */
export type Key =
  | "UP" | "DOWN" | "LEFT" | "RIGHT" | "ESC" | "ENTER"
  | "GIVE" | "DROP" | "UNEQUIP" | "RELOAD" | "ORDER" | "ERASE" | "QUESTS" | "ITEMS"
  | "PERKS" | "DIFFICULTY"
  | (string & {});

export type Mode =
  | "create" | "map" | "look_dir" | "interact_dir" | "combat" | "won" | "gameover"
  | "shop" | "shop_buy" | "shop_buy_who" | "shop_sell_who" | "shop_sell_item"
  | "char_member" | "char" | "char_equip" | "char_train"
  | "char_give" | "char_give_who" | "char_drop" | "char_unequip" | "char_order"
  | "use_member" | "use_pick" | "use_target"
  | "confirm_recruit" | "confirm_heal" | "confirm_load" | "confirm_dismiss" | "confirm_transition"
  | "question" | "password" | "trainer" | "trainer_skill" | "quests" | "items" | "perks" | "difficulty";

export type Difficulty = "easy" | "normal" | "hard";

/** Somebody in a tactical fight. */
export type Fighter = { member: number } | { group: number; index: number };

/** One thing that happens in a round of a tactical fight. */
export type Deed =
  | "strike" | "shot" | "blast" | "prick" | "swing" | "stray" | "fail" | "step_up" | "step_back"
  | "cover" | "guard" | "taunt" | "smoke" | "reload" | "heal" | "pin" | "interrupt" | "mark" | "turn"
  | "leave" | "call" | "phase" | "fall";

/** A member's order for one round, and the group that it is aimed at. */
export type Order =
  | [order: "fire" | "melee" | "unarmed" | "advance", group: number]
  | [order: "reload" | "unjam" | "use" | "wait"];

/** One line of the event log. Members, slots, groups and monsters count from 1. */
export type GameEvent = (
  | { type: "new_game"; seed: number }
  | { type: "input"; key: Key }
  | { type: "ignored"; key: Key }
  | { type: "cancel" }
  | { type: "prompt"; prompt: "buy_item"; items: number[] }
  | { type: "prompt"; prompt: "heal"; price: number }
  | { type: "prompt"; prompt: "member" | "item_slot" | "shop" | "recruit" | "load" | "dismiss" | "transition" | "trainer" | "lesson" | "quest" | "item" | "perk" | "difficulty" }
  | { type: "question"; location: number; string: number; typed: boolean }
  | { type: "answer"; answer: number }
  | { type: "tested"; test: "level" | "attribute" | "item"; id: number; need: number; member: number | null }
  | { type: "hurt"; member: number; damage: number }
  | { type: "paid"; price: number }
  | { type: "item_taken"; member: number; slot: number; item: number }
  | { type: "flag"; flag: number; set: boolean }
  | { type: "time_passes"; minutes: number }
  | { type: "random_encounter" | "deadline" }
  | { type: "ending"; n: number; won: boolean }
  | { type: "line"; speech: { text: number; speaker: number; mood: "calm" | "happy" | "sad" | "angry" | "afraid" }; asks: boolean }
  | { type: "counter"; counter: number; from: number; to: number }
  | { type: "quest"; quest: number; stage: number; progress: "open" | "done" | "failed"; is_new: boolean }
  | { type: "follow"; quest: number }
  | { type: "items_taken"; item: number; count: number }
  | { type: "item_used"; item: number }
  | { type: "slide"; n: number }
  | { type: "deed"; deed: Deed; by: Fighter; on: Fighter; amount: number }
  | { type: "perk"; member: number; perk: number }
  | { type: "difficulty"; difficulty: Difficulty }
  | { type: "checkpoint"; name: string; state: State }
  | { type: "warning"; reason: "reserved_class"; location: number; x: number; y: number; action_class: number }
  | { type: "warning"; reason: "bad_tail" | "no_way_back"; location: number; x: number; y: number }
  | { type: "move"; location: number; x: number; y: number; steps: number }
  | { type: "blocked"; x: number; y: number }
  | { type: "bump"; x: number; y: number; action_class: number; action: number }
  | { type: "look"; x: number; y: number; image: number; action_class: number }
  | { type: "map_change"; location: number; x: number; y: number }
  | { type: "cell_change"; location: number; x: number; y: number; action_class: number; action: number; image: number }
  | { type: "paragraph"; n: number }
  | { type: "message"; location: number; string: number }
  | { type: "message"; ui: number }
  | { type: "natural_heal"; members: number[] }
  | { type: "day"; day: number }
  | { type: "rest" }
  | { type: "check"; member: number; skill: number; level: number; need: number; roll: number | null; success: boolean }
  | { type: "unlock"; x: number; y: number }
  | { type: "key_used"; member: number; item: number }
  | { type: "recruit"; location: number; npc: number; slot: number }
  | { type: "dismiss"; slot: number }
  | { type: "heal_all"; price: number }
  | { type: "money"; member: number; delta: number; total: number }
  | { type: "xp"; member: number; delta: number; total: number }
  | { type: "promote"; member: number; level: number; max_hp: number; rank: string }
  | { type: "train"; member: number; skill: number; level: number; points_left: number }
  | { type: "item_gain"; member: number; item: number; slot: number; status: number }
  | { type: "item_lost"; item: number }
  | { type: "shop_open"; shop: number }
  | { type: "shop_close" }
  | { type: "buy"; member: number; item: number; price: number; slot: number; status: number }
  | { type: "sell"; member: number; item: number; price: number; slot: number }
  | { type: "char_open"; member: number }
  | { type: "char_close" }
  | { type: "equip"; member: number; slot: number; item: number; ac: number }
  | { type: "unequip"; member: number; slot: number; item: number; ac: number }
  | { type: "give"; member: number; slot: number; item: number; target: number; target_slot: number }
  | { type: "drop"; member: number; slot: number; item: number }
  | { type: "reorder"; member: number; to: number }
  | { type: "use_item"; member: number; item: number; target: number; heal: number }
  | { type: "bonesetting"; member: number; target: number; success: boolean }
  | { type: "save"; serial: number }
  | { type: "load"; serial: number }
  | { type: "win"; steps: number; day: number; minutes: number }
  | { type: "encounter_start"; groups: { monster: string; count: number; band: number; hp: number[] }[] }
  | { type: "surprised" }
  | { type: "round_orders"; round: number; orders: { [slot: string]: Order } }
  | { type: "round_start"; round: number }
  | { type: "attack"; side: "party"; member: number; group: number; target: number; need: number; roll: number; hit: boolean; damage?: number }
  | { type: "attack"; side: "monsters"; group: number; attacker: number; member: number; need: number; roll: number; hit: boolean; damage?: number }
  | { type: "click"; member: number }
  | { type: "jam"; member: number; roll: number; chance: number }
  | { type: "unjammed"; member: number }
  | { type: "reload"; member: number; status: number }
  | { type: "advance"; member: number; group: number; band: number }
  | { type: "wait"; member: number }
  | { type: "no_target"; member: number }
  | { type: "monster_dies"; group: number; index: number }
  | { type: "unconscious"; member: number }
  | { type: "death"; member: number }
  | { type: "group_closes"; group: number; band: number }
  | { type: "flee"; need: number; roll: number; success: boolean }
  | { type: "combat_end"; result: "victory"; rounds: number }
  | { type: "combat_end"; result: "defeat" | "fled" | "friendly" }
  | { type: "game_over" }
);

/** The snapshot that a checkpoint logs. It has the same fields in every mode. */
export interface State {
  location: number;
  x: number;
  y: number;
  steps: number;
  day: number;
  hour: number;
  minute: number;
  mode: Mode;
  cell_changes: [location: number, x: number, y: number, action_class: number, action: number, image: number][];
  party: MemberState[];
  rng_state: number;
  /** The flags of the richer rules that are set, if any are. */
  flags?: number[];
  /** The value of each counter and quest, if the scenario has any. */
  counters?: number[];
  /** If the scenario's fights are tactical. */
  difficulty?: Difficulty;
}

export interface MemberState {
  slot: number;
  name: string;
  npc: 0 | 1;
  level: number;
  xp: number;
  max_hp: number;
  hp: number;
  /** Conscious, unconscious or dead. */
  cond: 0 | 1 | 2;
  money: number;
  ac: number;
  rank: string;
  skill_points: number;
  items: [item: number, status: number][];
  /** 0 is none. */
  weapon_slot: number;
  armour_slot: number;
}

export type ScriptStep =
  | Key
  | { checkpoint: string }
  | { repeat_until: string; keys: readonly Key[]; max: number };

export interface Script {
  seed?: number;
  start?: string;
  script: readonly ScriptStep[];
}
