// The first screen: a choice of what to make, and the books that there are.

import { call } from "../core/calls.js";
import { catalog, chooseLanguage, isInBrowser } from "../core/catalog.js";
import { stem } from "../core/download.js";
import { addressOf } from "../core/routes.js";
import { Sample } from "../core/samples.js";
import { language, LANGUAGES, t } from "../core/words.js";
import { nameOfChoice } from "../form/choices.js";
import { html, useEffect, useRef, useState } from "../vendor.js";
import { sampleOf, specOf, starters } from "./starters.js";

/** @typedef {import("../form/frame.js").InputEvent} InputEvent */
/** @typedef {(make: () => Promise<{book: string}>) => void} Open Makes a book, and goes to it. */

function LanguageChoice() {
  return html`
    <select id="app-language" aria-label=${t("Language of the app")} value=${language()}
      onChange=${(/** @type {InputEvent} */ event) => chooseLanguage(event.currentTarget.value)}>
      ${Object.entries(LANGUAGES).map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
    </select>`;
}

/** @param {{starter: import("./starters.js").Starter, open: Open}} props */
function StarterCard({ starter, open }) {
  const create = () => call("create", { starter: starter.id, text: specOf(starter) });
  return html`
    <button type="button" class="starter" data-starter=${starter.id} onClick=${() => open(create)}>
      <span class="starter-picture ${starter.id}"><${Sample} args=${sampleOf(starter)} alt="" /></span>
      <strong>${starter.name}</strong>
      <span class="hint">${starter.about}</span>
    </button>`;
}

/** @param {{open: Open}} props */
function Books({ open }) {
  const [books, setBooks] = useState(/** @type {import("../core/calls.js").ListedBook[]} */ ([]));
  const zip = useRef(/** @type {HTMLInputElement | null} */ (null));

  useEffect(() => {
    const list = () => call("books", {}).then(setBooks, () => {}); // Choosing a book tells if the core has gone.
    list();
    addEventListener("focus", list);
    return () => removeEventListener("focus", list);
  }, []);

  /** @param {InputEvent} event */
  function unpack({ currentTarget: input }) {
    const [file] = input.files ?? [];
    if (file) open(() => call("unpack", { name: file.name }, { body: file }));
    input.value = "";
  }

  return html`
    <section class="books" aria-labelledby="books-heading">
      <header>
        <h2 id="books-heading">${t("Your books")}</h2>
        <button type="button" onClick=${() => zip.current?.click()}>${t("Open a saved zip")}</button>
        <input type="file" id="open-zip" hidden accept=".zip" ref=${zip} onChange=${unpack} />
      </header>
      <ul>
        ${books.map(({ book, title, template }) => html`
          <li>
            <a href=${addressOf(book)}>
              <strong><bdi>${title || stem(book)}</bdi></strong>
              <span class="hint">${nameOfChoice("template", template || "booklet")} · <bdi>${book}</bdi></span>
            </a>
          </li>`)}
      </ul>
      <p class="hint">
        ${isInBrowser()
          ? t("Books are kept in this browser alone. Save a zip of any that you care about.")
          : html`${t("Books are kept in this folder:")} <bdi>${catalog().folder}</bdi>`}
      </p>
    </section>`;
}

export function Home() {
  const [failure, setFailure] = useState("");
  const isOpening = useRef(false);
  useEffect(() => {
    document.title = "sudokubook";
  }, []);

  /** @type {Open} */
  async function open(make) {
    if (isOpening.current) return; // A double click makes one book.
    isOpening.current = true;
    try {
      location.hash = addressOf((await make()).book);
    } catch (error) {
      setFailure(/** @type {Error} */ (error).message);
      isOpening.current = false;
    }
  }

  return html`
    <div class="home">
      <header><span class="brand">sudokubook</span><${LanguageChoice} /></header>
      <main>
        <h1>${t("What would you like to make?")}</h1>
        <p class="lead">${t("Every puzzle is new and has exactly one solution. Nothing leaves this computer.")}</p>
        <div role="alert">${failure && html`<p class="problem error">${failure}</p>`}</div>
        <div class="starters">
          ${starters().map((starter) => html`<${StarterCard} key=${starter.id} starter=${starter} open=${open} />`)}
        </div>
        <${Books} open=${open} />
      </main>
    </div>`;
}
