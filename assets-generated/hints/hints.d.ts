/* tslint:disable */
/* eslint-disable */

/**
 * The solver for one scenario. It keeps what it has worked out from one question to the next.
 */
export class Solver {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What to do next in a saved game, the gentlest hint first.
     */
    hints(save: Uint8Array | number[]): string[];
    constructor(pack: Uint8Array | number[]);
    /**
     * What would seal a saved game, and whether it is lost already, for that game's `heed`.
     */
    outlook(save: Uint8Array | number[]): Uint8Array;
}

/**
 * The same as [`Solver::hints`], with no solver to keep.
 */
export function hints(pack: Uint8Array | number[], save: Uint8Array | number[]): string[];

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
