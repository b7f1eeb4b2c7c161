// The fields in which something is chosen: from a list, by a tick, or as a file.

import { plainName } from "../book/specvalues.js";
import { catalog } from "../core/catalog.js";
import { t } from "../core/words.js";
import { FileField } from "../uploads/filefield.js";
import { html, useState } from "../vendor.js";
import { nameOfChoice } from "./choices.js";
import { fieldAt, Frame, GroupFrame, Remarks, tied } from "./frame.js";
import { labelOf } from "./labels.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */
/** @typedef {import("./frame.js").InputEvent} InputEvent */

/** The option that opens a further field. No value of a spec equals it. */
const OTHER = "\n";

/**
 * @param {object} props
 * @param {string[]} props.path Of the key whose values they are.
 * @param {string[]} props.choices
 * @param {string} props.value It is listed too if it is no choice, so that it is not lost.
 */
export function Options({ path, choices, value }) {
  const all = value === "" || choices.includes(value) ? choices : [...choices, value];
  return all.map((choice) => html`<option key=${choice} value=${choice}>${nameOfChoice(path, choice)}</option>`);
}

/**
 * @param {string} text As the spec has it.
 * @param {string[]} choices
 * @returns {string} The choice that it spells, or else the text.
 */
export function spelledAs(text, choices) {
  return choices.find((choice) => plainName(choice, "") === plainName(text, "")) ?? text;
}

/**
 * @param {FieldProps & {choices?: string[], unset?: string, isShort?: boolean}} props With `accept`, a file of the
 * user's own may be chosen too. `unset` says what holds if nothing is chosen.
 */
export function ChoiceField({ settings, path, accept, choices = fieldAt(path)?.choices ?? [], unset, isShort = true }) {
  const value = spelledAs(settings.text(path), choices);
  const inherited = spelledAs(settings.inherited(path), choices);
  const [wantsFile, setWantsFile] = useState(false);
  const isFile = accept !== undefined && value.includes(".");

  /** @param {InputEvent} event */
  function onChange({ currentTarget: { value: chosen } }) {
    setWantsFile(chosen === OTHER);
    if (chosen !== OTHER) settings.set(path, chosen || undefined);
  }

  return html`
    <${Frame} settings=${settings} path=${path} isShort=${isShort}>
      <select ...${tied({ settings, path })} value=${wantsFile || isFile ? OTHER : value} onChange=${onChange}>
        <option value="">
          ${inherited ? t("Default: {value}", { value: nameOfChoice(path, inherited) }) : unset ?? t("Automatic")}
        </option>
        <${Options} path=${path} choices=${choices} value=${isFile ? "" : value} />
        ${accept && html`<option value=${OTHER}>${t("A file of my own…")}</option>`}
      </select>
      ${(wantsFile || isFile) && html`
        <${FileField} book=${settings.book} accept=${accept} value=${isFile ? value : ""}
          onChange=${(/** @type {string | undefined} */ name) => settings.set(path, name)} />`}
    <//>`;
}

/** @param {FieldProps} props */
export function WideChoiceField(props) {
  return html`<${ChoiceField} ...${props} isShort=${false} />`;
}

/** @param {FieldProps} props */
export function EveryField(props) {
  const usual = nameOfChoice(props.path, props.settings.text("editions.roster") ? "week" : "day");
  return html`<${ChoiceField} ...${props} unset=${t("Default: {value}", { value: usual })} />`;
}

/** @param {FieldProps} props */
export function EncodingField(props) {
  const choices = ["windows-1252", "windows-1250", "windows-1251", "windows-1256", "macintosh", "gbk", "shift_jis"];
  return html`<${WideChoiceField} ...${props} choices=${choices} unset="Unicode (UTF-8)" />`;
}

/**
 * A size takes the place of a width and a height, which have fields of their own for any other size.
 * @param {FieldProps} props
 */
