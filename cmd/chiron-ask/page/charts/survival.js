// Kaplan-Meier curves, with their intervals and the numbers at risk.

import { numberText, scale, shape, ticks, widest, widthOf, wrap, write } from "./sheet.js";

/** @import { Curve, Estimate } from "../api.js" */
/** @import { Sheet } from "./sheet.js" */

const colours = 6;
/** Dashes tell arms apart once the colours repeat. */
const dashes = ["none", "7 3", "2 3", "9 3 2 3"];

/** @param {number} i */
const pen = (i) => ({ class: `curve arm${i % colours}`, "stroke-dasharray": dashes[Math.floor(i / colours) % dashes.length] });

/** @param {number} share */
const percent = (share) => share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });

/**
 * The corners of a line that holds each value until the next day.
 * @param {Estimate[]} estimates
 * @param {(estimate: Estimate) => number | undefined} read
 */
function staircase(estimates, read) {
  const corners = [[0, 1]];
  for (const estimate of estimates) {
    if (estimate.survival === undefined) break;
    corners.push([estimate.day, corners[corners.length - 1][1]], [estimate.day, read(estimate) ?? estimate.survival]);
  }
  return corners;
}

/**
 * @param {Sheet} sheet
 * @param {Curve[]} curves
 */
export function paintSurvival(sheet, curves) {
  const known = curves.flatMap((curve) => curve.steps).filter((estimate) => estimate.survival !== undefined);
  const lastDay = Math.max(1, ...known.map(({ day }) => day));
  const shares = ticks(Math.min(0.95, ...known.map(({ low, survival }) => low ?? survival ?? 1)), 1, 5).filter((share) => share < 1.0001);
  const cell = widest([numberText(lastDay), ...curves.flatMap((curve) => curve.marked.map(({ at_risk }) => numberText(at_risk)))]) + 8;
  const labelWidth = Math.min(Math.max(widest(curves.map(({ label }) => label)) + 26, widthOf("At risk") + 10), sheet.width * 0.3);
  const [left, top, bottom] = [labelWidth + cell / 2, sheet.y + 8, sheet.y + Math.min(250, sheet.width * 0.6)];
  const [x, y] = [scale([0, lastDay], left, sheet.width - cell / 2), scale(shares, bottom, top)];
  /** @param {number[][]} corners */
  const points = (corners) => corners.map(([day, share]) => `${x(day).toFixed(1)},${y(share).toFixed(1)}`).join(" ");

  const scenery = sheet.scenery();
  for (const share of shares) {
    shape(scenery, "line", { class: "rule", x1: left, x2: x(lastDay), y1: y(share), y2: y(share) });
    write(scenery, [percent(share)], left - 8, y(share), "quiet end");
  }
  /** @type {number[]} As many of the marked days as have room for their numbers. */
  const days = [];
  for (const day of [...new Set(curves.flatMap((curve) => curve.marked.map(({ day }) => day)))].sort((a, b) => a - b)) {
    if (day <= lastDay && (!days.length || x(day) - x(days[days.length - 1]) >= cell)) days.push(day);
  }
  for (const day of days) {
    shape(scenery, "line", { class: "stroke", x1: x(day), x2: x(day), y1: bottom, y2: bottom + 4 });
    write(scenery, [numberText(day)], x(day), bottom + 14, "quiet middle");
  }
  write(scenery, ["Days"], 0, bottom + 14, "quiet");
  write(scenery, ["At risk"], 0, bottom + 36, "quiet strong");
  sheet.y = bottom + 46;

  curves.forEach(({ steps }, i) => {
    const band = [...staircase(steps, ({ high }) => high), ...staircase(steps, ({ low }) => low).reverse()];
    shape(scenery, "polygon", { class: `band arm${i % colours}`, points: points(band) });
  });
  curves.forEach(({ label, steps, marked }, i) => {
    const group = sheet.item(`${label}: ${marked.map(({ day, survival, at_risk }) =>
      `day ${day}, ${survival === undefined ? "" : `${percent(survival)}, `}${at_risk} at risk`).join("; ")}`);
    shape(group, "polyline", { ...pen(i), points: points(staircase(steps, ({ survival }) => survival)) });
    const lines = wrap(label, labelWidth - 22);
    const height = lines.length * 16 + 4;
    const middle = sheet.y + height / 2;
    shape(group, "line", { ...pen(i), x1: 0, x2: 15, y1: middle, y2: middle });
    write(group, lines, 20, middle);
    for (const { day, at_risk, survival } of marked.filter(({ day }) => days.includes(day))) {
      if (survival !== undefined) shape(group, "circle", { class: `dot arm${i % colours}`, cx: x(day), cy: y(survival), r: 2.5 });
      write(group, [numberText(at_risk)], x(day), middle, "value middle");
    }
    sheet.y += height;
  });
}
