// The shapes of a figure, as the Go package figure writes them.

/**
 * @typedef {{value?: number, masked?: boolean}} Tally
 * @typedef {Tally & {label: string, aside?: string}} Bar
 * @typedef {{row_title: string, column_title: string, rows: string[], columns: string[], cells: Tally[][]}} Grid
 * @typedef {{label: string, min: number, q1: number, median: number, q3: number, max: number, mean?: number}} Box
 * @typedef {{label: string, text: string, value?: number, low?: number, high?: number}} Estimate
 * @typedef {{label: string, points: Estimate[]}} Series
 * @typedef {{label: string, steps: number[][], last_day: number, at_risk: number[]}} Curve
 * @typedef {{header: string[], numeric: boolean[], rows: string[][]}} Table
 * @typedef {{source: string, pieces: string[]}} Snippet
 * @typedef {{uri?: string, tool?: string, arguments?: Record<string, string>}} Export
 * @typedef {"bars" | "histogram" | "attrition" | "grid" | "boxes" | "differences" | "estimates" | "ratios" | "spans" | "percents" |
 *   "trend" | "survival" | "incidence" | "summary" | "rows" | "snippets" | "download"} Kind
 * @typedef {{kind: Kind, title: string, file: string, note?: string, csv?: string, export?: Export, unit?: string,
 *   bars?: Bar[], edges?: string[], grid?: Grid, boxes?: Box[], estimates?: Estimate[], series?: Series[],
 *   curves?: Curve[], days?: number[], table?: Table, snippets?: Snippet[]}} Part
 * @typedef {{label: string, url: string}} Link
 * @typedef {{version: number, count?: Tally, beside?: string, description?: string, parts?: Part[], link?: Link,
 *   warnings?: string[], approximate?: boolean, small_groups_omitted?: boolean}} Figure
 */

export {};