export function PageSizeField({ settings, path }) {
  const papers = fieldAt(path)?.choices ?? [];
  const isForShop = ["kdp", "ingram", "lulu"].includes(settings.choice("printer"));
  const choices = isForShop ? [...catalog().trims, "a5", "a4"] : papers;
  const value = spelledAs(settings.text(path), choices);
  const inherited = nameOfChoice(path, settings.inherited(path));

  /** @param {InputEvent} event */
  function onChange({ currentTarget: { value: size } }) {
    settings.setTogether(() => {
      settings.set("page.width", undefined);
      settings.set("page.height", undefined);
      settings.set(path, size || undefined);
    });
  }

  return html`
    <${Frame} settings=${settings} path=${path} isShort>
      <select ...${tied({ settings, path })} value=${value} onChange=${onChange}>
        <option value="">
          ${settings.text("page.width") ? t("A size of my own") : t("Default: {value}", { value: inherited })}
        </option>
        <${Options} path=${path} choices=${choices} value=${value} />
      </select>
    <//>`;
}

/** @param {string} text */
export function isTrue(text) {
  return /^(true|yes|on|y)$/i.test(text);
}

/** @param {FieldProps} props For a key that is false unless a template sets it. */
export function TickField({ settings, path }) {
  const isInherited = isTrue(settings.inherited(path));
  /** @param {InputEvent} event */
  function onChange({ currentTarget: { checked } }) {
    settings.set(path, checked === isInherited ? undefined : checked);
  }
  return html`
    <div class="field" data-key=${path.join(".")}>
      <label class="tick">
        <input type="checkbox" ...${tied({ settings, path })} checked=${isTrue(settings.choice(path))}
          onChange=${onChange} />
        ${labelOf(path)}
      </label>
      <${Remarks} settings=${settings} path=${path} />
    </div>`;
}

/** @param {FieldProps} props For a key whose default depends on the theme or the book. */
export function YesNoField({ settings, path }) {
  const own = settings.text(path);
  return html`
    <${Frame} settings=${settings} path=${path} isShort>
      <select ...${tied({ settings, path })} value=${own && String(isTrue(own))}
        onChange=${(/** @type {InputEvent} */ event) => settings.set(path, event.currentTarget.value || undefined)}>
        <option value="">${t("Automatic")}</option>
        <option value="true">${t("Yes")}</option>
        <option value="false">${t("No")}</option>
      </select>
    <//>`;
}

/**
 * @param {FieldProps} props
 * @param {string} choice
 * @param {boolean} isWanted Whether the list is to have it.
 */
export function setInList({ settings, path }, choice, isWanted) {
  const others = settings.list(path).filter((item) => spelledAs(String(item), [choice]) !== choice);
  const items = isWanted ? [...others, choice] : others;
  settings.set(path, items.length > 0 ? items : undefined);
}

/** @param {FieldProps} props For a list of any of its key's choices. */
export function TicksField({ settings, path }) {
  const choices = fieldAt(path)?.choices ?? [];
  const chosen = settings.list(path).map((item) => spelledAs(String(item), choices));
  /** @param {InputEvent} event */
  const onChange = ({ currentTarget: box }) => setInList({ settings, path }, box.value, box.checked);
  return html`
    <${GroupFrame} settings=${settings} path=${path}>
      <div class="ticks">
        ${[...new Set([...choices, ...chosen])].map((choice) => html`
          <label class="tick">
            <input type="checkbox" value=${choice} checked=${chosen.includes(choice)} onChange=${onChange} />
            ${nameOfChoice(path, choice)}
          </label>`)}
      </div>
    <//>`;
}

/** @param {FieldProps} props */
export function UploadField({ settings, path, accept }) {
  return html`
    <${GroupFrame} settings=${settings} path=${path}>
      <${FileField} book=${settings.book} accept=${accept} value=${settings.text(path)}
        onChange=${(/** @type {string | undefined} */ name) => settings.set(path, name)} />
    <//>`;
}
