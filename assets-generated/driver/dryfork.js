/* @ts-self-types="./dryfork.d.ts" */

/**
 * One game. A bad argument throws an `Error`, and leaves the game as it was.
 */
export class Driver {
    static __wrap(ptr) {
        const obj = Object.create(Driver.prototype);
        obj.__wbg_ptr = ptr;
        DriverFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        DriverFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_driver_free(ptr, 0);
    }
    /**
     * A separate game: this one as it was after its first `count` keys.
     * @param {number} count
     * @returns {Driver}
     */
    after(count) {
        const ret = wasm.driver_after(this.__wbg_ptr, count);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Driver.__wrap(ret[0]);
    }
    /**
     * The keys that do something now, each with a label.
     * @returns {Choice[]}
     */
    choices() {
        const ret = wasm.driver_choices(this.__wbg_ptr);
        return ret;
    }
    /**
     * The fight, or `null`.
     * @returns {Combat | null}
     */
    combat() {
        const ret = wasm.driver_combat(this.__wbg_ptr);
        return ret;
    }
    /**
     * `choices`, with what a host needs to make a button of each.
     * @returns {Control[]}
     */
    controls() {
        const ret = wasm.driver_controls(this.__wbg_ptr);
        return ret;
    }
    /**
     * More about one of the choices in a shop: a ware's figures, or what it would change.
     * @param {Key} key
     * @returns {string | undefined}
     */
    describe(key) {
        const ret = wasm.driver_describe(this.__wbg_ptr, key);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * The edition of its scenario that a save, or the text of a link, was made in.
     * @param {Bytes | string} game
     * @returns {number}
     */
    static editionOf(game) {
        const ret = wasm.driver_editionOf(game);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0];
    }
    /**
     * The first frame of the closing animation.
     * @returns {Picture}
     */
    endingPicture() {
        const ret = wasm.driver_endingPicture(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The events of the last key, or those that opened the game.
     * @returns {GameEvent[]}
     */
    events() {
        const ret = wasm.driver_events(this.__wbg_ptr);
        return ret;
    }
    /**
     * Takes in the solver's outlook, for `warning` and `status`. One for another game is passed over.
     * @param {Bytes} outlook
     */
    heed(outlook) {
        const ret = wasm.driver_heed(this.__wbg_ptr, outlook);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * The last 500 messages, oldest first. It is slower than `messages`.
     * @returns {Message[]}
     */
    history() {
        const ret = wasm.driver_history(this.__wbg_ptr);
        return ret;
    }
    /**
     * The picture for each `image` that a cell of this map can have: ten sprites, then the tiles.
     * @returns {Picture[]}
     */
    images() {
        const ret = wasm.driver_images(this.__wbg_ptr);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * The paragraphs that have been shown, in the order they first were.
     * @returns {Paragraph[]}
     */
    journal() {
        const ret = wasm.driver_journal(this.__wbg_ptr);
        return ret;
    }
    /**
     * The keys that close whatever is open, or else take back one choice. There may be none.
     * @returns {Key[]}
     */
    keysToBackOut() {
        const ret = wasm.driver_keysToBackOut(this.__wbg_ptr);
        return ret;
    }
    /**
     * Every key that has been played.
     * @returns {Key[]}
     */
    keys() {
        const ret = wasm.driver_keys(this.__wbg_ptr);
        return ret;
    }
    /**
     * What to tell the player, if `load` could not give the game back just as it was saved.
     * @returns {string | undefined}
     */
    loadWarning() {
        const ret = wasm.driver_loadWarning(this.__wbg_ptr);
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * The game that `save` wrote. One from another scenario needs that scenario's pack.
     * @param {Bytes} bytes
     * @param {{ scenario?: Bytes }} [options]
     * @returns {Driver}
     */
    static load(bytes, options) {
        const ret = wasm.driver_load(bytes, options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Driver.__wrap(ret[0]);
    }
    /**
     * The cells around the party, which stands in the middle. Each side is from 1 to 255.
     * @param {number} width
     * @param {number} height
     * @returns {MapWindow}
     */
    mapWindow(width, height) {
        const ret = wasm.driver_mapWindow(this.__wbg_ptr, width, height);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * What a player means by a key, if anything: itself, its other case, or the word on its cap.
     * @param {Key} key
     * @returns {Key | null}
     */
    meaningOf(key) {
        const ret = wasm.driver_meaningOf(this.__wbg_ptr, key);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The latest messages, oldest first.
     * @returns {Message[]}
     */
    messages() {
        const ret = wasm.driver_messages(this.__wbg_ptr);
        return ret;
    }
    /**
     * A new game.
     * @param {Options} [options]
     */
    constructor(options) {
        const ret = wasm.driver_new(options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        DriverFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Why to hold a key back and say this instead: it would do nothing, or the wrong thing.
     * @param {Key} key
     * @returns {string | undefined}
     */
    objection(key) {
        const ret = wasm.driver_objection(this.__wbg_ptr, key);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * The names of all the scenario's endings and slides, and of those that this game ended on.
     * @returns {{ all: string[]; shown: string[] }}
     */
    outcomes() {
        const ret = wasm.driver_outcomes(this.__wbg_ptr);
        return ret;
    }
    /**
     * The scenario, as the solver takes it.
     * @returns {Uint8Array}
     */
    pack() {
        const ret = wasm.driver_pack(this.__wbg_ptr);
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
    /**
     * The full record of each member, in marching order.
     * @returns {Member[]}
     */
    party() {
        const ret = wasm.driver_party(this.__wbg_ptr);
        return ret;
    }
    /**
     * What the last key told that is worth a card: paragraphs, lines, and the slides of an ending.
     * @returns {Passage[]}
     */
    passages() {
        const ret = wasm.driver_passages(this.__wbg_ptr);
        return ret;
    }
    /**
     * The question that is open, with who asks it; otherwise `null`.
     * @returns {Passage | null}
     */
    question() {
        const ret = wasm.driver_question(this.__wbg_ptr);
        return ret;
    }
    /**
     * The quests that have begun: the open ones, then those done, then those failed.
     * @returns {Quest[]}
     */
    quests() {
        const ret = wasm.driver_quests(this.__wbg_ptr);
        return ret;
    }
    /**
     * Plays what follows `#game=` in a link to a game of this scenario, as far as it still replays.
     * @param {string} link
     * @returns {Walkthrough}
     */
    replayLink(link) {
        const ret = wasm.driver_replayLink(this.__wbg_ptr, link);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Walkthrough.__wrap(ret[0]);
    }
    /**
     * Plays a whole script, and gives its events. If it fails, none of it is played.
     *
     * Before the first key, the script's `seed` and `start` apply unless the constructor was given
     * its own, and the events begin with `new_game`. Later, it plays on from where the game is.
     * @param {Script | string | Bytes} script
     * @returns {GameEvent[]}
     */
    runScript(script) {
        const ret = wasm.driver_runScript(this.__wbg_ptr, script);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The whole game as bytes, in any mode, with the keys that led to it.
     * @returns {Uint8Array}
     */
    save() {
        const ret = wasm.driver_save(this.__wbg_ptr);
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
    /**
     * Which scenario this is.
     * @returns {Scenario}
     */
    scenario() {
        const ret = wasm.driver_scenario(this.__wbg_ptr);
        return ret;
    }
    /**
     * Plays one key, and gives its events, `input` first.
     * @param {Key} key
     * @returns {GameEvent[]}
     */
    send(key) {
        const ret = wasm.driver_send(this.__wbg_ptr, key);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The member whose character screen is open, or the character being made; otherwise `null`.
     * @returns {Member | null}
     */
    sheet() {
        const ret = wasm.driver_sheet(this.__wbg_ptr);
        return ret;
    }
    /**
     * The snapshot that a checkpoint would log now.
     * @returns {State}
     */
    state() {
        const ret = wasm.driver_state(this.__wbg_ptr);
        return ret;
    }
    /**
     * How things stand, in words.
     * @returns {Status}
     */
    status() {
        const ret = wasm.driver_status(this.__wbg_ptr);
        return ret;
    }
    /**
     * The whole game as 24 lines of 80 columns.
     * @returns {string}
     */
    textFrame() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.driver_textFrame(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {Picture}
     */
    titlePicture() {
        const ret = wasm.driver_titlePicture(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Plays the scenario's walkthrough as a separate game. Throws if there is none.
     * @returns {Walkthrough}
     */
    walkthrough() {
        const ret = wasm.driver_walkthrough(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Walkthrough.__wrap(ret[0]);
    }
    /**
     * Whether the story has moved on since the solver's last outlook.
     * @returns {boolean}
     */
    wantsOutlook() {
        const ret = wasm.driver_wantsOutlook(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * Why to ask the player before sending a key: it would lose more than they expect.
     * @param {Key} key
     * @returns {string | undefined}
     */
    warning(key) {
        const ret = wasm.driver_warning(this.__wbg_ptr, key);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * While a party is made: a separate game, with the last choice taken back and no other.
     * @returns {Driver | undefined}
     */
    withoutLastChoice() {
        const ret = wasm.driver_withoutLastChoice(this.__wbg_ptr);
        return ret === 0 ? undefined : Driver.__wrap(ret);
    }
}
if (Symbol.dispose) Driver.prototype[Symbol.dispose] = Driver.prototype.free;

/**
 * A scenario's walkthrough, or a link's game, played through.
 */
export class Walkthrough {
    static __wrap(ptr) {
        const obj = Object.create(Walkthrough.prototype);
        obj.__wbg_ptr = ptr;
        WalkthroughFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        WalkthroughFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_walkthrough_free(ptr, 0);
    }
    /**
     * The caption that goes with the game after `count` keys.
     * @param {number} count
     * @returns {string | undefined}
     */
    captionAfter(count) {
        const ret = wasm.walkthrough_captionAfter(this.__wbg_ptr, count);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * The game at its end. Its `keys` and `after` give all that came before.
     * @returns {Driver}
     */
    game() {
        const ret = wasm.walkthrough_game(this.__wbg_ptr);
        return Driver.__wrap(ret);
    }
    /**
     * How many keys it takes to make a step, or all of them if it is never made.
     * @param {number} step
     * @returns {number}
     */
    keysToStep(step) {
        const ret = wasm.walkthrough_keysToStep(this.__wbg_ptr, step);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] >>> 0;
    }
}
if (Symbol.dispose) Walkthrough.prototype[Symbol.dispose] = Walkthrough.prototype.free;
function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
            const ret = Error(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
            const ret = Number(arg0);
            return ret;
        },
        __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
            const ret = debugString(arg1);
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
            const val = arg0;
            const ret = typeof(val) === 'object' && val !== null;
            return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
            const ret = typeof(arg0) === 'string';
            return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
            const ret = arg0 === undefined;
            return ret;
        },
        __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
            const ret = arg0 === arg1;
            return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'number' ? obj : undefined;
            getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'string' ? obj : undefined;
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
            throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
            const ret = typeof arg0;
            return ret;
        },
        __wbg_error_757e9472f8410341: function(arg0, arg1) {
            let deferred0_0;
            let deferred0_1;
            try {
                deferred0_0 = arg0;
                deferred0_1 = arg1;
                console.error(getStringFromWasm0(arg0, arg1));
            } finally {
                wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
            }
        },
        __wbg_fromCodePoint_84793ae8d520c4b9: function() { return handleError(function (arg0) {
            const ret = String.fromCodePoint(arg0 >>> 0);
            return ret;
        }, arguments); },
        __wbg_get_2080c49015e35254: function() { return handleError(function (arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
        }, arguments); },
        __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
            const ret = arg0[arg1 >>> 0];
            return ret;
        },
        __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
            let result;
            try {
                result = arg0 instanceof ArrayBuffer;
            } catch (_) {
                result = false;
            }
            const ret = result;
            return ret;
        },
        __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
            let result;
            try {
                result = arg0 instanceof Uint8Array;
            } catch (_) {
                result = false;
            }
            const ret = result;
            return ret;
        },
        __wbg_isArray_181eee9e42397260: function(arg0) {
            const ret = Array.isArray(arg0);
            return ret;
        },
        __wbg_length_186163212ffe79c3: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_length_b03a0fabb109b1e9: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_new_13de428334042d26: function(arg0) {
            const ret = new Uint8Array(arg0);
            return ret;
        },
        __wbg_new_37eb45aaf5eeb820: function() {
            const ret = new Array();
            return ret;
        },
        __wbg_new_7075786089b89c5e: function() {
            const ret = new Map();
            return ret;
        },
        __wbg_new_bb74001155cb8ca8: function() {
            const ret = new Error();
            return ret;
        },
        __wbg_new_cd4348290afae586: function() {
            const ret = new Object();
            return ret;
        },
        __wbg_new_from_slice_c7cf3126a626653c: function(arg0, arg1) {
            const ret = new Uint8ClampedArray(getArrayU8FromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_ownKeys_c9890d5405932253: function() { return handleError(function (arg0) {
            const ret = Reflect.ownKeys(arg0);
            return ret;
        }, arguments); },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
            Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_set_2793479888329cb6: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = Reflect.set(arg0, arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
            const ret = arg0.set(arg1, arg2);
            return ret;
        },
        __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
            arg0[arg1 >>> 0] = arg2;
        },
        __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
            arg0[arg1] = arg2;
        },
        __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
            const ret = arg1.stack;
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_stringify_0a0fbf2ef722380a: function() { return handleError(function (arg0) {
            const ret = JSON.stringify(arg0);
            return ret;
        }, arguments); },
        __wbindgen_generic_0000000000000001: function(arg0) {
            // Cast intrinsic for `F64 -> Externref`.
            const ret = arg0;
            return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0, arg1) {
            // Cast intrinsic for `Ref(String) -> Externref`.
            const ret = getStringFromWasm0(arg0, arg1);
            return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0) {
            // Cast intrinsic for `U64 -> Externref`.
            const ret = BigInt.asUintN(64, arg0);
            return ret;
        },
        __wbindgen_init_externref_table: function() {
            const table = wasm.__wbindgen_externrefs;
            table.set(0, undefined);
            table.set(1024, undefined);
            table.set(1025, null);
            table.set(1026, true);
            table.set(1027, false);
        },
    };
    return {
        __proto__: null,
        "./dryfork_bg.js": import0,
    };
}

const DriverFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_driver_free(ptr, 1));
const WalkthroughFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_walkthrough_free(ptr, 1));

function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
}

function debugString(val) {
    switch (typeof val) {
        // primitive types
        case 'number':
        case 'boolean':
        case 'undefined':
        return `${val}`;
        case 'string':
        return JSON.stringify(val);
        case 'bigint':
        return `${val}n`;
        case 'symbol':
        return val.description !== undefined
            ? `Symbol(${val.description})`
            : 'Symbol';
        case 'function':
        return typeof val.name === 'string' && val.name !== ''
            ? `Function(${val.name})`
            : 'Function';
        case 'object': {
            if (val === null) {
                return 'null';
            }
            // objects
            if (Array.isArray(val)) {
                return '[' + Array.from(val, debugString).join(', ') + ']';
            }
            // errors
            if (val instanceof Error) {
                return `${val.name}: ${val.message}\n${val.stack}`;
            }

            const toStringOutput = toString.call(val);
            // Test for built-in
            const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];

            // Failed to match the standard '[object ClassName]'
            if (className === undefined) {
                return toStringOutput;
            }
            if (className === 'Object') {
                // we're a user defined class or Object
                // JSON.stringify avoids problems with cycles, and is generally much
                // easier than looping through ownProperties of `val`.
                try {
                    return 'Object(' + JSON.stringify(val) + ')';
                } catch (_) {
                    return 'Object';
                }
            }
            // TODO we could test for more things here, like `Set`s and `Map`s.
            return className;
        }
        // Per MDN: 'This list of values is exhaustive.'
        // https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/typeof#description
    }
}

function getArrayJsValueFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    const mem = getDataViewMemory0();
    const result = [];
    for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
    }
    wasm.__externref_drop_slice(ptr, len);
    return result;
}

function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}

let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
}

function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}

let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
}

function handleError(f, args) {
    try {
        return f.apply(this, args);
    } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
    }
}

function isLikeNone(x) {
    return x === undefined || x === null;
}

function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === undefined) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr;
    }

    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;

    const mem = getUint8ArrayMemory0();

    let offset = 0;

    for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 0x7F) break;
        mem[ptr + offset] = code;
    }
    if (offset !== len) {
        if (offset !== 0) {
            arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);

        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
    }

    WASM_VECTOR_LEN = offset;
    return ptr;
}

