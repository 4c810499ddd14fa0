// Box plots.

import { linearAxis } from "./estimates.js";
import { numberText, shape } from "./sheet.js";

/** @import { Box } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * The ends of the whiskers: 1.5 times the interquartile range from the box, or the extremes if they are nearer.
 * @param {Box} box
 */
const whiskersOf = ({ min, q1, q3, max }) => [Math.max(min, q1 - 1.5 * (q3 - q1)), Math.min(max, q3 + 1.5 * (q3 - q1))];

/**
 * @param {Sheet} sheet
 * @param {Box[]} boxes
 */
export function paintBoxes(sheet, boxes) {
  const shown = boxes.length === 1 && boxes[0].label === "All" ? [{ ...boxes[0], label: "" }] : boxes;
  const [left, top] = [sheet.labelWidth(shown.map((box) => box.label)), sheet.y];
  const reach = boxes.flatMap((box) => [...whiskersOf(box), box.mean ?? box.median]);
  const { values, x } = linearAxis(Math.min(...reach), Math.max(...reach))(left + 4, sheet.width - 4);
  for (const box of shown) {
    const { label, min, q1, median, q3, max, mean } = box;
    const [low, high] = whiskersOf(box);
    const words = `${label || "All"}: minimum ${numberText(min)}, quartiles ${[q1, median, q3].map(numberText).join(", ")}, maximum ${numberText(max)}`;
    const { group, middle } = sheet.row(label, left, words, 34);
    shape(group, "path", { class: "stroke whisker", d: `M${x(low)} ${middle - 5}v10m0 -5H${x(q1)}M${x(q3)} ${middle}H${x(high)}m0 -5v10` });
    if (min < low) shape(group, "path", { class: "quiet beyond", d: `M${x(low) - 4} ${middle - 4}v8l-6 -4z` });
    if (max > high) shape(group, "path", { class: "quiet beyond", d: `M${x(high) + 4} ${middle - 4}v8l6 -4z` });
    shape(group, "rect", { class: "box", x: x(q1), y: middle - 10, width: Math.max(1, x(q3) - x(q1)), height: 20, rx: 2 });
    shape(group, "line", { class: "median", x1: x(median), x2: x(median), y1: middle - 10, y2: middle + 10 });
    if (mean !== undefined) shape(group, "path", { class: "mean", d: `M${x(mean)} ${middle - 4}l4 4l-4 4l-4 -4z` });
  }
  sheet.axis(values, x, top);
}
