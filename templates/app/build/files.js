// Offers the files that a build has made, one by one and as a zip.

import { call } from "../core/calls.js";
import { catalog, isInBrowser } from "../core/catalog.js";
import { download, fileName, stem } from "../core/download.js";
import { count, t } from "../core/words.js";
import { namesOf, sizeOf } from "../preview/outputs.js";
import { html, useEffect, useState } from "../vendor.js";
import { howToPrint } from "./printing.js";

/** @typedef {import("../core/calls.js").Output} Output */

/** @param {{settings: import("../book/settings.js").Settings, outputs: Output[]}} props */
export function Files({ settings, outputs }) {
  const { book } = settings;
  const [status, setStatus] = useState({ saved: "", failure: "" });
  const paths = outputs.flatMap((output) => output.files.map((file) => file.path));
  const planned = book.plan.value?.outline?.outputs.map((output) => output.name) ?? [];
  const firstDate = book.plan.value?.outline?.days.find((day) => paths.includes(day.path))?.date;
  const names = namesOf(outputs, settings.choice("design"));

  /** @param {string[]} files Several come as a zip. */
  async function save(files) {
    const name = files.length === 1 ? fileName(files[0]) : `${stem(book.path)}-${firstDate ?? "files"}.zip`;
    try {
      download(await (files.length === 1 ? call("file", { file: files[0] }) : call("zip", { files })), name);
      setStatus({ saved: name, failure: "" });
    } catch (error) {
      setStatus({ saved: "", failure: /** @type {Error} */ (error).message });
    }
  }

  // Someone who has asked for a PDF gets the main one without a further click.
  useEffect(() => {
    save(outputs[0].files.length === 1 ? paths.slice(0, 1) : paths);
  }, []);

  /** @param {string} path */
  const button = (path) => html`
    <button type="button" class="download" data-file=${fileName(path)} onClick=${() => save([path])}
      aria-label=${t("Download {name}", { name: fileName(path) })}>↓ <bdi>${fileName(path)}</bdi></button>`;

  /**
   * @param {Output} output
   * @param {number} at
   */
  function item(output, at) {
    const { files, name } = output;
    const pages = files.reduce((sum, file) => sum + file.pages, 0);
    const facts = [pages > 0 && count(pages, "{n} page", "{n} pages"), sizeOf(output)];
    return html`
      <li>
        <h3><bdi>${names[at]}</bdi> <span class="hint">${facts.filter(Boolean).join(" · ")}</span></h3>
        <p>${howToPrint(settings, output, planned.indexOf(name))}</p>
        ${files.length === 1 ? button(files[0].path) : html`
          <details>
            <summary>${count(files.length, "{n} file", "{n} files")}</summary>
            <div class="actions">${files.map((file) => button(file.path))}</div>
          </details>`}
        <details class="hint" hidden=${output.facts.length === 0}>
          <summary>${t("Measurements")}</summary>
          <ul lang="en" dir="ltr">${output.facts.map((fact) => html`<li>${fact}</li>`)}</ul>
        </details>
      </li>`;
  }

  const folder = [catalog().folder, ...book.path.split("/").slice(0, -1)];
  return html`
    <div role="status">
      ${status.saved && html`
        <p class="problem note" id="saved">${t("{name} has gone to your downloads.", { name: status.saved })}</p>`}
      ${status.failure && html`<p class="problem error">${status.failure}</p>`}
    </div>
    <ul class="files">${outputs.map(item)}</ul>
    ${paths.length > 1 && html`
      <button type="button" id="download-all" class="primary" onClick=${() => save(paths)}>
        ${t("Download all as a zip")}
      </button>`}
    ${!isInBrowser() && html`
      <p class="hint">${t("The files are also in this folder:")} <bdi>${folder.join(separator())}</bdi></p>`}`;
}

/** @returns {string} What parts the folders of a path on this computer. */
function separator() {
  return catalog().folder.includes("\\") ? "\\" : "/";
}
