// Curves of survival or cumulative incidence, with the numbers at risk.

import { lineHeight, numberText, penOf, scale, shape, ticks, widest, widthOf, wrap, write } from "./sheet.js";

/** @import { Curve } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/** The places of the numbers in a step, after its day. */
const [atEstimate, atLow, atHigh] = [1, 2, 3];

/** @param {number} share */
const percentText = (share) => share.toLocaleString("en", { style: "percent", maximumFractionDigits: 2 });

/**
 * The corners of a line that holds each value until the next step.
 * @param {Curve} curve
 * @param {number} start The value before the first step.
 * @param {number} place Which of a step's numbers to follow.
 */
function staircase({ steps, last_day }, start, place) {
  const corners = [[0, start]];
  for (const step of [...steps, [last_day]]) {
    const before = corners[corners.length - 1][1];
    corners.push([step[0], before], [step[0], step[place] ?? step[atEstimate] ?? before]);
  }
  return corners;
}

/**
 * @param {Sheet} sheet
 * @param {Curve[]} curves
 * @param {number[]} days Evenly spaced from 0. Each curve has a number at risk for each.
 * @param {0 | 1} start 1 for survival, which falls, and 0 for incidence, which rises.
 */
export function paintCurves(sheet, curves, days, start) {
  const lastDay = Math.max(1, ...curves.map((curve) => curve.last_day));
  const reached = curves.flatMap(({ steps }) => steps.flatMap((step) => step.slice(atEstimate)));
  const farthest = reached.reduce((far, share) => Math.max(far, Math.abs(share - start)), 0.01);
  const shares = ticks(start ? 1 - farthest : 0, start ? 1 : farthest, 5).filter((share) => share < 1.0001);
  const cell = widest([lastDay, ...curves.flatMap((curve) => curve.at_risk)].map(numberText)) + 8;
  const labelWidth = Math.min(Math.max(widest(curves.map(({ label }) => label)) + 26, widthOf("At risk") + 10), sheet.width * 0.3);
  const [left, top, bottom] = [labelWidth + cell / 2, sheet.y + 8, sheet.y + Math.min(250, sheet.width * 0.6)];
  const [x, y] = [scale([0, lastDay], left, sheet.width - cell / 2), scale(shares, bottom, top)];
  /** @param {number[][]} corners */
  const points = (corners) => corners.map(([day, share]) => `${x(day).toFixed(1)},${y(share).toFixed(1)}`).join(" ");

  const scenery = sheet.levels(shares, y, left, percentText, x(lastDay));
  const every = Math.ceil(cell / (x(days[1] ?? lastDay) - x(0)));
  const marked = days.map((day, i) => ({ day, i })).filter(({ i }) => i % every === 0);
  for (const { day } of marked) {
    shape(scenery, "line", { class: "stroke", x1: x(day), x2: x(day), y1: bottom, y2: bottom + 4 });
    write(scenery, [numberText(day)], x(day), bottom + 14, "quiet middle day");
  }
  write(scenery, ["Days"], 0, bottom + 14, "quiet");
  write(scenery, ["At risk"], 0, bottom + 36, "quiet strong");
  sheet.y = bottom + 46;

  curves.forEach((curve, arm) => {
    if (!curve.steps.some((step) => step.length > atLow)) return;
    const band = [...staircase(curve, start, atHigh), ...staircase(curve, start, atLow).reverse()];
    shape(scenery, "polygon", { class: `band ${penOf(arm).colour}`, points: points(band) });
  });
  curves.forEach((curve, arm) => {
    const { label, at_risk, last_day } = curve;
    const corners = staircase(curve, start, atEstimate);
    const group = sheet.item(`${label}: ${percentText(corners[corners.length - 1][1])} on day ${last_day}; ${at_risk[0]} at risk on day 0`);
    shape(group, "polyline", { ...penOf(arm).line, points: points(corners) });
    const lines = wrap(label, labelWidth - 22);
    const height = lines.length * lineHeight + 4;
    const middle = sheet.y + height / 2;
    shape(group, "line", { ...penOf(arm).line, x1: 0, x2: 15, y1: middle, y2: middle });
    write(group, lines, 20, middle);
    for (const { day, i } of marked) write(group, [numberText(at_risk[i])], x(day), middle, "value middle");
    sheet.y += height;
  });
}
