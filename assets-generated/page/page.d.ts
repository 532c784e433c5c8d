/* tslint:disable */
/* eslint-disable */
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



/**
 * One game. A bad argument throws an `Error`, and leaves the game as it was.
 */
export class Driver {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The keys that do something now, each with a label.
     */
    choices(): Choice[];
    /**
     * The fight, or `null`.
     */
    combat(): Combat | null;
    /**
     * The cells around the party, which stands in the middle. Each side is from 1 to 255.
     */
    mapWindow(width: number, height: number): MapWindow;
    /**
     * The full record of each member, in marching order.
     */
    party(): Member[];
    /**
     * The whole game as bytes, in any mode, with the keys that led to it.
     */
    save(): Uint8Array;
    /**
     * The snapshot that a checkpoint would log now.
     */
    state(): State;
    /**
     * The whole game as 24 lines of 80 columns.
     */
    textFrame(): string;
}

/**
 * What the browser's Back does. Gives whether anything was open.
 */
export function closeWhatIsOpen(): boolean;

/**
 * What the shelf keeps about a pack. Fails if the pack cannot be played.
 */
export function describePack(name: string, pack: Uint8Array | number[]): { id: string, title: string, checksum: string };

/**
 * A copy of the game on screen, to read.
 */
export function driver(): Driver;

export function followAddress(): void;

export function isPlaying(): boolean;

/**
 * Whether an arrow would now walk, look or talk.
 */
export function isWalking(): boolean;

export function openSave(name: string, save: Uint8Array | number[]): void;

/**
 * Shows what has changed outside the page's own state, such as the shelf.
 */
export function refresh(): void;

/**
 * Swaps the scenario for another, and the game for one saved in that, if there is one.
 */
export function reopen(pack: Uint8Array | number[], save?: Uint8Array | number[] | null): void;

/**
 * Shows the replay, or the player's own timeline, after `count` keys.
 */
export function seek(count: number): void;

/**
 * Closes whatever is open over the game, plays a key, and gives its events.
 */
export function send(key: Key): GameEvent[];

/**
 * Takes over the page, and opens what its address asks for.
 */
export function start(name: string, pack: Uint8Array | number[]): void;

/**
 * Shows a line of trouble over the game.
 */
export function tell(text: string): void;

/**
 * How long recent work took, in milliseconds, for `cargo xtask bench`.
 */
export function timings(): { ready: number, draws: number[], autosaves: number[], seeks: number[] };

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
