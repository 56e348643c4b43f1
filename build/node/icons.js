// Draws the PNG icons from the SVG one. Usage: node icons.js SVG OUT
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, out] = process.argv.slice(2);
await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const icon = `data:image/svg+xml;base64,${readFileSync(source, "base64")}`;

function draw(name, size, margin, background) {
  const side = 100 - 2 * margin;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <image href="${icon}" x="${margin}" y="${margin}" width="${side}" height="${side}"/></svg>`;
  writeFileSync(
    join(out, name),
    new Resvg(svg, { fitTo: { mode: "width", value: size }, background }).render().asPng(),
  );
}

draw("icon-192.png", 192, 0);
draw("icon-512.png", 512, 0);
// Launchers cut their own shape out of these two, so the icon's first fill, its tile, goes to the edge.
const tile = readFileSync(source, "utf8").match(/fill="(#\w+)"/)[1];
draw("icon-maskable.png", 512, 6, tile);
draw("icon-apple.png", 180, 0, tile);
