// Keeps the site's files, so that the app works offline. cmd/internal/website puts this script at the top of the
// site, since it can serve only what is below it, and fills in FILES.
//
// A file is kept under its hash, and each release serves only the hashes that it lists. The browser starts a new
// release once no tab is left on the old one. So releases never mix, and what they share is downloaded once.

/** @typedef {{path: string, hash: string, isOnDemand: boolean}} SiteFile */
/** @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} LastingEvent */
/** @typedef {Event & {request: Request, respondWith: (response: Promise<Response>) => void}} RequestEvent */

/** @type {SiteFile[]} */
const FILES = [];

const FOLDER = new URL(".", location.href).href;
const CACHE = `sudokubook ${FOLDER}`;

/**
 * @param {string} address
 * @returns {SiteFile | undefined}
 */
function fileAt(address) {
  const { origin, pathname } = new URL(address);
  const whole = origin + pathname.replace(/\/$/, "/index.html");
  return FILES.find((file) => FOLDER + file.path === whole);
}

/**
 * @param {SiteFile} file
 * @returns {string}
 */
function keyOf(file) {
  return `${FOLDER}${file.path}?${new URLSearchParams({ hash: file.hash })}`;
}

/**
 * @param {SiteFile} file
 * @returns {Promise<Response>} It fails if the host has another release's file, as it may during an upload.
 */
async function download(file) {
  const integrity = file.path.endsWith(".html") ? "" : file.hash; // Some hosts add to every page.
  const response = await fetch(FOLDER + file.path, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${file.path}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser opens no page from a response that shows this.
  return new Response(await response.blob(), { headers: response.headers });
}

/** @param {SiteFile} file */
async function keep(file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(file));
  if (!kept) await cache.put(keyOf(file), await download(file));
}

/**
 * @param {SiteFile} file
 * @returns {Promise<Response>}
 */
async function serve(file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(file));
  if (kept) return kept;
  const response = await download(file);
  await cache.put(keyOf(file), response.clone()).catch(() => {}); // Without room to keep it, it can still be used.
  return response;
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  const needed = new Set(FILES.map(keyOf));
  for (const request of await cache.keys()) {
    if (!needed.has(request.url)) await cache.delete(request);
  }
  await Reflect.get(globalThis, "clients").claim(); // The tab of the first visit then works offline too.
}

addEventListener("install", (event) => {
  const files = FILES.filter((file) => !file.isOnDemand);
  /** @type {LastingEvent} */ (event).waitUntil(Promise.all(files.map(keep)));
});

addEventListener("activate", (event) => {
  /** @type {LastingEvent} */ (event).waitUntil(takeOver());
});

addEventListener("fetch", (event) => {
  const asked = /** @type {RequestEvent} */ (event);
  const file = fileAt(asked.request.url);
  if (file && asked.request.method === "GET") asked.respondWith(serve(file));
});

// A tab sends the address of each font that it has used.
addEventListener("message", (event) => {
  const file = fileAt(event.data);
  if (file) /** @type {MessageEvent & LastingEvent} */ (event).waitUntil(keep(file));
});
