// Charts of counts: bars, a histogram and an attrition diagram.

import { lineHeight, numberText, scale, shape, tallyText, ticks, widest, wrap, write } from "./sheet.js";

/** @import { Bar } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Bar} bar */
const inWords = (bar) => `${bar.label}: ${tallyText(bar)}${bar.aside ? ` (${bar.aside})` : ""}`;

/** @param {Bar[]} bars */
const largest = (bars) => Math.max(1, ...bars.map((bar) => bar.value ?? 0));

/**
 * @param {Sheet} sheet
 * @param {Bar[]} bars
 */
export function paintBars(sheet, bars) {
  const left = sheet.labelWidth(bars.map((bar) => bar.label));
  const asideWidth = bars.some((bar) => bar.aside) ? widest(bars.map((bar) => bar.aside ?? "")) + 10 : 0;
  const valueAt = sheet.width - asideWidth - 2;
  const length = scale([0, largest(bars)], 0, Math.max(10, valueAt - widest(bars.map(tallyText)) - 12 - left));
  for (const bar of bars) {
    const { group, middle } = sheet.row(bar.label, left, inWords(bar));
    if (bar.value) shape(group, "rect", { class: "bar", x: left, y: middle - 7.5, width: Math.max(2, length(bar.value)), height: 15, rx: 3 });
    write(group, [tallyText(bar)], valueAt, middle, bar.masked ? "value end masked" : "value end strong");
    if (bar.aside) write(group, [bar.aside], sheet.width - 2, middle, "quiet end");
  }
}

/**
 * @param {Sheet} sheet
 * @param {Bar[]} bars
 * @param {string[]} edges One more than the bars, or none if each bar is labelled by itself.
 */
export function paintHistogram(sheet, bars, edges) {
  const counts = ticks(0, largest(bars), 4, 1);
  const overhang = widest(edges) / 2;
  const left = Math.max(widest(counts.map(numberText)) + 8, overhang);
  const [top, bottom] = [sheet.y + 8, sheet.y + 180];
  const [step, y] = [(sheet.width - overhang - left) / bars.length, scale(counts, bottom, top)];
  const scenery = sheet.levels(counts, y, left, numberText, sheet.width - overhang);
  bars.forEach((bar, i) => {
    const height = bar.value ? Math.max(1, bottom - y(bar.value)) : 0;
    shape(sheet.item(inWords(bar)), "rect", { class: "bar", x: left + i * step + 0.5, y: bottom - height, width: Math.max(1, step - 1), height });
  });
  if (edges.length) sheet.labelsBelow(scenery, edges, (i) => left + i * step, bottom);
  else sheet.labelsBelow(scenery, bars.map((bar) => bar.label), (i) => left + (i + 0.5) * step, bottom);
  sheet.y = bottom + 26;
}

/**
 * A box for each step, filled to its share of the first, with those excluded beside the arrow into it.
 * @param {Sheet} sheet
 * @param {Bar[]} bars
 */
export function paintAttrition(sheet, bars) {
  const [gap, inset] = [26, 12];
  const valueWidth = widest(bars.map(tallyText)) + 2 * inset;
  const length = scale([0, largest(bars)], 0, sheet.width - 2);
  bars.forEach((bar, i) => {
    const group = sheet.item(inWords(bar));
    const top = sheet.y + (i > 0 ? gap : 1);
    const lines = wrap(bar.label, sheet.width - valueWidth - 2 * inset);
    const height = lines.length * lineHeight + 14;
    if (bar.value) shape(group, "rect", { class: "tint", x: 1, y: top, width: length(bar.value), height, rx: 6 });
    shape(group, "rect", { class: "frame", x: 1, y: top, width: sheet.width - 2, height, rx: 6 });
    write(group, lines, inset, top + height / 2);
    write(group, [tallyText(bar)], sheet.width - inset, top + height / 2, bar.masked ? "value end masked" : "value end strong");
    if (i > 0) shape(group, "path", { class: "stroke", d: `M28 ${sheet.y}V${top - 2}m-4 -5l4 5l4 -5${bar.aside ? `M28 ${top - gap / 2}h16` : ""}` });
    if (bar.aside) write(group, [bar.aside], 50, top - gap / 2, "aside quiet");
    sheet.y = top + height + 1;
  });
}
