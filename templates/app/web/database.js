// Keeps the files of books in IndexedDB, for cmd/internal/app/wasm. All tabs share them, and so do all copies of the
// app on one site, so that moving it to another folder loses no book.

const FILES = "files"; // the bytes of each, by its path
const STATE = "state";
const REVISION = "revision"; // the key in STATE that counts the changes

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("sudokubook", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(FILES);
    request.result.createObjectStore(STATE);
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close(); // A later release would else wait for this tab.
  return database;
}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @param {IDBTransactionMode} mode
 * @returns {Promise<IDBTransaction>}
 */
async function begin(mode) {
  opened ??= open();
  const database = await opened;
  return database.transaction([FILES, STATE], mode, { durability: "strict" });
}

/**
 * @param {number} known The revision that the caller has seen. If that is still the latest, no paths are given.
 * @returns {Promise<{revision: number, paths: IDBValidKey[]}>}
 */
export async function list(known) {
  const transaction = await begin("readonly");
  const revision = await resultOf(transaction.objectStore(STATE).get(REVISION)) ?? 0;
  const paths = revision === known ? [] : await resultOf(transaction.objectStore(FILES).getAllKeys());
  return { revision, paths };
}

/**
 * @param {string} path
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function read(path) {
  const transaction = await begin("readonly");
  return resultOf(transaction.objectStore(FILES).get(path));
}

/**
 * Makes all of the changes, or none.
 * @param {[path: string, bytes?: Uint8Array][]} entries A path alone removes its file.
 * @returns {Promise<void>}
 */
export async function change(entries) {
  const transaction = await begin("readwrite");
  const files = transaction.objectStore(FILES);
  const state = transaction.objectStore(STATE);
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const [path, bytes] of entries) {
        if (bytes) files.put(bytes, path);
        else files.delete(path);
      }
      const revision = state.get(REVISION);
      revision.onsuccess = () => state.put((revision.result ?? 0) + 1, REVISION);
    } catch (error) {
      reject(error);
      transaction.abort(); // The changes before this one would else be kept.
    }
  });
}

/**
 * Takes a turn among all tabs.
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<(() => void) | null>} What ends the turn; null if ifAvailable is set and another tab has it.
 */
export async function lock(name, options) {
  if (!navigator.locks) return () => {}; // Browsers offer them only with https.
  return new Promise((resolve, reject) => {
    /** @param {Lock | null} taken */
    const hold = (taken) => taken ? new Promise((release) => resolve(() => release(null))) : resolve(null);
    navigator.locks.request(`sudokubook ${name}`, options, hold).catch(reject);
  });
}
