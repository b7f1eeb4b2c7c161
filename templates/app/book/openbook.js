// A book that is being edited: its text, which is saved as it is typed, and the plan of what has been saved.
// Another tab or program may change the same file at any time, and neither side's change is lost.

import { call } from "../core/calls.js";
import { t } from "../core/words.js";
import { batch, signal } from "../vendor.js";
import { Drafts } from "./drafts.js";
import { History } from "./history.js";
import { merged } from "./merge.js";

/** @typedef {(text: string) => string} Edit */
/** @typedef {import("../core/calls.js").SpecText} SpecText */

const LOOK_EVERY = 2000; // milliseconds

export class OpenBook {
  /** The spec as the user sees it. */
  text = signal("");

  plan = signal(/** @type {import("../core/calls.js").Plan | null} */ (null));

  /** Whether the spec has been read. Until then it takes no edits, which would overwrite it. */
  isRead = signal(false);

  /** Whether an edit is still to be saved or planned. */
  isBusy = signal(true);

  /** Why the book cannot be read or saved; empty if it can. */
  failure = signal("");

  /** What the user must know of a clash with a change from outside; empty if there has been none. */
  notice = signal("");

  #history = new History();
  canUndo = this.#history.canUndo;
  canRedo = this.#history.canRedo;

  /** @type {SpecText} As the store last had it. The text outlasts a file that has gone. */
  #stored = { text: "", version: "" };

  /** @type {(Edit | null)[]} Those not yet saved. Null stands for typing, which cannot be applied again. */
  #edits = [];

  /** @type {string | null} A text whose saving has had no answer. */
  #sent = null;

  /** @type {Drafts | undefined} */
  #drafts;

  /** @type {Promise<void> | null} */
  #work = null;
  #mustRead = true;
  #mustPlan = true;
  #closing = new AbortController();
  #timer;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    const options = { signal: this.#closing.signal };
    this.#timer = setInterval(() => this.#lookForChanges(), LOOK_EVERY);
    window.addEventListener("focus", () => this.#lookForChanges(), options);
    document.addEventListener("visibilitychange", () => this.#lookForChanges(), options);
    window.addEventListener("beforeunload", (event) => {
      // A server that is started again may have another address, which does not see this one's drafts.
      if (this.#edits.length > 0 && this.failure.peek()) event.preventDefault();
    }, options);
    this.#catchUp();
  }

  /** @param {Edit} change It is applied again if the file has changed outside. */
  edit(change) {
    this.#change(change(this.text.peek()), change);
  }

  /** @param {string} text The whole spec, as it was typed. */
  type(text) {
    this.#change(text, null);
  }

  /** @param {() => void} edits */
  asOneStep(edits) {
    this.#history.join(() => batch(edits));
  }

  undo() {
    this.#travel("undo");
  }

  redo() {
    this.#travel("redo");
  }

  /** Reads and plans the book again, as after a build. */
  refresh() {
    this.#mustRead = true;
    this.#catchUp();
  }

  /** @returns {Promise<void>} It resolves once every edit is saved and planned, or `failure` says why not. */
  settled() {
    return this.#work ?? Promise.resolve();
  }

  /** Stops looking for changes from outside. A save that is under way goes on. */
  close() {
    clearInterval(this.#timer);
    this.#closing.abort();
  }

  /**
   * @param {string} text
   * @param {Edit | null} edit
   */
  #change(text, edit) {
    if (!this.isRead.peek() || text === this.text.peek()) return;
    this.#history.record(this.text.peek(), text);
    this.#show(text, edit);
    this.#catchUp();
  }

  /** @param {"undo" | "redo"} way What has changed outside since the step stays. */
  #travel(way) {
    const step = this.#history.take(way);
    if (!step) return;
    const text = merged(step.from, step.to, this.text.peek());
    if (text === null) {
      this.#history.clear();
      this.notice.value = t("That cannot be undone, as the book has since been changed somewhere else.");
      return;
    }
    this.#show(text, null);
    this.#catchUp();
  }

  /**
   * @param {string} text
   * @param {Edit | null} edit
   */
  #show(text, edit) {
    this.#edits.push(edit);
    this.text.value = text;
    this.#keepDraft();
  }

