// Puts a chart in the page, or in a file.

import { element, scrollBox } from "../dom.js";
import { paintAttrition, paintBars, paintHistogram } from "./counts.js";
import { Sheet, shape } from "./sheet.js";
import { paintBoxes, paintDifferences } from "./spread.js";
import { paintSurvival } from "./survival.js";
import { paintGrid } from "./tables.js";

/** @import { Chart } from "../api.js" */
/** @typedef {(sheet: Sheet) => void} Painter */

const fileWidth = 760;
const fileMargin = 20;
/** What the style sheet sets, which a file must carry itself. */
const styled = ["fill", "fill-opacity", "stroke", "stroke-width", "font-weight", "text-anchor"];

/**
 * @param {Chart} chart
 * @returns {Painter}
 */
export function chartPainter({ kind, bars = [], grid, boxes = [], differences = [], curves = [] }) {
  /** @type {Record<Chart["kind"], Painter>} */
  const painters = {
    bars: (sheet) => paintBars(sheet, bars),
    histogram: (sheet) => paintHistogram(sheet, bars),
    attrition: (sheet) => paintAttrition(sheet, bars),
    grid: (sheet) => grid && paintGrid(sheet, grid),
    boxes: (sheet) => paintBoxes(sheet, boxes),
    differences: (sheet) => paintDifferences(sheet, differences),
    survival: (sheet) => paintSurvival(sheet, curves),
  };
  return painters[kind];
}

/**
 * A chart that is drawn again whenever its width changes, so that its text keeps its size.
 * @param {Chart} chart
 */
export function liveChart(chart) {
  const holder = element("div", { className: `picture ${chart.kind}` });
  let drawnAt = 0;
  /** @param {number} width */
  const draw = (width) => {
    if (!width || width === drawnAt) return;
    const sheet = new Sheet((drawnAt = width));
    chartPainter(chart)(sheet);
    holder.replaceChildren(sheet.finish());
  };
  draw(fileWidth); // so that it has about its height before it is laid out
  new ResizeObserver(() => requestAnimationFrame(() => draw(holder.clientWidth))).observe(holder);
  return scrollBox(chart.title, holder);
}

/**
 * Makes a picture that stands alone, in light colours whatever the page's are.
 * @param {string} title
 * @param {string} description
 * @param {Painter} paint
 * @param {(string | undefined)[]} footnotes
 */
export function svgFile(title, description, paint, footnotes) {
  const sheet = new Sheet(fileWidth);
  sheet.paragraph(title, "strong");
  if (description) sheet.paragraph(description, "quiet");
  sheet.y += 6;
  paint(sheet);
  sheet.y += 10;
  for (const footnote of footnotes) {
    if (footnote) sheet.paragraph(footnote, "quiet");
  }
  const picture = sheet.finish(fileMargin);
  const offstage = element("div", { className: "offstage" }, picture);
  document.body.append(offstage);
  for (const part of picture.querySelectorAll(":not(g, title)")) {
    const style = getComputedStyle(part);
    for (const name of styled) part.setAttribute(name, style.getPropertyValue(name));
  }
  offstage.remove();
  picture.setAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
  picture.setAttribute("font-size", "12");
  picture.prepend(shape(null, "title", {}, title), shape(null, "rect", { x: -fileMargin, y: -fileMargin, width: "100%", height: "100%", fill: "#fff" }));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}
