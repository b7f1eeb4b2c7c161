// Says what each group of a class gets.

import { isKeys, plainName } from "../book/specvalues.js";
import { count, t } from "../core/words.js";
import { Fields } from "../form/field.js";
import { GroupFrame } from "../form/frame.js";
import { namesIn } from "../form/items.js";
import { ProblemsAt } from "../problems/problems.js";
import { html } from "../vendor.js";
import { useClassList } from "./useclasslist.js";

/** @typedef {import("../form/frame.js").FieldProps} FieldProps */

const USUAL = ["size", "symbols", "difficulty", "shared"];

/**
 * What a set states comes before what a group does, so the last set's choices move to the groups.
 * @param {FieldProps} props
 * @param {string[]} names
 */
function startGroups({ settings, path }, names) {
  const last = `puzzles.${settings.list("puzzles").length - 1}`;
  const size = settings.text(`${last}.size`) || "9";
  const difficulty = settings.text(`${last}.difficulty`) || "easy";
  const symbols = settings.value(`${last}.symbols`);
  settings.setTogether(() => {
    settings.set(path, Object.fromEntries(names.map((name) => [name, { size, difficulty, symbols }])));
    for (const at of settings.list("puzzles").keys()) {
      for (const key of ["size", "difficulty", "symbols"]) settings.set(`puzzles.${at}.${key}`, undefined);
    }
  });
}

/** @param {FieldProps & {name: string, pupils: number}} props */
function Group({ settings, path, name, pupils }) {
  const group = [...path, name];
  const folded = namesIn("editions.groups.*", USUAL).slice(USUAL.length);
  return html`
    <div class="item" role="group" aria-label=${name} data-key=${group.join(".")}>
      <div class="item-head">
        <strong><bdi>${name}</bdi> <span class="hint">${count(pupils, "{n} pupil", "{n} pupils")}</span></strong>
        ${pupils === 0 && html`
          <button type="button" class="icon" aria-label=${t("Remove {name}", { name })}
            onClick=${() => settings.set(group, undefined)}>×</button>`}
      </div>
      <${ProblemsAt} settings=${settings} specKey=${group.join(".")} />
      <${Fields} settings=${settings} path=${group} names=${USUAL} />
      <details>
        <summary>${t("More")}</summary>
        <${Fields} settings=${settings} path=${group} names=${folded} />
      </details>
    </div>`;
}

/** @param {FieldProps} props */
export function Groups(props) {
  const { settings, path } = props;
  const pupils = useClassList(settings)?.pupils ?? [];
  const written = settings.value(path);
  const all = [...Object.keys(isKeys(written) ? written : {}), ...pupils.map((pupil) => pupil.group)].filter(Boolean);
  const names = all.filter((name, at) => all.findIndex((other) => plainName(other) === plainName(name)) === at);
  const sizeOf = (/** @type {string} */ name) => pupils.filter((p) => plainName(p.group) === plainName(name)).length;
  if (names.length === 0) return pupils.length > 0 && html`<${GroupFrame} ...${props} />`;
  return html`
    <${GroupFrame} ...${props}>
      ${isKeys(written)
        ? names.map((name) => html`<${Group} key=${name} ...${props} name=${name} pupils=${sizeOf(name)} />`)
        : html`
          <p class="hint"><bdi>${names.join(", ")}</bdi></p>
          <button type="button" id="start-groups" class="add" onClick=${() => startGroups(props, names)}>
            ${t("Give each group its own level")}
          </button>
          <p class="hint">${t("A group’s grid, symbols and level then take the place of each set’s.")}</p>`}
    <//>`;
}
