// Draws a tool's result: a count, charts, tables and their actions.

import { chartPainter, liveChart, svgFile } from "./charts/chart.js";
import { tallyText } from "./charts/sheet.js";
import { paintTable } from "./charts/tables.js";
import { actionButton, element, outwardLink, save, scrollBox } from "./dom.js";

/** @import { Card, Conversation, Link, Part, Table, Tally } from "./api.js" */
/** @import { Painter } from "./charts/chart.js" */

/**
 * @param {string} id
 * @param {Card} card
 * @param {Conversation} conversation
 */
export function drawCard(id, card, conversation) {
  const caveats = [
    ...(card.approximate ? ["Counts are approximate"] : []),
    ...(card.small_groups_omitted ? ["Small groups are left out"] : []),
  ];
  /** @param {string} file */
  const saveCSV = async (file) => save(await conversation.csv(id, file), `${file}.csv`);
  const exported = card.export_file;
  /**
   * @param {Part} part
   * @param {Node} content
   * @param {Painter} [painter]
   */
  function drawPart({ title, note, file }, content, painter) {
    // A picture that leaves the page must still say whom it is about, and what it lacks.
    const footnotes = [note, ...caveats.map((caveat) => `${caveat}.`), ...(card.warnings ?? [])];
    const downloads = element(
      "span",
      { className: "actions" },
      actionButton({ className: "csv", ariaLabel: `Download ${title} as CSV` }, "CSV", () => saveCSV(file)),
      painter &&
        actionButton({ className: "svg", ariaLabel: `Download ${title} as SVG` }, "SVG", () =>
          save(svgFile(title, card.description ?? "", painter, footnotes), `${file}.svg`),
        ),
    );
    const caption = element("figcaption", {}, element("span", { className: "title" }, title), downloads);
    return element("figure", {}, caption, content, note && element("p", { className: "note" }, note));
  }

  const charts = (card.charts ?? []).map((chart) => drawPart(chart, liveChart(chart), chartPainter(chart)));
  const tables = (card.tables ?? []).map((table) =>
    drawPart(table, scrollBox(table.title, drawTable(table)), table.summary ? (sheet) => paintTable(sheet, table) : undefined),
  );
  return element(
    "section",
    { className: card.tables?.length ? "card wide" : "card" },
    element(
      "div",
      { className: "summary" },
      element(
        "div",
        {},
        card.count && drawCount(card.count, Boolean(card.approximate)),
        element("p", { className: "description" }, card.description),
        ...caveats.map((caveat) => element("span", { className: "caveat" }, caveat)),
      ),
      element(
        "div",
        { className: "actions" },
        exported && actionButton({ className: "csv" }, "Download the rows", () => saveCSV(exported)),
        card.link && drawLink(card.link),
      ),
    ),
    ...(card.warnings ?? []).map((warning) => element("p", { className: "notice" }, warning)),
    // Table 1 comes before the picture of its last column.
    ...(card.charts?.[0].kind === "differences" ? [...tables, ...charts] : [...charts, ...tables]),
  );
}

/**
 * @param {Tally} count
 * @param {boolean} approximate
 */
function drawCount(count, approximate) {
  const unit = count.masked ? "too few subjects to show" : count.value === 1 ? "subject" : "subjects";
  const className = count.masked ? "count masked" : "count";
  return element("p", { className }, approximate && !count.masked && "about ", element("strong", {}, tallyText(count)), ` ${unit}`);
}

/** @param {Table} table */
function drawTable({ header, rows, summary }) {
  const head = element("tr", {}, ...header.map((name) => element("th", { scope: "col" }, name)));
  const body = rows.map((row) =>
    element("tr", {}, ...row.map((text, i) => {
      const cell = element("td", {}, text);
      if (summary) cell.dataset.heading = header[i]; // a narrow screen shows it above the cell
      return cell;
    })),
  );
  return element("table", { className: summary ? "rows statistics" : "rows" }, element("thead", {}, head), element("tbody", {}, ...body));
}

/** @param {Link} link */
const drawLink = (link) => Object.assign(outwardLink(link.url, link.label), { className: "button primary" });

/**
 * @param {Element} card
 * @param {() => Promise<Link>} saveReport
 */
export function offerOpen(card, saveReport) {
  const open = actionButton({ className: "open", title: "Saves a private report, and links to it" }, "Open in Chiron", async (button) => {
    const link = drawLink(await saveReport());
    button.replaceWith(link);
    link.focus();
  });
  card.querySelector(".summary > .actions")?.append(open);
}

/**
 * Puts the link to a report that has been saved in place of the button.
 * @param {Element} card
 * @param {Link} link
 */
export const showSaved = (card, link) => card.querySelector(".open")?.replaceWith(drawLink(link));
