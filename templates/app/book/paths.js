// A spec names files from its own folder, and the core's calls name them from the folder of books.

/**
 * @param {string} spec Its path.
 * @param {string} name As the spec has it.
 * @returns {string} Its path from the folder of books.
 */
export function pathBeside(spec, name) {
  const folders = spec.split("/").slice(0, -1);
  for (const part of name.split(/[/\\]/)) {
    if (part === ".." && folders.length > 0) folders.pop();
    else if (part !== ".") folders.push(part);
  }
  return folders.join("/");
}

/**
 * @param {string} spec Its path.
 * @param {string} path From the folder of books.
 * @returns {string} As the spec would name it.
 */
export function nameInSpec(spec, path) {
  const folders = spec.split("/").slice(0, -1);
  const parts = path.split("/");
  while (folders.length > 0 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return [...folders.map(() => ".."), ...parts].join("/");
}
