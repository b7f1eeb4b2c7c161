// Sends calls to `sudokubook serve`. The page's own address holds the token, so a relative one does too.

import { t } from "./words.js";

/** @type {import("./calls.js").Send} */
export async function send(name, args, { body, signal }) {
  // A file is the whole body, so its call has the arguments in the address.
  const json = JSON.stringify(args);
  const address = body ? `call/${name}?${new URLSearchParams({ args: json })}` : `call/${name}`;
  let response;
  try {
    response = await fetch(address, { method: "POST", body: body ?? json, signal });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new Error(t("sudokubook has been closed. Start it again to go on."), { cause: error });
  }
  if (!response.ok) throw new Error((await response.text()).trim());
  const isJSON = response.headers.get("Content-Type") === "application/json";
  return isJSON ? response.json() : new Blob([await response.arrayBuffer()]);
}

// A server that has no window of its own stops once no page is left to call it.
const MINUTE = 60_000;
setInterval(() => send("place", {}, {}).catch(() => {}), MINUTE);
