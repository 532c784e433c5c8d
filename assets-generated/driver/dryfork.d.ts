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



/**
 * One game. A bad argument throws an `Error`, and leaves the game as it was.
 */
export class Driver {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A separate game: this one as it was after its first `count` keys.
     */
    after(count: number): Driver;
    /**
     * The keys that do something now, each with a label.
     */
    choices(): Choice[];
    /**
     * The fight, or `null`.
     */
    combat(): Combat | null;
    /**
     * `choices`, with what a host needs to make a button of each.
     */
    controls(): Control[];
    /**
     * More about one of the choices in a shop: a ware's figures, or what it would change.
     */
    describe(key: Key): string | undefined;
    /**
     * The edition of its scenario that a save, or the text of a link, was made in.
     */
    static editionOf(game: Bytes | string): number;
    /**
     * The first frame of the closing animation.
     */
    endingPicture(): Picture;
    /**
     * The events of the last key, or those that opened the game.
     */
    events(): GameEvent[];
    /**
     * Takes in the solver's outlook, for `warning` and `status`. One for another game is passed over.
     */
    heed(outlook: Bytes): void;
    /**
     * The last 500 messages, oldest first. It is slower than `messages`.
     */
    history(): Message[];
    /**
     * The picture for each `image` that a cell of this map can have: ten sprites, then the tiles.
     */
    images(): Picture[];
    /**
     * The paragraphs that have been shown, in the order they first were.
     */
    journal(): Paragraph[];
    /**
     * The keys that close whatever is open, or else take back one choice. There may be none.
     */
    keysToBackOut(): Key[];
    /**
     * Every key that has been played.
     */
    keys(): Key[];
    /**
     * What to tell the player, if `load` could not give the game back just as it was saved.
     */
    loadWarning(): string | undefined;
    /**
     * The game that `save` wrote. One from another scenario needs that scenario's pack.
     */
    static load(bytes: Bytes, options?: { scenario?: Bytes }): Driver;
    /**
     * The cells around the party, which stands in the middle. Each side is from 1 to 255.
     */
    mapWindow(width: number, height: number): MapWindow;
    /**
     * What a player means by a key, if anything: itself, its other case, or the word on its cap.
     */
    meaningOf(key: Key): Key | null;
    /**
     * The latest messages, oldest first.
     */
    messages(): Message[];
    /**
     * A new game.
     */
    constructor(options?: Options);
    /**
     * Why to hold a key back and say this instead: it would do nothing, or the wrong thing.
     */
    objection(key: Key): string | undefined;
    /**
     * The names of all the scenario's endings and slides, and of those that this game ended on.
     */
    outcomes(): { all: string[]; shown: string[] };
    /**
     * The scenario, as the solver takes it.
     */
    pack(): Uint8Array;
    /**
     * The full record of each member, in marching order.
     */
    party(): Member[];
    /**
     * What the last key told that is worth a card: paragraphs, lines, and the slides of an ending.
     */
    passages(): Passage[];
    /**
     * The question that is open, with who asks it; otherwise `null`.
     */
    question(): Passage | null;
    /**
     * The quests that have begun: the open ones, then those done, then those failed.
     */
    quests(): Quest[];
    /**
     * Plays what follows `#game=` in a link to a game of this scenario, as far as it still replays.
     */
    replayLink(link: string): Walkthrough;
    /**
     * Plays a whole script, and gives its events. If it fails, none of it is played.
     *
     * Before the first key, the script's `seed` and `start` apply unless the constructor was given
     * its own, and the events begin with `new_game`. Later, it plays on from where the game is.
     */
    runScript(script: Script | string | Bytes): GameEvent[];
    /**
     * The whole game as bytes, in any mode, with the keys that led to it.
     */
    save(): Uint8Array;
    /**
     * Which scenario this is.
     */
    scenario(): Scenario;
    /**
     * Plays one key, and gives its events, `input` first.
     */
    send(key: Key): GameEvent[];
    /**
     * The member whose character screen is open, or the character being made; otherwise `null`.
     */
    sheet(): Member | null;
    /**
     * The snapshot that a checkpoint would log now.
     */
    state(): State;
    /**
     * How things stand, in words.
     */
    status(): Status;
    /**
     * The whole game as 24 lines of 80 columns.
     */
    textFrame(): string;
    titlePicture(): Picture;
    /**
     * Plays the scenario's walkthrough as a separate game. Throws if there is none.
     */
    walkthrough(): Walkthrough;
    /**
     * Whether the story has moved on since the solver's last outlook.
     */
    wantsOutlook(): boolean;
    /**
     * Why to ask the player before sending a key: it would lose more than they expect.
     */
    warning(key: Key): string | undefined;
    /**
     * While a party is made: a separate game, with the last choice taken back and no other.
     */
    withoutLastChoice(): Driver | undefined;
}

/**
 * A scenario's walkthrough, or a link's game, played through.
 */
export class Walkthrough {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The caption that goes with the game after `count` keys.
     */
    captionAfter(count: number): string | undefined;
    /**
     * The game at its end. Its `keys` and `after` give all that came before.
     */
    game(): Driver;
    /**
     * How many keys it takes to make a step, or all of them if it is never made.
     */
    keysToStep(step: number): number;
}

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
