// Charts laid out in rows and columns: a shaded grid, and a table for download.

import { lineHeight, shape, tallyText, widest, wrap, write } from "./sheet.js";

/** @import { Grid, Table } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * Columns that do not fit across the sheet go on in further blocks below.
 * @param {Sheet} sheet
 * @param {Grid} grid
 */
export function paintGrid(sheet, grid) {
  const { row_title, rows, columns, cells } = grid;
  const tallies = cells.flat();
  const greatest = Math.max(1, ...tallies.map((tally) => tally.value ?? 0));
  const left = sheet.labelWidth([row_title, ...rows]);
  const longestWord = Math.min(90, widest(columns.flatMap((label) => label.split(" "))));
  const least = Math.max(widest([...new Set(tallies.map(tallyText))]) + 10, longestWord + 8);
  const blocks = Math.ceil(columns.length / Math.max(1, Math.floor((sheet.width - left) / least)));
  const across = Math.ceil(columns.length / blocks);
  const step = Math.min(150, (sheet.width - left) / across);
  for (let first = 0; first < columns.length; first += across) {
    if (first > 0) sheet.y += 12;
    const block = { ...grid, columns: columns.slice(first, first + across), cells: cells.map((row) => row.slice(first, first + across)) };
    paintBlock(sheet, block, left, step, greatest);
  }
}

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 * @param {number} left
 * @param {number} step The width of a column.
 * @param {number} greatest The count that has the deepest shade.
 */
function paintBlock(sheet, { row_title, column_title, rows, columns, cells }, left, step, greatest) {
  /** @param {number} column */
  const centre = (column) => left + (column + 0.5) * step;

  const scenery = sheet.scenery();
  const headings = columns.map((label) => wrap(label, step - 6));
  const corner = wrap(row_title, left - 10);
  const height = Math.max(corner.length, ...headings.map((lines) => lines.length)) * lineHeight + 6;
  const above = wrap(column_title, sheet.width - left - 2);
  write(scenery, above, left + 2, sheet.y + (above.length * lineHeight) / 2, "quiet");
  sheet.y += above.length * lineHeight + 2;
  write(scenery, corner, 0, sheet.y + height / 2, "quiet");
  headings.forEach((lines, column) => write(scenery, lines, centre(column), sheet.y + height / 2, "heading middle"));
  sheet.y += height;

  rows.forEach((label, row) => {
    const words = `${label}: ${cells[row].map((tally, column) => `${columns[column]} ${tallyText(tally)}`).join(", ")}`;
    const { group, middle, height } = sheet.row(label, left, words, 26);
    cells[row].forEach((tally, column) => {
      const area = { x: left + column * step + 1, y: middle - height / 2 + 1, width: step - 2, height: height - 2, rx: 3 };
      shape(group, "rect", { class: "bar", ...area, "fill-opacity": 0.05 + (0.55 * (tally.value ?? 0)) / greatest });
      write(group, [tallyText(tally)], centre(column), middle, tally.masked ? "value middle masked" : tally.value ? "value middle" : "value middle quiet");
    });
  });
}

/**
 * @param {Sheet} sheet
 * @param {Table} table
 */
export function paintTable(sheet, { header, numeric, rows }) {
  const widths = header.map((heading, column) => Math.min(320, widest([heading, ...rows.map((row) => row[column] ?? "")]) * 1.1) + 24);
  const needed = widths.reduce((sum, width) => sum + width, 0);
  sheet.width = Math.max(sheet.width, needed);
  for (const row of [header, ...rows]) {
    const group = sheet.item(row.join(", "));
    const cells = row.map((text, column) => wrap(text, widths[column] - 20));
    const height = Math.max(...cells.map((lines) => lines.length)) * lineHeight + 10;
    let x = 0;
    cells.forEach((lines, column) => {
      const width = (widths[column] * sheet.width) / needed;
      write(group, lines, numeric[column] ? x + width - 4 : x, sheet.y + height / 2, `${row === header ? "strong" : ""} ${numeric[column] ? "end" : ""}`);
      x += width;
    });
    sheet.y += height;
    shape(group, "line", { class: "rule", x1: 0, x2: sheet.width, y1: sheet.y, y2: sheet.y });
  }
}
