// Shows how a build goes, and then its files or why there are none.

import { call } from "../core/calls.js";
import { Dialog } from "../core/dialog.js";
import { t } from "../core/words.js";
import { ProblemList } from "../problems/problems.js";
import { html, useEffect, useState } from "../vendor.js";
import { Files } from "./files.js";
import { closeJob, job } from "./runner.js";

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
    "waiting": t("Waiting for another build of this book…"),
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

/** @param {{settings: import("../book/settings.js").Settings, onShowField: (key: string) => void}} props */
export function BuildDialog({ settings, onShowField }) {
  const built = job.value?.built;
  const faults = built?.problems.filter((problem) => problem.severity !== "note") ?? [];
  const choices = job.value?.choices ?? {};
  // Someone who changes puzzles wants to see them, and asks for the files later.
  const changesPuzzles = Boolean(choices.replace || choices.replaceDate || choices.undo || choices.fresh);
  const isOver = built?.isBuilt && changesPuzzles && faults.length === 0;
  useEffect(() => {
    if (isOver) closeJob();
  }, [isOver]);
  if (!job.value || isOver) return null;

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
      ${built?.isBuilt && html`
        <${Files} settings=${settings} outputs=${built.outputs} areWanted=${!changesPuzzles} />`}
      ${built?.isBuilt === false && faults[0]?.key && html`
        <button type="button" class="primary" onClick=${showField}>${t("Show me")}</button>`}
    <//>`;
}
