// Puts a chart in the page, or in a file.

import { paintBoxes } from "./boxes.js";
import { paintAttrition, paintBars, paintHistogram } from "./counts.js";
import { paintCurves } from "./curves.js";
import { element } from "./dom.js";
import { paintDifferences, paintEstimates, paintPercents, paintRatios, paintSpans, paintTrend } from "./estimates.js";
import { Sheet, shape } from "./sheet.js";
import { paintGrid, paintTable } from "./tables.js";

/** @import { Kind, Part } from "./figure.js" */
/** @typedef {(sheet: Sheet) => void} Painter */

const fileWidth = 760;
const fileMargin = 20;
/** What the style sheet sets, which a file must carry itself. */
const styled = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "font-weight", "text-anchor"];

/**
 * @param {Part} part
 * @returns {Painter | undefined} None for a part that is not a picture.
 */
export function painterOf({ kind, unit = "", bars = [], edges = [], grid, boxes = [], estimates = [], series = [], curves = [], days = [], table }) {
  /** @type {Partial<Record<Kind, Painter>>} */
  const painters = {
    bars: (sheet) => paintBars(sheet, bars),
    histogram: (sheet) => paintHistogram(sheet, bars, edges),
    attrition: (sheet) => paintAttrition(sheet, bars),
    grid: (sheet) => grid && paintGrid(sheet, grid),
    boxes: (sheet) => paintBoxes(sheet, boxes),
    differences: (sheet) => paintDifferences(sheet, estimates),
    estimates: (sheet) => paintEstimates(sheet, estimates, unit),
    ratios: (sheet) => paintRatios(sheet, estimates),
    spans: (sheet) => paintSpans(sheet, estimates),
    percents: (sheet) => paintPercents(sheet, estimates),
    trend: (sheet) => paintTrend(sheet, series, unit),
    survival: (sheet) => paintCurves(sheet, curves, days, 1),
    incidence: (sheet) => paintCurves(sheet, curves, days, 0),
    summary: (sheet) => table && paintTable(sheet, table),
  };
  return painters[kind];
}

/**
 * A chart that is drawn again whenever its width changes, so that its text keeps its size.
 * @param {Kind} kind
 * @param {Painter} paint
 */
export function liveChart(kind, paint) {
  const holder = element("div", { className: `picture ${kind}` });
  let drawnAt = 0;
  /** @param {number} width */
  const draw = (width) => {
    if (!width || width === drawnAt) return;
    const sheet = new Sheet((drawnAt = width));
    paint(sheet);
    holder.replaceChildren(sheet.finish());
  };
  draw(fileWidth); // so that it has about its height before it is laid out
  new ResizeObserver(() => requestAnimationFrame(() => draw(holder.clientWidth))).observe(holder);
  return holder;
}

/**
 * Writes an SVG file that stands alone, in light colours whatever the page's are.
 * @param {string} title
 * @param {string} description
 * @param {Painter} paint
 * @param {(string | undefined)[]} footnotes
 */
export function svgFile(title, description, paint, footnotes) {
  const sheet = new Sheet(fileWidth);
  sheet.paragraph(title, "strong");
  for (const line of description.split("\n")) {
    if (line) sheet.paragraph(line, "quiet");
  }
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
  return new XMLSerializer().serializeToString(picture);
}
