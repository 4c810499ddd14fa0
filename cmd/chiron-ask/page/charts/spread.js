// Charts on a scale of values: box plots and standardised differences.

import { numberText, scale, shape, ticks, widest, write } from "./sheet.js";

/** @import { Box, Difference } from "../api.js" */
/** @import { Sheet } from "./sheet.js" */

/** Arms that differ by less are usually called balanced. */
const balanced = 0.1;

/**
 * Chooses an axis from left to right with room for its labels.
 * @param {number} low
 * @param {number} high
 * @param {number} left
 * @param {number} right
 */
function axisFor(low, high, left, right) {
  const labelWidth = widest(ticks(low, high, 6).map(numberText));
  const values = ticks(low, high, Math.min(8, (right - left) / (labelWidth + 34)));
  return { values, x: scale(values, left + labelWidth / 2, right - labelWidth / 2) };
}

/**
 * @param {Sheet} sheet
 * @param {Box[]} boxes
 */
export function paintBoxes(sheet, boxes) {
  const shown = boxes.length === 1 && boxes[0].label === "All" ? [{ ...boxes[0], label: "" }] : boxes;
  const [left, top] = [sheet.labelWidth(shown.map((box) => box.label)), sheet.y];
  const { values, x } = axisFor(Math.min(...boxes.map((box) => box.min)), Math.max(...boxes.map((box) => box.max)), left, sheet.width);
  for (const { label, min, q1, median, q3, max, mean } of shown) {
    const words = `${label || "All"}: minimum ${numberText(min)}, quartiles ${[q1, median, q3].map(numberText).join(", ")}, maximum ${numberText(max)}`;
    const { group, middle } = sheet.row(label, left, words, 34);
    shape(group, "path", { class: "stroke", d: `M${x(min)} ${middle - 5}v10m0 -5H${x(q1)}M${x(q3)} ${middle}H${x(max)}m0 -5v10` });
    shape(group, "rect", { class: "box", x: x(q1), y: middle - 10, width: Math.max(1, x(q3) - x(q1)), height: 20, rx: 2 });
    shape(group, "line", { class: "median", x1: x(median), x2: x(median), y1: middle - 10, y2: middle + 10 });
    if (mean !== undefined) shape(group, "path", { class: "mean", d: `M${x(mean)} ${middle - 4}l4 4l-4 4l-4 -4z` });
  }
  sheet.axis(values, x, top);
}

/**
 * @param {Sheet} sheet
 * @param {Difference[]} differences
 */
export function paintDifferences(sheet, differences) {
  const [left, top] = [sheet.labelWidth(differences.map(({ label }) => label)), sheet.y];
  const reach = Math.max(2 * balanced, ...differences.map(({ value }) => Math.abs(value)));
  const { values, x } = axisFor(-reach, reach, left, sheet.width - 46);
  for (const { label, value } of differences) {
    const { group, middle } = sheet.row(label, left, `${label}: ${value.toFixed(2)}`);
    shape(group, "line", { class: "stroke", x1: x(0), x2: x(value), y1: middle, y2: middle });
    shape(group, "circle", { class: Math.abs(value) > balanced ? "dot arm1" : "dot arm0", cx: x(value), cy: middle, r: 4.5 });
    write(group, [value.toFixed(2)], sheet.width - 2, middle, "value end");
  }
  const height = sheet.y - top;
  const behind = sheet.axis(values, x, top);
  behind.prepend(shape(null, "rect", { class: "tint", x: x(-balanced), y: top, width: x(balanced) - x(-balanced), height }));
  shape(behind, "line", { class: "stroke", x1: x(0), x2: x(0), y1: top, y2: top + height });
}
