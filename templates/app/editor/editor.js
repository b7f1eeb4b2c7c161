// The screen on which a book is edited: its settings on one side, and its pages on the other.

import { isTextField } from "../book/history.js";
import { OpenBook } from "../book/openbook.js";
import { Settings } from "../book/settings.js";
import { YamlEditor } from "../book/yamleditor.js";
import { BuildDialog } from "../build/builddialog.js";
import { closeJob, runBuild } from "../build/runner.js";
import { stem } from "../core/download.js";
import { HOME } from "../core/routes.js";
import { Tabs } from "../core/tabs.js";
import { count, t } from "../core/words.js";
import { Form } from "../form/form.js";
import { Preview } from "../preview/preview.js";
import { revealField } from "../problems/places.js";
import { textOf } from "../problems/remedies.js";
import { html, useEffect, useMemo, useRef, useState } from "../vendor.js";
import { Menu } from "./menu.js";

function skipToPages() {
  /** @type {HTMLElement | null} */ (document.querySelector(".preview [aria-selected=true]"))?.focus();
}

/** @param {{settings: Settings}} props */
function TopBar({ settings }) {
  const { book } = settings;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const title = settings.text("title") || stem(book.path);
  const isPDF = book.plan.value?.outline?.outputs.every((output) => /\.pdf$/i.test(output.name)) ?? true;
  useEffect(() => heading.current?.focus(), []);
  useEffect(() => {
    document.title = `${title} – sudokubook`;
  }, [title]);

  return html`
    <header class="top-bar">
      <a class="button quiet" href=${HOME}><span class="arrow" aria-hidden="true">←</span>${t("All books")}</a>
      <h1 tabindex="-1" ref=${heading}><bdi>${title}</bdi></h1>
      <button type="button" class="skip" onClick=${skipToPages}>${t("Skip to the pages")}</button>
      <button type="button" id="undo" class="quiet" disabled=${!book.canUndo.value} onClick=${() => book.undo()}>
        ${t("Undo")}
      </button>
      <button type="button" id="redo" class="quiet" disabled=${!book.canRedo.value} onClick=${() => book.redo()}>
        ${t("Redo")}
      </button>
      <${Menu} book=${book} />
      <button type="button" id="build" class="primary" onClick=${() => runBuild(book)}>
        ${isPDF ? t("Make the PDF") : t("Make the files")}
      </button>
    </header>`;
}

/** @param {{book: OpenBook}} props */
function Alerts({ book }) {
  const dismiss = () => {
    book.notice.value = "";
  };
  return html`
    <div class="alerts" role="alert">
      ${book.failure.value && html`<p class="problem error">${book.failure.value}</p>`}
      ${book.notice.value && html`
        <p class="problem warning">
          ${book.notice.value} <button type="button" class="quiet" onClick=${dismiss}>${t("Close")}</button>
        </p>`}
    </div>`;
}

/**
 * A problem's field may be folded away or out of view.
 * @param {{settings: Settings, onShow: (key: string) => void}} props
 */
function ProblemBar({ settings, onShow }) {
  const faults = settings.faults.value;
  const errors = faults.filter((problem) => problem.severity === "error");
  const first = errors[0] ?? faults[0];
  const summary = errors.length > 0
    ? count(errors.length, "{n} thing to mend", "{n} things to mend")
    : count(faults.length, "{n} thing to check", "{n} things to check");
  return html`
    <div role="status">
      ${first && html`
        <p class="problem problem-bar ${first.severity}">
          <strong>${summary}</strong>
          <span class="hidden-visually" lang="en">${textOf(first)}</span>
          <button type="button" id="show-problem" onClick=${() => onShow(first.key)}>${t("Show me")}</button>
        </p>`}
    </div>`;
}

/** @param {OpenBook} book */
function useUndoKeys(book) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const key = event.key?.toLowerCase();
      const isOthers = isTextField(event.target) || document.querySelector("dialog[open]");
      if (!(event.ctrlKey || event.metaKey) || isOthers || !["y", "z"].includes(key)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) book.redo();
      else book.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [book]);
}

/** @param {{path: string}} props */
export function Editor({ path }) {
  const settings = useMemo(() => new Settings(new OpenBook(path)), [path]);
  const { book } = settings;
  const [tab, setTab] = useState("form");
  useUndoKeys(book);
  useEffect(() => () => {
    closeJob();
    book.close();
  }, [book]);

  /** @param {string} key */
  function show(key) {
    setTab("form");
    requestAnimationFrame(() => revealField(key));
  }

  const tabs = [{ id: "form", name: t("Settings") }, { id: "yaml", name: t("As text (YAML)") }];
  return html`
    <div class="editor">
      <${TopBar} settings=${settings} />
      <${Alerts} book=${book} />
      <main hidden=${!book.isRead.value}>
        <section class="side" aria-label=${t("Settings")}>
          <${Tabs} id="side" label=${t("Settings")} tabs=${tabs} chosen=${tab} onChoose=${setTab}>
            ${tab === "yaml" && html`<${YamlEditor} settings=${settings} />`}
            ${tab === "form" && book.isRead.value && html`
              <${Form} settings=${settings} onShowYaml=${() => setTab("yaml")} />`}
          <//>
          ${tab === "form" && html`<${ProblemBar} settings=${settings} onShow=${show} />`}
        </section>
        <${Preview} settings=${settings} />
      </main>
      <${BuildDialog} settings=${settings} onShowField=${show} />
    </div>`;
}
