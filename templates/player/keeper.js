// Keeps an open game and its stored copy in step, and runs its clock. Other tabs may play the same puzzle.

import { storeProgress, storedProgress } from "./saves.js";
import { recall } from "./storage.js";

/** @typedef {import("./game.js").Game} Game */

/** The time is stored this often, in case the browser ends without warning. */
const SECONDS_BETWEEN_SAVES = 5;

/** A longer gap between two readings of the clock means that the device slept. */
const LONGEST_GAP = 5;

export class Keeper {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** What was in storage when this tab last read or wrote it. @type {string | null} */
    this.storedText = null;
    this.storedSeconds = 0;
    /** When the clock was last read, or null while it stands still. @type {number | null} */
    this.since = null;
    this.isDamaged = false;
    this.catchUp();
  }

  /** @returns {boolean} Whether the grid has changed, by taking up what was stored elsewhere. */
  catchUp() {
    const { game } = this;
    const text = recall(game.puzzle.key);
    if (text === this.storedText) return false;
    this.storedText = text;
    const stored = storedProgress(game.puzzle.key);
    this.isDamaged = stored === null && text !== null;
    if (!stored) return false;
    const ours = game.progress;
    if (stored.revision > 0 && stored.revision < ours.revision) {
      // Another tab stored its time before it had heard of our last move.
      this.write();
      return false;
    }
    game.progress = stored;
    const wasSetBack = stored.seconds < this.storedSeconds;
    this.storedSeconds = stored.seconds;
    // Two tabs may have counted the same seconds, so those are not added up.
    if (!wasSetBack && !game.isFinished()) stored.seconds = Math.max(stored.seconds, ours.seconds);
    return ours.changeTo(stored.position()).cells.length > 0;
  }

  /** Reads the clock, which runs only while the page is seen and the puzzle is not finished. */
  tick() {
    const now = performance.now();
    const { progress } = this.game;
    if (this.since !== null && !this.game.isFinished()) {
      const gap = Math.min((now - this.since) / 1000, LONGEST_GAP);
      progress.seconds = Math.round((progress.seconds + gap) * 1000) / 1000;
    }
    this.since = document.hidden ? null : now;
  }

  /** @returns {boolean} Whether so much time has passed that it should be stored. */
  isDue() {
    return this.game.progress.seconds - this.storedSeconds >= SECONDS_BETWEEN_SAVES;
  }

  /** Stores the time, unless the puzzle has had only a glance. */
  saveTime() {
    const hasMore = this.game.progress.seconds > this.storedSeconds;
    if (hasMore && (this.storedText !== null || this.isDue())) this.write();
  }

  write() {
    const { puzzle, progress } = this.game;
    storeProgress(puzzle.key, progress);
    this.storedText = recall(puzzle.key);
    this.storedSeconds = progress.seconds;
  }
}
