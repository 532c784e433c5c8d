/* tslint:disable */
/* eslint-disable */

/**
 * Files on their way to a [`Viewer`].
 */
export class Gathering {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes a data file or a pack. Of two files with one name, the first is kept.
     */
    add(name: string, bytes: Uint8Array | number[]): void;
    constructor();
    open(): Viewer;
}

export class Viewer {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The content of each file of a part, in order. An animation's frames come before the whole.
     */
    files(part: string): any[];
    verdict(): string;
}

/**
 * How many bytes of a file to read. It is one past the limit, so that more can be refused.
 */
export function bytesToRead(): number;

/**
 * Whether a file in a folder is worth reading.
 */
export function isDataFile(name: string): boolean;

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
