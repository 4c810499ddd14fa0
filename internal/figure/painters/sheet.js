// What every chart is drawn with: an SVG that is filled from the top down.

/** @import { Tally } from "./figure.js" */
/** @typedef {Record<string, string | number>} Attributes */

export const lineHeight = 16;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * Measures text in pixels. It allows for bold type, and for another font in a download.
 * @param {string} text
 */
export function widthOf(text) {
  ruler.font = "12px Inter, system-ui, sans-serif";
  return ruler.measureText(text).width * 1.08;
}

/** @param {string[]} texts */
export const widest = (texts) => Math.max(0, ...texts.map(widthOf));

/**
 * Breaks text into lines, within a word if it must.
 * @param {string} text
 * @param {number} width
 */
export function wrap(text, width) {
  const lines = [""];
  for (const word of text.split(/[ \n\t]+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.at(-1) && widthOf(joined) <= width) {
      lines[lines.length - 1] = joined;
      continue;
    }
    if (lines.at(-1)) lines.push("");
    for (const letter of widthOf(word) <= width ? [word] : word) {
      if (lines.at(-1) && widthOf(lines.at(-1) + letter) > width) lines.push("");
      lines[lines.length - 1] += letter;
    }
  }
  return lines;
}

/** @param {number} value */
export const numberText = (value) => value.toLocaleString("en", { maximumSignificantDigits: 12 });

/** @param {Tally} tally */
export const tallyText = ({ value, masked }) => (masked ? "masked" : value === undefined ? "–" : numberText(value));

/**
 * Returns round values, about `count` of them, that span from low to high.
 * @param {number} low
 * @param {number} high
 * @param {number} count
 * @param {number} [leastStep]
 */
export function ticks(low, high, count, leastStep = 0) {
  const rough = Math.max(leastStep, (high - low || Math.abs(high) || 1) / Math.max(1, count));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const length = Math.max(2, Math.ceil(high / step - 1e-9) - first + 1);
  return Array.from({ length }, (_, i) => (first + i) * step + 0);
}

/**
 * Maps the span of some values onto pixels.
 * @param {number[]} values In ascending order.
 * @param {number} from
 * @param {number} to
 * @returns {(value: number) => number}
 */
export const scale = (values, from, to) => (value) => from + ((to - from) * (value - values[0])) / (values[values.length - 1] - values[0]);

/**
 * @param {Element | null} parent
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {string} [text]
 */
export function shape(parent, tag, attributes, text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, typeof value === "number" ? String(Math.round(value * 100) / 100) : value);
  }
  if (text) made.textContent = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "); // XML has no way to write these
  parent?.append(made);
  return made;
}

/**
 * Writes lines, centred on y.
 * @param {Element} parent
 * @param {string[]} lines
 * @param {number} x
 * @param {number} y
 * @param {string} [className]
 */
export function write(parent, lines, x, y, className = "") {
  lines.forEach((line, i) => shape(parent, "text", { x, y: y + 4 + (i - (lines.length - 1) / 2) * lineHeight, class: className }, line));
}

const colours = 6;
/** Dashes tell lines apart once the colours repeat. */
const dashes = ["none", "7 3", "2 3", "9 3 2 3"];

/**
 * How the line of an arm or series is drawn.
 * @param {number} index
 */
export function penOf(index) {
  const colour = `arm${index % colours}`;
  return { colour, line: { class: `curve ${colour}`, "stroke-dasharray": dashes[Math.floor(index / colours) % dashes.length] } };
}

/**
 * Names each line, in as few rows as hold the names.
 * @param {Sheet} sheet
 * @param {string[]} labels
 */
export function drawLegend(sheet, labels) {
  const group = sheet.scenery();
  let [x, rowHeight] = [0, 0];
  labels.forEach((label, index) => {
    const lines = wrap(label, sheet.width - 24);
    const [width, height] = [widest(lines) + 20, lines.length * lineHeight + 4];
    if (x + width > sheet.width) {
      sheet.y += rowHeight;
      [x, rowHeight] = [0, 0];
    }
    shape(group, "line", { ...penOf(index).line, x1: x, x2: x + 15, y1: sheet.y + height / 2, y2: sheet.y + height / 2 });
    write(group, lines, x + 20, sheet.y + height / 2, "legend");
    x += width + 14;
    rowHeight = Math.max(rowHeight, height);
  });
  sheet.y += rowHeight;
}

