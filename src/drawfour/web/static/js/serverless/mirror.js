// Mirrors the database's file to IndexedDB, a block at a time. A save goes through only on top of
// the revision that it was made from, so two tabs cannot overwrite each other.

const BLOCK = 16 * 1024;
const ALIVE_MS = 3500;

/** @typedef {{revision: string, size: number}} Head */
/** @typedef {"full" | "blocked" | "unusable"} Trouble */
/**
 * Changes that could not be saved, with their blocks in base64.
 * @typedef {{revision?: string, size: number, blocks: [number, string][]}} Unsaved
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Mirror {
  path = "/drawfour.sqlite3";
  #fs;
  #name;
  #onUnsaved;
  #tabs;
  /** @type {IDBDatabase | undefined} */
  #db;
  /** The stored revision that the file was made from. @type {string | undefined} */
  #revision;
  /** @type {Set<number>} */
  #changed = new Set();
  /** While set, the file is ahead of storage, and is not replaced. @type {Trouble | undefined} */
  #trouble;
  #untold = false;
  /** @type {Unsaved | undefined} */
  #carried;
  /** @type {Map<string, number>} */
  #heard = new Map();

  /**
   * @param {any} fs Emscripten's file system
   * @param {string} name
   * @param {(trouble?: Trouble, unsaved?: Unsaved) => void} onUnsaved with nothing, once all is saved
   */
  constructor(fs, name, onUnsaved) {
    this.#fs = fs;
    this.#name = name;
    this.#onUnsaved = onUnsaved;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }) => this.#heard.set(data, performance.now());
    const write = fs.write;
    fs.write = (/** @type {any[]} */ ...args) => {
      const [stream, , , length, position = stream.position] = args;
      if (stream.path === this.path) this.#mark(position, position + length);
      return write(...args);
    };
  }

  /** @param {Unsaved} [carried] what the page before this one could not save */
  async open(carried) {
    await this.sync();
    this.#carried = carried;
    this.#adopt();
  }

  abandon() {
    this.#fs.unlink(this.path);
    this.#changed.clear();
    this.#revision = undefined;
    this.#trouble = "unusable";
    this.#adopt();
  }

  /** @param {string} node */
  beat(node) {
    this.#tabs.postMessage(node);
    for (const [other, at] of this.#heard) {
      if (performance.now() - at > ALIVE_MS) this.#heard.delete(other);
    }
    return [...this.#heard.keys()];
  }

  /** Saves the file's changes. But if another tab saved first, takes its file: then true. */
  async sync() {
    const before = this.#trouble;
    let replaced = false;
    try {
      if (before !== "unusable") replaced = await this.#exchange();
    } catch (error) {
      this.#db?.close();
      this.#db = undefined;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      if (this.#changed.size) this.#trouble = full ? "full" : "blocked";
    }
    if (this.#trouble && this.#untold) this.#onUnsaved(this.#trouble, this.#unsaved());
    else if (before && !this.#trouble) this.#onUnsaved();
    this.#untold = false;
    return replaced;
  }

  async #exchange() {
    this.#db ??= await this.#connect();
    const transaction = this.#db.transaction("file", "readwrite");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type);
    });
    const file = transaction.objectStore("file");
    /** @type {Head | undefined} */
    const head = await resultOf(file.get("head"));
    if (head && head.revision !== this.#revision) {
      if (this.#trouble) return false;
      const blocks = await resultOf(file.getAll(IDBKeyRange.bound(0, head.size / BLOCK)));
      this.#put(blocks.entries(), head.size);
      this.#changed.clear();
      this.#revision = head.revision;
      return true;
    }
    // Storage has been cleared under a game that is going on.
    if (!head && this.#revision) {
      this.#revision = undefined;
      this.#mark(0, this.#size());
    }
    if (!this.#changed.size) return false;
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    try {
      for (const [index, block] of this.#changedBlocks()) file.put(block, index);
      file.put({ revision, size: this.#size() }, "head");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if ((await ended) === "abort") throw transaction.error;
    this.#changed.clear();
    this.#revision = revision;
    this.#trouble = undefined;
    return false;
  }

  async #connect() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("file");
    const db = await resultOf(request);
    db.onversionchange = () => {
      db.close();
      this.#db = undefined;
    };
    return db;
  }

  /** @returns {number} */
  #size() {
    return this.#fs.stat(this.path).size;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #mark(start, end) {
    for (let index = Math.floor(start / BLOCK); index * BLOCK < end; index++) {
      this.#changed.add(index);
    }
    this.#untold = true;
  }

  #changedBlocks() {
    const stream = this.#fs.open(this.path, "r");
    const blocks = [...this.#changed].map((index) => {
      const block = new Uint8Array(BLOCK);
      this.#fs.read(stream, block, 0, BLOCK, index * BLOCK);
      return /** @type {[number, Uint8Array]} */ ([index, block]);
    });
    this.#fs.close(stream);
    return blocks;
  }

  /**
   * @param {Iterable<[number, Uint8Array]>} blocks
   * @param {number} size
   */
  #put(blocks, size) {
    this.#fs.close(this.#fs.open(this.path, "a"));
    const stream = this.#fs.open(this.path, "r+");
    for (const [index, block] of blocks) this.#fs.write(stream, block, 0, BLOCK, index * BLOCK);
    this.#fs.close(stream);
    this.#fs.truncate(this.path, size);
  }

  /** @returns {Unsaved} */
  #unsaved() {
    /** @type {Unsaved["blocks"]} */
    const blocks = this.#changedBlocks().map(([at, it]) => [at, btoa(String.fromCharCode(...it))]);
    return { revision: this.#revision, size: this.#size(), blocks };
  }

  #adopt() {
    if (!this.#carried || this.#carried.revision !== this.#revision) return;
    const { blocks, size } = this.#carried;
    const decoded = (/** @type {string} */ text) =>
      Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));
    this.#put(
      blocks.map(([index, text]) => [index, decoded(text)]),
      size,
    );
  }
}