function takeFromExternrefTable0(idx) {
    const value = wasm.__wbindgen_externrefs.get(idx);
    wasm.__externref_table_dealloc(idx);
    return value;
}

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
}

const cachedTextEncoder = new TextEncoder();

if (!('encodeInto' in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function (arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
            read: arg.length,
            written: buf.length
        };
    };
}

let WASM_VECTOR_LEN = 0;

let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
}

async function __wbg_load(module, imports) {
    if (typeof Response === 'function' && module instanceof Response) {
        if (!module.ok) {
            throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }

        if (typeof WebAssembly.instantiateStreaming === 'function') {
            try {
                return await WebAssembly.instantiateStreaming(module, imports);
            } catch (e) {
                const validResponse = expectedResponseType(module.type);

                if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                    console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                } else { throw e; }
            }
        }

        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
    } else {
        const instance = await WebAssembly.instantiate(module, imports);

        if (instance instanceof WebAssembly.Instance) {
            return { instance, module };
        } else {
            return instance;
        }
    }

    function expectedResponseType(type) {
        switch (type) {
            case 'basic': case 'cors': case 'default': return true;
        }
        return false;
    }
}

function initSync(module) {
    if (wasm !== undefined) return wasm;


    if (module !== undefined) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
            ({module} = module)
        } else {
            console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
        }
    }

    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
}

let __wbg_init_promise;
async function __wbg_init(module_or_path) {
    if (wasm !== undefined) return wasm;
    if (__wbg_init_promise === undefined) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
    }
    return __wbg_init_promise;
}

async function __wbg_init_once(module_or_path) {

    if (module_or_path !== undefined) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
            ({module_or_path} = module_or_path)
        } else {
            console.warn('using deprecated parameters for the initialization function; pass a single object instead')
        }
    }

    if (module_or_path === undefined) {
        module_or_path = new URL('dryfork_bg.wasm', import.meta.url);
    }
    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { initSync, __wbg_init as default };
