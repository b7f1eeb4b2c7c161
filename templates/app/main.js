// Starts the app.

import { isCatalogLoaded, loadCatalog } from "./core/catalog.js";
import { openPath } from "./core/routes.js";
import { t } from "./core/words.js";
import { Editor } from "./editor/editor.js";
import { Home } from "./home/home.js";
import { html, render, signal } from "./vendor.js";

const failure = signal("");

function Starting() {
  return html`
    <main class="starting">
      <h1>sudokubook</h1>
      ${failure.value
        ? html`<p class="problem error" role="alert">${failure.value}</p>`
        : html`<progress aria-label=${t("Starting…")}></progress>`}
    </main>`;
}

function App() {
  const path = openPath.value;
  if (!isCatalogLoaded()) return html`<${Starting} />`;
  return path ? html`<${Editor} key=${path} path=${path} />` : html`<${Home} />`;
}

render(html`<${App} />`, document.body);
loadCatalog().catch((error) => {
  failure.value = error.message;
});