  #keepDraft() {
    const draft = { text: this.text.peek(), base: this.#stored.text, sent: this.#sent };
    this.#drafts?.keep(this.#edits.length > 0 ? draft : null);
  }

  async #lookForChanges() {
    if (document.hidden || this.#work) return;
    const now = await call("stamp", { book: this.path }).catch(() => null);
    const isSame = now?.version === this.#stored.version && now.stamp === this.plan.peek()?.stamp;
    if (!isSame || this.failure.peek()) this.refresh();
  }

  /** Only one round runs at a time, and the next takes all edits that were made meanwhile. */
  #catchUp() {
    this.#mustPlan = true;
    this.#work ??= this.#runRounds();
    this.isBusy.value = true;
  }

  async #runRounds() {
    let failure = "";
    try {
      await Promise.resolve(); // The edits of one event are saved together.
      while (this.#mustPlan) await this.#round();
    } catch (error) {
      failure = /** @type {Error} */ (error).message;
    }
    this.#work = null;
    batch(() => {
      this.failure.value = failure;
      this.isBusy.value = false;
    });
  }

  async #round() {
    this.#mustPlan = false;
    this.#drafts ??= new Drafts((await call("place", {})).folder, this.path);
    if (this.#mustRead || !this.isRead.peek()) {
      this.#mustRead = false;
      await this.#takeIn(await call("read", { book: this.path }));
    }
    if (!this.isRead.peek() && this.#stored.version !== "") await this.#takeDrafts();
    const isBlank = this.text.peek().trim() === "";
    if (this.#stored.version === "" && (this.#edits.length === 0 || isBlank)) {
      throw new Error(isBlank
        ? t("This book has been deleted or moved.")
        : t("This book has been deleted or moved. Any change here saves it again."));
    }
    if (this.#edits.length > 0) await this.#save();
    this.plan.value = await call("plan", { book: this.path });
  }

  async #save() {
    const text = this.text.peek();
    const editsSent = this.#edits.length;
    const sentBefore = this.#sent;
    this.#sent = text;
    this.#keepDraft();
    const result = await call("save", { book: this.path, text, base: this.#stored.version });
    if (result.isSaved) {
      this.#stored = result;
      this.#sent = null;
      this.#edits.splice(0, editsSent);
      this.#keepDraft();
    } else {
      this.#sent = sentBefore;
      this.#mustPlan = true;
      await this.#takeIn(result);
    }
  }

  /** @param {SpecText} stored What the store has now. */
  async #takeIn(stored) {
    if (stored.version === "") {
      this.#stored = { text: this.#stored.text, version: "" };
      return;
    }
    if (stored.version === this.#stored.version) return;
    let text = this.#editsOn(stored.text);
    if (text === null) {
      await this.#keepCopy(stored.text);
      text = this.text.peek();
    }
    this.#stored = stored;
    this.#sent = null;
    this.text.value = text;
    this.#keepDraft();
  }

  /**
   * @param {string} theirs
   * @returns {string | null} That text with the unsaved edits, or null if they clash.
   */
  #editsOn(theirs) {
    const ours = this.text.peek();
    if (this.#edits.length === 0) return theirs;
    if (theirs === this.#sent) return ours;
    if (!this.#edits.includes(null)) {
      const again = this.#edits.reduce((text, edit) => edit?.(text) ?? text, theirs);
      // An edit leaves alone a text that it cannot read.
      if (again !== theirs) return again;
    }
    return merged(this.#stored.text, ours, theirs);
  }

  async #takeDrafts() {
    for (const { draft, forget } of this.#drafts?.left() ?? []) {
      const theirs = this.text.peek();
      const text = theirs === draft.sent ? draft.text : merged(draft.base, draft.text, theirs);
      if (text === null) await this.#keepCopy(theirs);
      this.#show(text ?? draft.text, null);
      forget();
    }
    this.isRead.value = true;
  }

  /** @param {string} text The version that gives way. */
  async #keepCopy(text) {
    if (text === "") return;
    const name = this.path.replace(/^.*\//, "").replace(/\.\w+$/, "-other$&");
    const copy = await call("upload", { book: this.path, name }, { body: new Blob([text]) });
    this.notice.value = t("This book was also changed somewhere else. That version has been kept as {name}.", copy);
  }
}
