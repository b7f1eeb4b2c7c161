// Converts the built-in pictures from Microsoft's Fluent Emoji to the outlines in templates/pictures.
//
//     npm install --prefix TOOLS paper@0.12.18 @xmldom/xmldom@0.9.8 \
//       @iconify-json/fluent-emoji-high-contrast@1.2.6 @iconify-json/fluent-emoji-flat@1.2.6
//     NODE_PATH=TOOLS/node_modules node .ci/convert-pictures.cjs templates/pictures
//
// Each picture fills a square of 1000 units. Its paths have only M, L, C and Z, and are filled by the nonzero rule,
// which is the only one that the display list knows.

const fs = require("node:fs");
const paper = require("paper/dist/paper-core");
const { DOMParser } = require("@xmldom/xmldom");
const black = require("@iconify-json/fluent-emoji-high-contrast/icons.json").icons;
const flat = require("@iconify-json/fluent-emoji-flat/icons.json").icons;

const SIDE = 1000;

// A set's name must have some letter twice, or it would be read as the word of a wordoku.
// Its first four pictures differ most in outline, and then its first six, since smaller grids use only those.
// An entry is our name, and after a colon the source's name where that differs.
const SETS = {
  animals: "cat:cat-face fish butterfly horse turtle duck elephant snail owl",
  food: "pear banana carrot cake:birthday-cake cherries ice-cream:soft-ice-cream pizza strawberry grapes",
  household: "key chair teapot scissors clock:alarm-clock bed light-bulb bath:bathtub book:open-book",
  outdoors: "tree:deciduous-tree bird flower:tulip ladybird:lady-beetle leaf:maple-leaf caterpillar:bug " +
    "mushroom hedgehog bee:honeybee",
  seaside: "crab fish anchor palm-tree ship penguin octopus shell:spiral-shell dolphin",
  toybox: "teddy:teddy-bear ball:soccer-ball kite robot trumpet balloon crayon jigsaw:puzzle-piece dice:game-die",
  vehicles: "car:automobile plane:airplane boat:sailboat bicycle train:locomotive helicopter " +
    "rocket tractor scooter:kick-scooter",
  weather: "sun:sun-with-face umbrella moon:crescent-moon snowflake rain:cloud-with-rain star " +
    "rainbow lightning:high-voltage snowman:snowman-without-snow",
};

/** @typedef {{fill: string, path: paper.PathItem}} Layer */

/**
 * Lists the filled figures under an element, from the back to the front.
 * @param {Element} element
 * @param {{fill: string, rule: string}} inherited
 * @returns {Layer[]}
 */
function layersOf(element, inherited) {
  const get = (/** @type {string} */ name) => element.getAttribute(name);
  const style = { fill: get("fill") || inherited.fill, rule: get("fill-rule") || inherited.rule };
  if (["stroke", "transform", "opacity", "fill-opacity"].some(get) || style.fill.startsWith("url")) {
    throw new Error(`more than plain fills: ${element}`);
  }
  if (element.tagName === "defs") return []; // These hold only a clip to the picture's own square.
  if (element.tagName === "g") return [...element.childNodes].flatMap((child) => layersOf(child, style));
  if (element.tagName === "circle") {
    const centre = [Number(get("cx")), Number(get("cy"))];
    return [{ fill: style.fill, path: new paper.Path.Circle(centre, Number(get("r"))) }];
  }
  if (element.tagName !== "path") throw new Error(`unknown element: ${element}`);
  const path = new paper.CompoundPath(get("d"));
  // Once holes run against the figures around them, both rules fill the same.
  return [{ fill: style.fill, path: style.rule === "evenodd" ? path.reorient(false, true) : path }];
}

/**
 * Writes a path in whole units.
 * @param {paper.PathItem} path
 * @returns {string}
 */
function pathData(path) {
  const at = (/** @type {paper.Point} */ point) => `${Math.round(point.x)} ${Math.round(point.y)}`;
  const step = (/** @type {paper.Curve} */ curve) =>
    curve.hasHandles() ? `C ${curve.points.slice(1).map(at).join(" ")}` : `L ${at(curve.point2)}`;
  const figures = (path.children ?? [path]).filter((figure) => figure.curves.length > 0);
  return figures.map((figure) => `M ${at(figure.firstSegment.point)} ${figure.curves.map(step).join(" ")} Z`).join(" ");
}

/**
 * Centres an icon in the square, as large as it fits.
 * @param {{body: string}} icon
 * @returns {{fill: string, path: string}[]}
 */
function convert(icon) {
  const source = `<g>${icon.body.replaceAll("currentColor", "#000")}</g>`;
  const root = new DOMParser().parseFromString(source, "text/xml").documentElement;
  const layers = layersOf(root, { fill: "#000", rule: "nonzero" }).filter((layer) => layer.fill !== "none");
  new paper.Group(layers.map((layer) => layer.path)).fitBounds(new paper.Rectangle(0, 0, SIDE, SIDE));
  return layers.map((layer) => ({ fill: new paper.Color(layer.fill).toCSS(true), path: pathData(layer.path) }));
}

paper.setup(new paper.Size(SIDE, SIDE));
for (const [set, entries] of Object.entries(SETS)) {
  const pictures = entries.split(" ").map((entry) => {
    const [name, source = name] = entry.split(":");
    return JSON.stringify({ name, black: convert(black[source]), colour: convert(flat[source]) });
  });
  fs.writeFileSync(`${process.argv[2]}/${set}.json`, `[\n${pictures.join(",\n")}\n]\n`);
}
