// Charts of estimates: a row for each, or a line over periods.

import { drawLegend, numberText, penOf, scale, shape, ticks, widest, write } from "./sheet.js";

/** @import { Estimate, Series } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/** Arms that differ by less are usually called balanced. */
const balanced = 0.1;
/** With more series than this, their intervals would hide one another. */
const mostWithIntervals = 3;

/** @param {Estimate[]} estimates */
const numbersOf = (estimates) => estimates.flatMap(({ value, low, high }) => [value, low, high]).filter((number) => number !== undefined);

/**
 * Draws a row for each estimate, with its label on the left and its text on the right. Where that
 * would leave the marks little room, both go on a line above them.
 * @param {Sheet} sheet
 * @param {Estimate[]} estimates
 * @param {(left: number, right: number) => {values: number[], x: (value: number) => number}} chooseAxis
 * @param {(group: Element, estimate: Estimate, x: (value: number) => number, middle: number) => void} mark
 * @param {(value: number) => string} [tickText]
 */
function paintRows(sheet, estimates, chooseAxis, mark, tickText) {
  const [labelWidth, textWidth] = [sheet.labelWidth(estimates.map(({ label }) => label)), widest(estimates.map(({ text }) => text)) + 14];
  const stacked = sheet.width - labelWidth - textWidth < 130;
  const { values, x } = stacked ? chooseAxis(0, sheet.width) : chooseAxis(labelWidth, sheet.width - textWidth);
  const top = sheet.y;
  for (const estimate of estimates) {
    const { group, middle } = sheet.row(estimate.label, stacked ? sheet.width - textWidth : labelWidth, `${estimate.label}: ${estimate.text}`);
    write(group, [estimate.text], sheet.width - 2, middle, estimate.text === "masked" ? "value end masked" : "value end");
    mark(group, estimate, x, stacked ? sheet.y + 6 : middle);
    if (stacked) sheet.y += 18;
  }
  const bottom = sheet.y;
  return { x, top, bottom, behind: sheet.axis(values, x, stacked ? bottom - 4 : top, tickText) };
}

/**
 * Chooses an axis from left to right with room for its labels.
 * @param {number} low
 * @param {number} high
 * @param {number} [leastStep]
 * @returns {(left: number, right: number) => {values: number[], x: (value: number) => number}}
 */
export const linearAxis = (low, high, leastStep) => (left, right) => {
  const labelWidth = widest(ticks(low, high, 6, leastStep).map(numberText)) + 14; // with room for a unit
  const values = ticks(low, high, Math.min(8, (right - left) / (labelWidth + 20)), leastStep);
  return { values, x: scale(values, left + labelWidth / 2, right - labelWidth / 2) };
};

/**
 * @param {Element} group
 * @param {Estimate} estimate
 * @param {(value: number) => number} x
 * @param {number} middle
 */
function markInterval(group, { value, low, high }, x, middle) {
  if (low !== undefined && high !== undefined) shape(group, "path", { class: "curve arm0", d: `M${x(low)} ${middle - 4}v8m0 -4H${x(high)}m0 -4v8` });
  if (value !== undefined) shape(group, "circle", { class: "dot arm0", cx: x(value), cy: middle, r: 4.5 });
}

/**
 * @param {Sheet} sheet
 * @param {Estimate[]} estimates
 * @param {string} unit
 */
export function paintEstimates(sheet, estimates, unit) {
  paintRows(sheet, estimates, linearAxis(0, Math.max(0, ...numbersOf(estimates))), markInterval, (value) => numberText(value) + unit);
}

/**
 * A forest plot, on a scale of logarithms with a line at 1.
 * @param {Sheet} sheet
 * @param {Estimate[]} estimates
 */
export function paintRatios(sheet, estimates) {
  const numbers = numbersOf(estimates).filter((number) => number > 0);
  const [least, greatest] = [Math.min(0.5, ...numbers), Math.max(2, ...numbers)];
  /** @type {Parameters<typeof paintRows>[2]} */
  const axis = (left, right) => {
    const doublings = Math.log2(greatest / least) + 2;
    const base = doublings * 44 < right - left ? 2 : 10 ** Math.ceil((Math.log10(greatest / least) * 60) / (right - left));
    const power = (/** @type {number} */ value) => Math.log(value) / Math.log(base);
    const first = Math.floor(power(least));
    const powers = Array.from({ length: Math.ceil(power(greatest)) - first + 1 }, (_, i) => first + i);
    const values = powers.map((exponent) => base ** exponent);
    const margin = widest(values.map(numberText)) / 2 + 4;
    const place = scale(powers, left + margin, right - margin);
    return { values, x: (value) => place(power(Math.max(value, values[0]))) };
  };
  const { x, top, bottom, behind } = paintRows(sheet, estimates, axis, markInterval);
  shape(behind, "line", { class: "stroke", x1: x(1), x2: x(1), y1: top, y2: bottom });
}

