// Starts the app.

import { openPath } from "./core/routes.js";
import { Editor } from "./editor/editor.js";
import { Home } from "./home/home.js";
import { html, render } from "./vendor.js";

function App() {
  const path = openPath.value;
  return path ? html`<${Editor} key=${path} path=${path} />` : html`<${Home} />`;
}

render(html`<${App} />`, document.body);
