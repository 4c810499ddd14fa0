// Draws a figure as a card: its count, criteria, warnings and parts.

import { liveChart, painterOf, svgFile } from "./chart.js";
import { actionButton, element, outwardLink, scrollBox } from "./dom.js";
import { tallyText } from "./sheet.js";

/** @import { Figure, Link, Part, Snippet, Table } from "./figure.js" */

const mostColumnsOnAPhone = 5;

/**
 * How a page saves files.
 * @typedef {object} Downloads
 * @property {(part: Part) => Promise<unknown>} csv
 * @property {(text: string, name: string) => unknown} svg
 */

/**
 * @param {Figure} figure
 * @param {Downloads} [downloads] Without it, none are offered.
 */
export function drawCard(figure, downloads) {
  const { parts = [], description = "", warnings = [] } = figure;
  const caveats = [
    ...(figure.approximate ? ["Counts are approximate"] : []),
    ...(figure.small_groups_omitted ? ["Small groups are left out"] : []),
  ];

  /**
   * @param {Part} part
   * @param {Downloads} downloads
   */
  function drawButtons(part, { csv, svg }) {
    const painter = painterOf(part);
    // A picture that leaves the page must still say whom it is about, and what it lacks.
    const footnotes = [part.note, figure.beside, ...caveats.map((caveat) => `${caveat}.`), ...warnings];
    return element(
      "span",
      { className: "actions" },
      actionButton({ className: "csv", ariaLabel: `Download ${part.title} as CSV` }, "CSV", () => csv(part)),
      painter &&
        actionButton({ className: "svg", ariaLabel: `Download ${part.title} as SVG` }, "SVG", () =>
          svg(svgFile(part.title, description, painter, footnotes), `${part.file}.svg`),
        ),
    );
  }

  /** @param {Part} part */
  function drawPart(part) {
    const caption = element("figcaption", {}, element("span", { className: "title" }, part.title), downloads && drawButtons(part, downloads));
    return element("figure", {}, caption, drawContent(part), part.note && element("p", { className: "note" }, part.note));
  }

  return element(
    "section",
    { className: parts.some((part) => part.table) ? "card wide" : "card" },
    element(
      "div",
      { className: "summary" },
      element(
        "div",
        {},
        drawCount(figure),
        element("ul", { className: "description" }, ...description.split("\n").map(drawCriterion)),
        ...caveats.map((caveat) => element("span", { className: "caveat" }, caveat)),
      ),
      element("div", { className: "actions" }, figure.link && drawLink(figure.link)),
    ),
    ...warnings.map((warning) => element("p", { className: "notice" }, warning)),
    ...parts.map(drawPart),
  );
}

/** @param {string} line Such as "Excluded: under 18." */
function drawCriterion(line) {
  const [label = ""] = line.match(/^[A-Z][a-z0-9 -]{1,20}:/) ?? [];
  return line && element("li", {}, label && element("b", {}, label), line.slice(label.length));
}

/** @param {Figure} figure */
function drawCount({ count, approximate, beside }) {
  if (!count) return undefined;
  const unit = count.masked ? "too few subjects to show" : count.value === 1 ? "subject" : "subjects";
  return element(
    "p",
    { className: count.masked ? "count masked" : "count" },
    approximate && !count.masked && "about ",
    element("strong", {}, tallyText(count)),
    ` ${unit} `,
    beside && element("span", { className: "beside" }, beside),
  );
}

/** @param {Part} part */
function drawContent(part) {
  if (part.table) return scrollBox(part.title, drawTable(part.table, part.kind === "summary"));
  if (part.snippets) return scrollBox(part.title, drawSnippets(part.snippets));
  const painter = painterOf(part);
  return painter && scrollBox(part.title, liveChart(part.kind, painter));
}

/**
 * @param {Table} table
 * @param {boolean} isSummary
 */
function drawTable({ header, numeric, rows }, isSummary) {
  /** @param {number} column */
  const alignment = (column) => (numeric[column] ? "number" : "");
  const head = element("tr", {}, ...header.map((name, i) => element("th", { scope: "col", className: alignment(i) }, name)));
  const body = rows.map((row) =>
    element("tr", {}, ...row.map((text, i) => {
      const cell = element("td", { className: alignment(i) }, text);
      if (isSummary) cell.dataset.heading = header[i]; // a narrow screen shows it above the cell
      return cell;
    })),
  );
  const className = isSummary ? `rows statistics ${header.length > mostColumnsOnAPhone ? "broad" : ""}` : "rows";
  return element("table", { className }, element("thead", {}, head), element("tbody", {}, ...body));
}

/** @param {Snippet[]} snippets */
function drawSnippets(snippets) {
  const items = snippets.map(({ source, pieces }) =>
    element(
      "li",
      {},
      element("p", { className: "note" }, source),
      element("p", {}, ...pieces.map((piece, i) => (i % 2 ? element("b", {}, piece) : piece))),
    ),
  );
  return element("ol", { className: "snippets" }, ...items);
}

/** @param {Link} link */
export const drawLink = (link) => Object.assign(outwardLink(link.url, link.label), { className: "button primary" });
