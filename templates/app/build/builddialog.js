// Shows how a build goes, and then its files or why there are none.

import { call } from "../core/calls.js";
import { Dialog } from "../core/dialog.js";
import { t } from "../core/words.js";
import { ProblemList } from "../problems/problems.js";
import { html, useEffect, useState } from "../vendor.js";
import { Files } from "./files.js";
import { closeJob, job, runBuild } from "./runner.js";

const ASK_EVERY = 200; // milliseconds

/** @param {{path: string}} props */
function Progress({ path }) {
  const [step, setStep] = useState(/** @type {import("../core/calls.js").Step} */ ({ task: "", done: 0, steps: 0 }));
  useEffect(() => {
    // The build itself tells if the core has gone.
    const timer = setTimeout(() => call("progress", { book: path }).then(setStep, () => {}), ASK_EVERY);
    return () => clearTimeout(timer);
  }, [step]);

  const task = {
    "": t("Starting…"),
    "waiting": t("This book is already being made. Waiting…"),
    "making puzzles": t("Making the puzzles…"),
    "checking": t("Checking that each has one solution…"),
    "writing": t("Writing the files…"),
  }[step.task];
  return html`
    <p id="task" aria-live="polite">${task}</p>
    ${step.steps > 0
      ? html`<progress aria-labelledby="task" value=${step.done} max=${step.steps}></progress>`
      : html`<div><progress aria-labelledby="task"></progress></div>`}`;
}

/**
 * @param {object} props
 * @param {import("../book/settings.js").Settings} props.settings
 * @param {import("../core/calls.js").Problem[]} props.faults
 * @param {import("../core/calls.js").BuildChoices} props.choices
 */
function Changed({ settings, faults, choices }) {
  const { book } = settings;
  const title = choices.undo ? t("The earlier puzzles are back") : t("The puzzles have changed");
  const others = faults.filter((problem) => !problem.remedy.includes("--undo"));
  return html`
    <${Dialog} title=${title} kind="build changed" onClose=${closeJob}>
      <p>${t("Files that you downloaded before are out of date.")}</p>
      ${settings.choice("design") === "panel" && html`
        <p>${t("A later issue prints the solution, so send that one again too.")}</p>`}
      <${ProblemList} settings=${settings} problems=${others} onAction=${closeJob} />
      <div class="actions">
        <button type="button" class="primary" onClick=${() => runBuild(book)}>${t("Get the new files")}</button>
        <button type="button" id="undo-change" hidden=${choices.undo} onClick=${() => runBuild(book, { undo: true })}>
          ${t("Bring back the earlier puzzles")}
        </button>
      </div>
    <//>`;
}

/** @param {{settings: import("../book/settings.js").Settings, onShowField: (key: string) => void}} props */
export function BuildDialog({ settings, onShowField }) {
  const built = job.value?.built;
  const faults = built?.problems.filter((problem) => problem.severity !== "note") ?? [];
  const choices = job.value?.choices ?? {};
  // Someone who changes puzzles wants to see them, and asks for the files later.
  const changesPuzzles = Boolean(choices.replace || choices.replaceDate || choices.undo || choices.fresh);
  if (!job.value) return null;
  if (built?.isBuilt && changesPuzzles) {
    return html`<${Changed} settings=${settings} faults=${faults} choices=${choices} />`;
  }

  function showField() {
    closeJob();
    onShowField(faults[0].key);
  }

  const ending = built?.isBuilt ? t("Your files are ready") : t("The files could not be made");
  return html`
    <${Dialog} title=${built ? ending : t("Making your files")} closeLabel=${built ? t("Close") : t("Cancel")}
      kind="build" onClose=${closeJob}>
      ${!built && html`<${Progress} path=${settings.book.path} />`}
      <${ProblemList} settings=${settings} problems=${faults} onAction=${closeJob} />
      ${built?.isBuilt && html`<${Files} settings=${settings} outputs=${built.outputs} />`}
      ${built?.isBuilt === false && faults[0]?.key && html`
        <button type="button" class="primary" onClick=${showField}>${t("Show me")}</button>`}
    <//>`;
}
