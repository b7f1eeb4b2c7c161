// Hands a file to the browser to save.

const MINUTE = 60_000;

/**
 * @param {string} path
 * @returns {string} Without its folders.
 */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * @param {string} path
 * @returns {string} Without its folders and its extension.
 */
export function stem(path) {
  return fileName(path).replace(/\.[^.]*$/, "");
}

/**
 * @param {Blob} data
 * @param {string} name
 */
export function download(data, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
