// Joins the browser app's libraries into templates/app/vendor.js, with their licences beside it.
// `go install` cannot run npm, so both are committed. With --check, it fails if they are out of date.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const app = join(here, "../templates/app");

const built = buildSync({
  stdin: { contents: readFileSync(join(app, "vendor.d.ts"), "utf8"), resolveDir: here },
  banner: { js: "// Made by .ci/vendor.js from the libraries in LICENSE-libraries.txt. Do not edit." },
  bundle: true,
  format: "esm",
  minify: true,
  target: "es2022",
  write: false,
});

/**
 * @param {string} library
 * @returns {string}
 */
function licenceOf(library) {
  const folder = join(here, "node_modules", library);
  const { version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${library} ${version}\n\n${readFileSync(join(folder, String(file)), "utf8").trim()}\n`;
}

const libraries = ["preact", "@preact/signals", "@preact/signals-core", "htm", "yaml"];
const files = {
  "vendor.js": built.outputFiles[0].text,
  "LICENSE-libraries.txt": libraries.map(licenceOf).join("\n\n").replaceAll("\r", ""),
};
for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(join(app, name), text);
  } else if (readFileSync(join(app, name), "utf8") !== text) {
    process.stderr.write(`templates/app/${name} is out of date; run "npm run vendor" in .ci\n`);
    process.exitCode = 1;
  }
}
