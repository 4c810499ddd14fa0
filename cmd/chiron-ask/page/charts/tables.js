// Charts laid out in rows and columns: a shaded grid, and a table for download.

import { lineHeight, shape, tallyText, widest, wrap, write } from "./sheet.js";

/** @import { Grid, Table } from "../api.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @param {Sheet} sheet
 * @param {Grid} grid
 */
export function paintGrid(sheet, { row_title, column_title, rows, columns, cells }) {
  const tallies = cells.flat();
  const largest = Math.max(1, ...tallies.map((tally) => tally.value ?? 0));
  const left = sheet.labelWidth([row_title, ...rows]);
  const longestWord = Math.min(90, widest(columns.flatMap((label) => label.split(" "))));
  const least = Math.max(widest([...new Set(tallies.map(tallyText))]) + 10, longestWord + 8);
  const step = Math.max(least, Math.min(150, (sheet.width - left) / columns.length));
  sheet.width = Math.max(sheet.width, left + step * columns.length);
  /** @param {number} column */
  const centre = (column) => left + (column + 0.5) * step;

  const scenery = sheet.scenery();
  const headings = columns.map((label) => wrap(label, step - 6));
  const corner = wrap(row_title, left - 10);
  const height = Math.max(corner.length, ...headings.map((lines) => lines.length)) * lineHeight + 6;
  write(scenery, [column_title], left + 2, sheet.y + 8, "quiet");
  write(scenery, corner, 0, sheet.y + 18 + height / 2, "quiet");
  headings.forEach((lines, column) => write(scenery, lines, centre(column), sheet.y + 18 + height / 2, "heading middle"));
  sheet.y += 18 + height;

  rows.forEach((label, row) => {
    const words = `${label}: ${cells[row].map((tally, column) => `${columns[column]} ${tallyText(tally)}`).join(", ")}`;
    const { group, middle, height } = sheet.row(label, left, words, 26);
    cells[row].forEach((tally, column) => {
      const area = { x: left + column * step + 1, y: middle - height / 2 + 1, width: step - 2, height: height - 2, rx: 3 };
      shape(group, "rect", { class: "bar", ...area, "fill-opacity": 0.05 + (0.55 * (tally.value ?? 0)) / largest });
      write(group, [tallyText(tally)], centre(column), middle, tally.masked ? "value middle masked" : tally.value ? "value middle" : "value middle quiet");
    });
  });
}

/**
 * @param {Sheet} sheet
 * @param {Table} table
 */
export function paintTable(sheet, { header, rows }) {
  const widths = header.map((heading, column) => Math.min(320, widest([heading, ...rows.map((row) => row[column] ?? "")]) * 1.1) + 24);
  const needed = widths.reduce((sum, width) => sum + width, 0);
  sheet.width = Math.max(sheet.width, needed);
  for (const row of [header, ...rows]) {
    const group = sheet.item(row.join(", "));
    const cells = row.map((text, column) => wrap(text, widths[column] - 20));
    const height = Math.max(...cells.map((lines) => lines.length)) * lineHeight + 10;
    let x = 0;
    cells.forEach((lines, column) => {
      write(group, lines, x, sheet.y + height / 2, row === header ? "strong" : "");
      x += (widths[column] * sheet.width) / needed;
    });
    sheet.y += height;
    shape(group, "line", { class: "rule", x1: 0, x2: sheet.width, y1: sheet.y, y2: sheet.y });
  }
}
