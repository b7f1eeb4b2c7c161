// The screen on which a book is edited.

import { OpenBook } from "../book/openbook.js";
import { runBuild } from "../build/runner.js";
import { html, useEffect, useMemo, useState } from "../vendor.js";

/** @param {{file: string, name: string}} props */
function Part({ file, name, ...rest }) {
  const [module, setModule] = useState(/** @type {any} */ (null));
  useEffect(() => void import(file).then(setModule), []);
  return module && html`<${module[name]} ...${rest} />`;
}

/** @param {{path: string}} props */
export function Editor({ path }) {
  const book = useMemo(() => new OpenBook(path), [path]);
  useEffect(() => () => book.close(), [book]);
  return html`
    <main style=${{ display: "grid", gridTemplateColumns: "28rem 28rem", gap: "2rem", padding: "1rem" }}>
      <div><${Part} file="../form/form.js" name="Form" book=${book} /></div>
      <div>
        <${Part} file="../book/yamleditor.js" name="YamlEditor" book=${book} />
        <${Part} file="../calendar/calendar.js" name="Calendar" book=${book} onShow=${() => {}}
          onBuild=${(/** @type {object} */ choices) => runBuild(book, choices)} />
      </div>
    </main>`;
}