/**
 * Standardised differences, about a band within which arms are balanced.
 * @param {Sheet} sheet
 * @param {Estimate[]} estimates
 */
export function paintDifferences(sheet, estimates) {
  const reach = Math.max(2 * balanced, ...numbersOf(estimates).map(Math.abs));
  const { x, top, bottom, behind } = paintRows(sheet, estimates, linearAxis(-reach, reach), (group, { value = 0 }, x, middle) => {
    shape(group, "line", { class: "stroke", x1: x(0), x2: x(value), y1: middle, y2: middle });
    shape(group, "circle", { class: Math.abs(value) > balanced ? "dot arm1" : "dot arm0", cx: x(value), cy: middle, r: 4.5 });
  });
  behind.prepend(shape(null, "rect", { class: "tint", x: x(-balanced), y: top, width: x(balanced) - x(-balanced), height: bottom - top }));
  shape(behind, "line", { class: "stroke", x1: x(0), x2: x(0), y1: top, y2: bottom });
}

/**
 * A bar from each first year to the end of each last one.
 * @param {Sheet} sheet
 * @param {Estimate[]} estimates
 */
export function paintSpans(sheet, estimates) {
  const years = numbersOf(estimates);
  paintRows(sheet, estimates, linearAxis(Math.min(...years), Math.max(...years) + 1, 1), (group, { low, high }, x, middle) => {
    if (low !== undefined && high !== undefined) shape(group, "rect", { class: "bar", x: x(low), y: middle - 6, width: x(high + 1) - x(low), height: 12, rx: 3 });
  }, String);
}

/**
 * @param {Sheet} sheet
 * @param {Estimate[]} estimates
 */
export function paintPercents(sheet, estimates) {
  paintRows(sheet, estimates, linearAxis(0, 100), (group, { value }, x, middle) => {
    if (value) shape(group, "rect", { class: "bar", x: x(0), y: middle - 6, width: Math.max(2, x(value) - x(0)), height: 12, rx: 3 });
  }, (value) => `${value}%`);
}

/**
 * A line for each series, broken where a period has no estimate.
 * @param {Sheet} sheet
 * @param {Series[]} series Each has a point for every period.
 * @param {string} unit
 */
export function paintTrend(sheet, series, unit) {
  const periods = series[0].points.map(({ label }) => label);
  const withIntervals = series.length <= mostWithIntervals;
  const reach = series.flatMap(({ points }) => points.map(({ value = 0, high }) => (withIntervals ? (high ?? value) : value)));
  const levels = ticks(0, Math.max(...reach), 5);
  const left = widest(levels.map((level) => numberText(level) + unit)) + 8;
  const [top, bottom] = [sheet.y + 8, sheet.y + Math.min(230, sheet.width * 0.6)];
  const [step, y] = [(sheet.width - left) / periods.length, scale(levels, bottom, top)];
  const scenery = sheet.levels(levels, y, left, (level) => numberText(level) + unit);
  sheet.labelsBelow(scenery, periods, (i) => left + (i + 0.5) * step, bottom);
  sheet.y = bottom + 28;

  series.forEach(({ label, points }, arm) => {
    const aside = withIntervals ? (arm - (series.length - 1) / 2) * Math.min(7, step / 5) : 0;
    const x = (/** @type {number} */ i) => left + (i + 0.5) * step + aside;
    const pen = penOf(arm);
    const line = points.map(({ value }, i) => (value === undefined ? "" : `${points[i - 1]?.value === undefined ? "M" : "L"}${x(i)} ${y(value)}`));
    shape(sheet.scenery(), "path", { ...pen.line, d: line.join("") });
    points.forEach(({ label: period, text, value, low, high }, i) => {
      if (value === undefined) return;
      const group = sheet.item(`${label ? `${label}, ` : ""}${period}: ${text}`);
      if (withIntervals && low !== undefined && high !== undefined) {
        shape(group, "line", { class: `interval ${pen.colour}`, x1: x(i), x2: x(i), y1: y(low), y2: y(high) });
      }
      shape(group, "circle", { class: `dot ${pen.colour}`, cx: x(i), cy: y(value), r: step < 12 ? 2 : 3.5 });
    });
  });
  if (series[0].label) drawLegend(sheet, series.map(({ label }) => label));
}
