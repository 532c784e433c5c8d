// Playing sounds, airs and music through Web Audio. Nothing is made until the player's first gesture.

import { samplesOf } from "./samples.js";

/** @typedef {{ theme?: string, tune?: string, recording?: number }} Cue */
/** Something that plays until it is faded out. @typedef {{ gain: GainNode, sources: Set<AudioBufferSourceNode> }} Track */

const LEVELS = [0, 0.2, 0.45, 0.85];
/** The time constant of a fade. One takes about three of these. */
const FADE_SECONDS = 0.7;
/** A passage is asked for this long before it is due. */
const AHEAD_SECONDS = 4;
/** A sound that has taken longer than this to make is no longer wanted. */
const LATEST_MS = 400;

/** @type {{ context: AudioContext, sounds: GainNode, music: GainNode } | undefined} */
let output;
let volumes = [0, 0];
/** @type {Record<string, Cue>} */
let cues = {};
/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const recordings = new Map();
/** @type {{ cue: Cue, airs: string[] }} */
let scene = { cue: {}, airs: [] };
/** By what each is: an air's words, or a cue as JSON. @type {Map<string, Track>} */
const tracks = new Map();
/** For each tune, the passage that it will go on from. @type {Map<string, number>} */
const places = new Map();
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const made = new Map();
let latest = { words: "", at: 0 };

export function startSound() {
  if (!output && volumes.some((volume) => volume > 0)) {
    const context = new AudioContext();
    const [limiter, sounds, music] = [
      context.createDynamicsCompressor(),
      context.createGain(),
      context.createGain(),
    ];
    for (const bus of [sounds, music]) bus.connect(limiter).connect(context.destination);
    output = { context, sounds, music };
    setVolumes(volumes[0], volumes[1]);
  }
  setAwake(true);
}

/** @param {boolean} isAwake */
export function setAwake(isAwake) {
  output?.context[isAwake ? "resume" : "suspend"]().catch(() => {});
}

/** @param {number} sounds @param {number} music Each is from 0 to 3. */
export function setVolumes(sounds, music) {
  volumes = [sounds, music];
  if (!output) return;
  [output.sounds.gain.value, output.music.gain.value] = [LEVELS[sounds], LEVELS[music]];
  suitScene();
}

/** @param {Uint8Array} file A scenario's MUSIC.JSON. With none, or a damaged one, it has our themes. */
export function setScore(file) {
  recordings.clear();
  try {
    cues = { ...JSON.parse(new TextDecoder().decode(file)).cues };
  } catch {
    cues = {};
  }
}

/** @param {string} name @param {Uint8Array} bytes */
export function addRecording(name, bytes) {
  recordings.set(name, bytes.slice());
}

/** @param {string} occasion @param {number | undefined} location @param {string} airs */
export function setScene(occasion, location, airs) {
  const cue = cues[`${location}`] ?? cues[occasion] ?? { theme: occasion };
  scene = { cue, airs: airs.split(" ").filter(Boolean) };
  suitScene();
}

/** @param {string} words */
export async function hear(words) {
  const at = performance.now();
  // Several at one instant would only be louder.
  if (!output || !volumes[0] || (words === latest.words && at - latest.at < 50)) return;
  latest = { words, at };
  const buffer = await soundOf(words);
  if (!buffer || performance.now() - at > LATEST_MS) return;
  const source = sourceOf(buffer, output.sounds);
  // No two steps or shots are quite alike.
  if (!words.endsWith("chime")) source.playbackRate.value = 0.92 + 0.16 * Math.random();
  source.start();
}

/** Fades out what does not belong, and fades in what does. */
function suitScene() {
  if (!output) return;
  const { context, sounds, music } = output;
  const airs = volumes[0] ? scene.airs.map((air) => `air ${air}`) : [];
  const wanted = volumes[1] ? [...airs, JSON.stringify(scene.cue)] : airs;
  for (const [name, { gain, sources }] of tracks) {
    if (wanted.includes(name)) continue;
    gain.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    for (const source of sources) source.stop(context.currentTime + 6 * FADE_SECONDS);
    tracks.delete(name);
  }
  for (const name of wanted.filter((name) => !tracks.has(name))) {
    const track = { gain: new GainNode(context, { gain: 0 }), sources: new Set() };
    track.gain.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    track.gain.connect(airs.includes(name) ? sounds : music);
    tracks.set(name, track);
    const isWanted = () => tracks.get(name) === track;
    const { theme, tune, recording } = scene.cue;
    const bytes = recordings.get(`AUDIO${recording}.BIN`);
    if (airs.includes(name)) loop(track, soundOf(name), isWanted);
    else if (bytes) loop(track, context.decodeAudioData(bytes.slice().buffer), isWanted);
    else perform(track, `${tune ?? theme}`, isWanted);
  }
}

/** @param {Track} track @param {Promise<AudioBuffer | undefined>} coming @param {() => boolean} isWanted */
async function loop(track, coming, isWanted) {
  // Not every browser can decode every recording.
  const buffer = await coming.catch(() => undefined);
  if (!buffer || !isWanted()) return;
  const source = sourceOf(buffer, track.gain, track);
  source.loop = true;
  source.start();
}

/** Plays a tune's passages one after another. @param {Track} track @param {string} tune @param {() => boolean} isWanted */
async function perform(track, tune, isWanted) {
  const { context } = track.gain;
  let due = 0;
  while (isWanted()) {
    if (due - context.currentTime > AHEAD_SECONDS) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    const number = places.get(tune) ?? 0;
    const passage = await samplesOf(tune, number);
    if (!passage?.samples.length || !isWanted()) return;
    places.set(tune, number + 1);
    due = Math.max(due, context.currentTime);
    sourceOf(bufferOf(passage.samples.subarray(1), passage.rate), track.gain, track).start(due);
    due += passage.samples[0];
  }
}

/** @param {string} words */
function soundOf(words) {
  const making = async () => {
    const sound = await samplesOf(words);
    return sound?.samples.length ? bufferOf(sound.samples, sound.rate) : undefined;
  };
  if (!made.has(words)) made.set(words, making());
  return /** @type {Promise<AudioBuffer | undefined>} */ (made.get(words));
}

/** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** @param {AudioBuffer} buffer @param {GainNode} into @param {Track} [track] */
function sourceOf(buffer, into, track) {
  const source = into.context.createBufferSource();
  source.buffer = buffer;
  source.connect(into);
  track?.sources.add(source);
  source.onended = () => track?.sources.delete(source);
  return source;
}
