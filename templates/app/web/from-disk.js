// Browsers run no modules in a page that is opened from the disk, so it would stay blank. This is no module.

if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    document.body.textContent = "These files work only on a web host. Put this folder on one, and open its " +
      "address. To use sudokubook on this computer, download the zip for Windows, macOS or Linux instead.";
  });
}
