// Starts the app.

import { call } from "./core/calls.js";
import { html, render } from "./vendor.js";

const books = await call("books", {});
render(html`<ul>${books.map((book) => html`<li>${book.title}</li>`)}</ul>`, document.body);