export class Sheet {
  root = shape(null, "svg", { class: "chart", role: "list" });
  /** Where the next thing goes. */
  y = 0;

  /** @param {number} width A painter that needs more may widen it. */
  constructor(width) {
    this.width = width;
  }

  /**
   * Adds a group for one datum, which a screen reader and a tooltip give in words.
   * @param {string} words
   * @param {string} [className]
   */
  item(words, className = "") {
    const group = shape(this.root, "g", { class: `item ${className}`, role: "listitem" });
    shape(group, "title", {}, words);
    return group;
  }

  /** Adds a group that a screen reader skips. */
  scenery() {
    return shape(this.root, "g", { "aria-hidden": "true" });
  }

  /**
   * Adds an item with its label on the left, and returns it with the y of its middle.
   * @param {string} label
   * @param {number} labelWidth
   * @param {string} words
   * @param {number} [leastHeight]
   */
  row(label, labelWidth, words, leastHeight = 24) {
    const lines = wrap(label, labelWidth - 10);
    const height = Math.max(leastHeight, lines.length * lineHeight + 8);
    const [group, middle] = [this.item(words), this.y + height / 2];
    write(group, lines, 0, middle);
    this.y += height;
    return { group, middle, height };
  }

  /** @param {string[]} labels */
  labelWidth(labels) {
    return labels.some(Boolean) ? Math.min(widest(labels) + 14, this.width * 0.42) : 0;
  }

  /**
   * Ends rows with an axis, whose lines go behind them up to top.
   * @param {number[]} values
   * @param {(value: number) => number} x
   * @param {number} top
   * @param {(value: number) => string} [text]
   */
  axis(values, x, top, text = numberText) {
    const group = this.scenery();
    this.root.prepend(group);
    for (const value of values) {
      shape(group, "line", { class: "rule", x1: x(value), x2: x(value), y1: top, y2: this.y });
      write(group, [text(value)], x(value), this.y + 10, "quiet middle");
    }
    this.y += 22;
    return group;
  }

  /**
   * Draws a level line for each value, with its text on the left.
   * @param {number[]} values
   * @param {(value: number) => number} y
   * @param {number} left
   * @param {(value: number) => string} text
   * @param {number} [right]
   */
  levels(values, y, left, text, right = this.width) {
    const group = this.scenery();
    for (const value of values) {
      shape(group, "line", { class: "rule", x1: left, x2: right, y1: y(value), y2: y(value) });
      write(group, [text(value)], left - 6, y(value), "quiet end");
    }
    return group;
  }

  /**
   * Writes as many evenly spaced labels as have room, under a plot.
   * @param {Element} group
   * @param {string[]} labels
   * @param {(index: number) => number} x
   * @param {number} bottom
   */
  labelsBelow(group, labels, x, bottom) {
    const width = widest(labels);
    const every = Math.ceil((width + 8) / (x(1) - x(0)));
    labels.forEach((label, i) => {
      if (i % every || x(i) + widthOf(label) / 2 > this.width + 0.5) return;
      shape(group, "line", { class: "stroke", x1: x(i), x2: x(i), y1: bottom, y2: bottom + 4 });
      write(group, [label], Math.max(x(i), widthOf(label) / 2), bottom + 14, "quiet middle edge");
    });
  }

  /**
   * @param {string} text
   * @param {string} className
   */
  paragraph(text, className) {
    const lines = wrap(text, this.width * (className === "strong" ? 0.9 : 1));
    write(this.scenery(), lines, 0, this.y + (lines.length * lineHeight) / 2, className);
    this.y += lines.length * lineHeight + 6;
  }

  /** @param {number} [margin] */
  finish(margin = 0) {
    const [width, height] = [Math.floor(this.width) + 2 * margin, Math.ceil(this.y) + 2 * margin];
    this.root.setAttribute("viewBox", `${-margin} ${-margin} ${width} ${height}`);
    this.root.setAttribute("width", String(width));
    this.root.setAttribute("height", String(height));
    return this.root;
  }
}
