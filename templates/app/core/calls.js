// The calls that the app can make, with what each takes and gives. cmd/internal/app answers them.
// Paths start at the folder of books, and a book is known by the path of its spec.

/**
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} key Such as "puzzles.2.count", with lists counted from 0; empty if no key is concerned.
 * @property {string} file The spec, or a file that it names; empty if none is concerned.
 * @property {number} line From 1, or 0.
 * @property {number} column
 * @property {string} message
 * @property {string} remedy What to do about it; may be empty.
 * @property {Fix[]} fixes Edits, each of which would do that.
 */

/**
 * @typedef {object} Fix
 * @property {string} key A * stands for each item of a list.
 * @property {string} value Empty to remove the key.
 * @property {string} from If set, the mistyped key whose value moves to this one.
 */

/**
 * @typedef {object} OutputFile
 * @property {string} path
 * @property {number} pages 0 for a file that has none, such as a CSV.
 * @property {number} width In points, with any bleed.
 * @property {number} height
 * @property {boolean} hasFacingPages Its first page stands alone, and the others are read in pairs.
 * @property {boolean} isRightToLeft
 */

/**
 * @typedef {object} Output
 * @property {string} name Its path, with the placeholders left in if it has several files.
 * @property {string[]} only Such as ["cover"] or ["answers"]; empty for the whole book.
 * @property {string} size Of its trimmed page, in words.
 * @property {string[]} facts
 * @property {string} advice How to print it, where that is not obvious.
 * @property {OutputFile[]} files
 */

/**
 * @typedef {object} Day A paper's issue, or a date of a term.
 * @property {string} date Such as 2027-01-04.
 * @property {number} number A running number, or 0.
 * @property {boolean} isInBuild If not, only the lock knows it.
 * @property {boolean} isBuilt
 * @property {boolean} isPublished
 * @property {string} path Of the file that shows it; empty if there is none.
 * @property {number} page On which it starts there, from 0.
 */

/**
 * @typedef {object} Outline What a book holds and writes.
 * @property {string} id By which its pages are asked for.
 * @property {"booklet" | "bound" | "activity" | "panel" | "sheet"} design
 * @property {number} puzzles
 * @property {number} new Those that the lock does not have yet.
 * @property {boolean} canUndo
 * @property {Output[]} outputs
 * @property {Day[]} days
 */

/**
 * @typedef {object} Plan
 * @property {string} stamp
 * @property {Problem[]} problems
 * @property {boolean} isValid
 * @property {Outline | null} outline Of the last plan that was valid.
 */

/**
 * @typedef {object} Grid A puzzle's place on its page, in points.
 * @property {number} number
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} canReplace
 */

/**
 * @typedef {object} Page
 * @property {string} svg
 * @property {boolean} isDraft Its grids are empty, as their puzzles are not made yet. Ask again, with wait.
 * @property {boolean} isStale The book has been planned again since, so there is no page.
 * @property {Grid[]} grids
 * @property {Problem[]} problems Why its puzzles cannot be made.
 */

/**
 * @typedef {object} BuildChoices The command's flags.
 * @property {boolean} [fresh]
 * @property {boolean} [undo]
 * @property {boolean} [reopen]
 * @property {number[]} [replace] By the numbers of the preview.
 * @property {string} [replaceDate] Of a paper's issue.
 * @property {string} [date] To write again.
 * @property {string} [pupil] To write again.
 */

/**
 * @typedef {object} ClassList
 * @property {{row: number, name: string, group: string, level: string, size: number}[]} pupils
 * @property {{letter: string, header: string, use: "" | "name" | "level" | "size" | "group"}[]} columns
 * @property {{row: number, text: string, reason: string}[]} skipped
 */

/**
 * @typedef {object} Field A key of a spec.
 * @property {string} key Such as "puzzles.*.count".
 * @property {string} help In English.
 * @property {"text" | "number" | "boolean" | "list" | "map"} kind
 * @property {string[]} choices
 * @property {number} least
 * @property {number} most
 */

/** @typedef {{variant: string, size: number, isUsualSize: boolean, easiest: string, hardest: string}} Offer */

/**
 * @typedef {object} Catalog
 * @property {string} folder Where the books are; empty if they are kept in the browser.
 * @property {string} today
 * @property {Field[]} fields
 * @property {Offer[]} offers
 * @property {string[]} pictureSets
 * @property {string[]} trims The usual sizes of paperbacks.
 * @property {Record<string, string>} templates The text of each.
 * @property {Record<string, string>} starters
 */

/** @typedef {{book: string}} OfBook */
/** @typedef {{book: string, id: string}} OfPreview */
/** @typedef {{text: string, version: string}} SpecText The version is empty if the file is gone. */
/** @typedef {{book: string, title: string, template: string, isBuilt: boolean}} ListedBook */
/** @typedef {{isBuilt: boolean, problems: Problem[], outputs: Output[]}} Built */
/** @typedef {{task: "" | "waiting" | "making puzzles" | "checking" | "writing", done: number, steps: number}} Step */

/**
 * Each call's arguments, and its result. upload and unpack also take a body.
 * @typedef {object} Calls
 * @property {[{}, Catalog]} catalog
 * @property {[{}, {folder: string, today: string}]} place
 * @property {[{language: string}, Record<string, string>]} phrases What books print, by key.
 * @property {[{starter?: string, text?: string, output?: number, page?: number}, Blob]} sample An SVG.
 * @property {[{}, ListedBook[]]} books
 * @property {[{starter: string, text?: string}, OfBook]} create
 * @property {[OfBook, SpecText]} read
 * @property {[OfBook & {text: string, base: string}, SpecText & {isSaved: boolean}]} save
 * @property {[OfBook, {version: string, stamp: string}]} stamp
 * @property {[OfBook, {}]} remove Only where books are kept in the browser.
 * @property {[OfBook, Plan]} plan
 * @property {[OfPreview & {file: string, page: number, wait?: boolean}, Page]} page
 * @property {[OfPreview, Page]} climb
 * @property {[OfPreview & {number: number}, Blob]} player An HTML page.
 * @property {[OfBook, ClassList]} roster
 * @property {[OfBook & BuildChoices, Built]} build
 * @property {[OfBook, Step]} progress
 * @property {[OfBook & {name: string}, {name: string}]} upload
 * @property {[{file: string}, Blob]} file
 * @property {[{files: string[]}, Blob]} zip
 * @property {[OfBook, Blob]} pack
 * @property {[{name: string}, OfBook]} unpack
 */

/**
 * @typedef {object} CallOptions
 * @property {Blob} [body]
 * @property {AbortSignal} [signal] Cancels the work.
 */

/**
 * Sends a call to the core. A Blob that comes back has no type. A failure's message is for the user.
 * @typedef {(name: string, args: object, options: CallOptions) => Promise<unknown>} Send
 */

const core = document.querySelector("meta[name=sudokubook-core]")?.getAttribute("content");

/** @type {Promise<{send: Send}>} */
const connection = core === "server" ? import("./http.js") : import(`./${core}.js`);

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} args
 * @param {CallOptions} [options]
 * @returns {Promise<Calls[Name][1]>}
 */
export async function call(name, args, options = {}) {
  const { send } = await connection;
  return /** @type {Calls[Name][1]} */ (await send(name, args, options));
}
