// The fields whose choices are shown as pictures, which the core draws as it would print them.

import { catalog, printed } from "../core/catalog.js";
import { Dialog } from "../core/dialog.js";
import { Sample } from "../core/samples.js";
import { language, t } from "../core/words.js";
import { FileField } from "../uploads/filefield.js";
import { html, useState } from "../vendor.js";
import { nameOfChoice } from "./choices.js";
import { spelledAs } from "./chosen.js";
import { fieldAt, Frame, GroupFrame, idOf, tied } from "./frame.js";
import { offerAt, offersOf } from "./kinds.js";
import { labelOf } from "./labels.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */
/** @typedef {{value: string, spec: object, about?: string}} Card A spec in JSON is YAML too. */

/** @param {object} set */
function gridOf(set) {
  return { puzzles: [set], output: [{ file: "grid.svg", only: ["grid"] }] };
}

/**
 * A button that opens the pictures.
 * @param {FieldProps & {cards: () => Card[], value: string, onChoose: (value: string) => void}} props
 */
function PictureField({ settings, path, cards, value, onChoose }) {
  const [isOpen, setOpen] = useState(false);
  const id = idOf(path);

  /** @param {Card} card */
  function button(card) {
    const onClick = () => {
      setOpen(false);
      onChoose(card.value);
    };
    return html`
      <button type="button" class="card" value=${card.value} aria-pressed=${card.value === value} onClick=${onClick}>
        <${Sample} args=${{ text: JSON.stringify(card.spec) }} alt="" />
        <strong>${nameOfChoice(path, card.value)}</strong>
        ${card.about && html`<span class="hint">${card.about}</span>`}
      </button>`;
  }

  return html`
    <${Frame} settings=${settings} path=${path} isShort>
      <button type="button" class="opens-pictures" ...${tied({ settings, path })} aria-labelledby="${id}-label ${id}"
        aria-haspopup="dialog" onClick=${() => setOpen(true)}>${nameOfChoice(path, value)}</button>
      ${isOpen && html`
        <${Dialog} title=${labelOf(path)} kind="wide" onClose=${() => setOpen(false)}>
          <div class="cards">${cards().map(button)}</div>
        <//>`}
    <//>`;
}

/** @param {import("../core/calls.js").Offer} offer */
function ruleOf({ variant, size }) {
  if (variant === "jigsaw") return t("Outlined regions of any shape take the place of the boxes.");
  // A combination has no rule here, as its halves have cards of their own.
  const rule = printed(`rules.${variant}`) ?? "";
  return rule.replace("{size}", String(size)).replace("{gap}", String(Math.ceil(size / 2)));
}

/** @param {FieldProps} props */
export function KindField({ settings, path }) {
  const set = path.slice(0, -1);
  const offers = catalog().offers.filter((offer) => offer.isUsualSize);
  offers.sort((a, b) => Number(a.variant.includes("+")) - Number(b.variant.includes("+")));
  const cards = () => offers.map((offer) => ({
    value: offer.variant,
    spec: gridOf({ variant: offer.variant, size: offer.size, difficulty: "easy" }),
    about: ruleOf(offer),
  }));

  /** @param {string} variant */
  function onChoose(variant) {
    settings.setTogether(() => {
      settings.set(path, variant === "classic" ? undefined : variant);
      if (!offerAt(settings, set)) settings.set([...set, "size"], undefined);
    });
  }

  const value = offersOf(settings.text(path))[0]?.variant ?? settings.text(path);
  return html`<${PictureField} settings=${settings} path=${path} cards=${cards} value=${value} onChoose=${onChoose} />`;
}

/** @param {FieldProps} props */
export function SymbolsField({ settings, path }) {
  const choices = fieldAt(path)?.choices ?? [];
  const isOwn = typeof settings.value(path) === "object";
  const isOfGroup = path[0] === "puzzles" && settings.value("editions.groups") !== undefined;
  const unset = isOfGroup ? t("Each pupil’s own") : "digits";
  const value = isOwn ? t("My own") : spelledAs(settings.text(path) || unset, choices);
  const cards = () => choices.map((symbols) => ({
    value: symbols,
    spec: gridOf({ symbols, size: 4, difficulty: "beginner" }),
  }));
  const onChoose = (/** @type {string} */ symbols) => settings.set(path, symbols === unset ? undefined : symbols);
  return html`<${PictureField} settings=${settings} path=${path} cards=${cards} value=${value} onChoose=${onChoose} />`;
}

/**
 * @param {string} design
 * @param {string} theme
 * @returns {object} A spec whose first page shows the theme on that family of pages.
 */
function themeSample(design, theme) {
  const puzzles = [{ count: 2, difficulty: "easy" }];
  const cover = { printer: "kdp", output: [{ file: "cover.pdf", only: ["cover"] }] };
  const specs = /** @type {Record<string, object>} */ ({
    bound: { template: "book", puzzles: [{ count: 50, difficulty: "easy" }], ...cover },
    panel: { template: "newspaper", puzzles: [{ difficulty: "easy" }] },
    sheet: { template: "worksheet", page: "a5", puzzles: [{ size: 4, difficulty: "easy" }] },
  });
  return { theme, language: language(), ...specs[design] ?? { page: "a5", puzzles } };
}

/** @param {FieldProps} props */
export function ThemeField({ settings, path, accept }) {
  const themes = fieldAt(path)?.choices ?? [];
  const usual = spelledAs(settings.inherited(path), themes);
  const value = spelledAs(settings.text(path), themes) || usual;
  const design = settings.book.plan.value?.outline?.design ?? "";
  const isOwn = !themes.includes(value);
  return html`
    <${GroupFrame} settings=${settings} path=${path}>
      <div class="themes ${design}">
        ${themes.map((theme) => html`
          <label class="card">
            <input type="radio" class="hidden-visually" name="theme" value=${theme} checked=${theme === value}
              onChange=${() => settings.set(path, theme === usual ? undefined : theme)} />
            ${design && html`<${Sample} args=${{ text: JSON.stringify(themeSample(design, theme)) }} alt="" />`}
            ${nameOfChoice(path, theme)}
          </label>`)}
      </div>
      <details open=${isOwn}>
        <summary>${t("A theme of your own")}</summary>
        <${FileField} book=${settings.book} accept=${accept} value=${isOwn ? value : ""}
          onChange=${(/** @type {string | undefined} */ name) => settings.set(path, name)} />
      </details>
    <//>`;
}
