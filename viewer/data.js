// An opened set of files. docs/original-files.md describes its documents.

/** @import { Viewer } from "../assets-generated/viewer/viewer.js" */

/**
 * @typedef {{ severity: string, file: string, offset: number | null, part: string, problem: string }} Finding
 * @typedef {{ path: string, location: number | null, name: string }} MapEntry
 * @typedef {{ tilesets: { path: string, id: number }[], portraits: { path: string, disk: number, number: number }[],
 *   ending_updates: number | null }} Pictures
 * @typedef {{ title: string, files: { name: string, size: number, holds: string }[], findings: Finding[],
 *   classes: string[], maps: MapEntry[], pictures: Pictures }} Index
 */

export class Data {
  #viewer;
  /** @type {string[]} */
  #urls = [];

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    this.verdict = viewer.verdict();
    this.index = /** @type {Index} */ (this.json("index.json"));
  }

  /** @param {string} part */
  #files = (part) => /** @type {Uint8Array<ArrayBuffer>[]} */ (this.#viewer.files(part));

  /** It is undefined if the set has nothing for it. @param {string} path @returns {unknown} */
  json(path) {
    const [bytes] = this.#files(path);
    return bytes && JSON.parse(new TextDecoder().decode(bytes));
  }

  /** An address for each picture of a part. They last until `forgetPictures`. @param {string} part */
  pictures(part) {
    const blobs = this.#files(part).map((bytes) => new Blob([bytes], { type: "image/png" }));
    const urls = blobs.map((blob) => URL.createObjectURL(blob));
    this.#urls = this.#urls.concat(urls);
    return urls;
  }

  forgetPictures() {
    for (const url of this.#urls.splice(0)) URL.revokeObjectURL(url);
  }

  close() {
    this.forgetPictures();
    this.#viewer.free();
  }
}
