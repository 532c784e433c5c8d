/* tslint:disable */
/* eslint-disable */

export class Editor {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes whole `files` and then a list of `edits`, as one step to undo.
     */
    apply(label: string, group: string | null | undefined, files: Map<any, any>, edits: string): void;
    /**
     * What has changed since this was last asked.
     */
    changes(): Map<any, any>;
    data(file: string): string | undefined;
    /**
     * What undo and redo would do. Either may be empty.
     */
    labels(): string[];
    mentions(file: string): string;
    constructor(files: Map<any, any>);
    /**
     * The file of a conversation's node, and where its lines are in that.
     */
    node(title: string): string | undefined;
    /**
     * Where a value is in its file's text.
     */
    offsetOf(file: string, path: string): number | undefined;
    redo(): void;
    /**
     * There is none for a file that is not text.
     */
    text(file: string): string | undefined;
    undo(): void;
}

export class Painter {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A map in ink, as the player's chart has it.
     */
    chart(location: number): ImageData | undefined;
    /**
     * `x` and `y` are the place in the middle, in cells.
     */
    draw(width: number, height: number, x: number, y: number, roofless: boolean): ImageData;
    constructor();
    open(pack: Uint8Array | number[]): void;
    /**
     * The picture of something, from its words: the scenario's own if it has one, or else ours.
     * `kind` is the place of a monster's kind in their list, or 1 for a woman.
     */
    picture(subject: string, name: string, look: string, kind: number): ImageData | undefined;
    /**
     * Chooses a map and an hour. `tiles` are its rows as they are now written, each `width` long,
     * so a stroke shows before it is compiled.
     */
    stage(location: number | null | undefined, hour: number, width: number, tiles: Uint8Array | number[]): void;
}

export class Workshop {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Moves a game that was saved in the world of this checksum into the latest.
     */
    carry(checksum: number, save: Uint8Array | number[]): Uint8Array;
    checksum(): number | undefined;
    /**
     * Gives the problems and, if it compiles, what the page needs to know of the new world.
     */
    compile(): string;
    /**
     * The page in which the latest world is played beside the work.
     */
    draftPage(site: Map<any, any>): string;
    /**
     * All that `dryfork check` finds, but for what [`Self::compile`] has told of.
     */
    judge(): string;
    constructor();
    /**
     * How each placed fight of one map goes, for the party that a careful player brings to it.
     */
    odds(location: number, cells: Uint8Array | number[]): string;
    /**
     * That of the latest compile that went through.
     */
    pack(): Uint8Array;
    /**
     * The game as one page. `site` has the files that go into it.
     */
    page(site: Map<any, any>): string;
    /**
     * The end of a link that replays some keys in the latest world.
     */
    replay(seed: number, keys: string[]): string;
    /**
     * The text of a walkthrough, as the solver finds one.
     */
    solve(): string;
    /**
     * A save of a game that begins as the author asks.
     */
    stage(setup: string): Uint8Array;
    update(changes: Map<any, any>): void;
    /**
     * The same bytes as `dryfork pack` writes.
     */
    wholePack(): Uint8Array;
    /**
     * The same, as the only file of a zip.
     */
    zippedPage(site: Map<any, any>): Uint8Array;
}

/**
 * Whether a project can have a file of this name and size.
 */
export function canHold(name: string, size: number): boolean;

/**
 * What the players' shelf keeps about a pack.
 */
export function describePack(pack: Uint8Array | number[]): string;

export function fromLink(link: string): Map<any, any>;

export function merge(base: Uint8Array | number[], ours: Uint8Array | number[], theirs: Uint8Array | number[]): Uint8Array | undefined;

/**
 * A house and the country round it, in one of the worlds.
 */
export function sample(world: string): ImageData;

/**
 * A search throws once `is_wanted` gives `false`. The engine is then unfit for more work.
 */
export function searchWhile(is_wanted: () => boolean): void;

/**
 * The small game or the bare one, set in a world.
 */
export function starter(world: string, id: string, title: string, is_bare: boolean): Map<any, any>;

/**
 * Each standard tile as a map of this look has it.
 */
export function swatches(look: string): ImageData[];

export function toLink(files: Map<any, any>): string;

export function unzip(bytes: Uint8Array | number[]): Map<any, any>;

export function vocabulary(): string;

export function zip(files: Map<any, any>): Uint8Array;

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
