// Draws a tool's result: a count, charts, tables and their actions.

import { element, errorNotice, outwardLink, scrollBox } from "./dom.js";

/** @import { Card, Chart, Conversation, Link, Table, Tally } from "./api.js" */

/** The most characters that fit a chart's narrower label column. */
const shortLabel = 24;

/**
 * @param {string} id
 * @param {Card} card
 * @param {Conversation} conversation
 */
export function drawCard(id, card, conversation) {
  const actions = element(
    "div",
    { className: "actions" },
    card.can_download && element("a", { className: "button", href: conversation.downloadURL(id), download: "" }, "Download CSV"),
    card.can_open && openButton(() => conversation.saveReport(id)),
    card.link && drawLink(card.link),
  );
  return element(
    "section",
    { className: "card" },
    element(
      "div",
      { className: "summary" },
      element("div", {}, card.count && drawCount(card.count), element("p", { className: "description" }, card.description)),
      actions,
    ),
    ...(card.warnings ?? []).map((warning) => element("p", { className: "notice" }, warning)),
    ...(card.charts ?? []).map(drawChart),
    ...(card.tables ?? []).map(drawTable),
  );
}

/** @param {Tally} tally */
const format = (tally) => tally.value?.toLocaleString("en") ?? "masked";

/** @param {Tally} count */
function drawCount(count) {
  const unit = count.masked ? "too few subjects to show" : count.value === 1 ? "subject" : "subjects";
  return element("p", { className: count.masked ? "count masked" : "count" }, element("strong", {}, format(count)), ` ${unit}`);
}

/**
 * A chart is a table, so that a screen reader gets the same figures.
 * @param {Chart} chart
 */
function drawChart(chart) {
  const largest = Math.max(1, ...chart.bars.map((bar) => bar.value ?? 0));
  const rows = chart.bars.map((bar) => {
    const fill = element("div", { className: "bar" });
    fill.style.width = `${(100 * (bar.value ?? 0)) / largest}%`;
    return element(
      "tr",
      { className: bar.masked ? "masked" : "" },
      element("th", { scope: "row" }, bar.label),
      element("td", { className: "track", ariaHidden: "true" }, Boolean(bar.value) && fill),
      element("td", { className: "value" }, format(bar)),
    );
  });
  const className = chart.bars.some((bar) => bar.label.length > shortLabel) ? "chart wordy" : "chart";
  return drawFigure(chart, element("table", { className }, element("tbody", {}, ...rows)));
}

/** @param {Table} table */
function drawTable(table) {
  const head = element("tr", {}, ...table.header.map((name) => element("th", { scope: "col" }, name)));
  const rows = table.rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
  return drawFigure(table, element("table", { className: "rows" }, element("thead", {}, head), element("tbody", {}, ...rows)));
}

/**
 * @param {Chart | Table} figure
 * @param {Node} content
 */
const drawFigure = ({ title, note }, content) =>
  element("figure", {}, element("figcaption", {}, title), scrollBox(title, content), note && element("p", { className: "note" }, note));

/** @param {Link} link */
const drawLink = (link) => Object.assign(outwardLink(link.url, link.label), { className: "button primary" });

/** @param {() => Promise<Link>} save */
function openButton(save) {
  const button = element("button", { type: "button", title: "Saves a private report, and links to it" }, "Open in Chiron");
  /** @type {Element | undefined} */
  let failure;
  button.addEventListener("click", async () => {
    if (button.ariaDisabled) return; // unlike disabled, it keeps the focus
    button.ariaDisabled = "true";
    failure?.remove();
    try {
      const link = drawLink(await save());
      button.replaceWith(link);
      link.focus();
    } catch (error) {
      failure = errorNotice(error);
      button.closest(".summary")?.after(failure);
      button.ariaDisabled = null;
    }
  });
  return button;
}
