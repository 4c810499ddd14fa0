// Keeping a conversation: as a study's file, or on paper.

import { openStudy } from "./api.js";
import { save } from "./files.js";
import { byId, errorNotice } from "./painters/dom.js";

/** @import { Conversation } from "./api.js" */

/**
 * @param {() => Conversation} current
 * @param {(id: string) => void} onOpened
 */
export function offerStudies(current, onOpened) {
  const chooser = /** @type {HTMLInputElement} */ (byId("study-file"));
  /** @param {() => Promise<void>} act */
  async function attempt(act) {
    byId("study-error").replaceChildren();
    await act().catch((error) => byId("study-error").append(errorNotice(error)));
  }

  byId("save-study").addEventListener("click", () =>
    attempt(async () => {
      const { content, name } = await current().study();
      save(content, name);
    }),
  );
  byId("open-study").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(async () => onOpened(await openStudy(file)));
    chooser.value = ""; // so that the same file can be chosen again
  });
  byId("print").addEventListener("click", () => window.print());
  window.addEventListener("beforeprint", () => {
    const user = byId("user").textContent;
    const day = new Date().toLocaleDateString("en", { dateStyle: "long" });
    byId("report-title").textContent = document.querySelector("nav [aria-current]")?.textContent ?? "";
    byId("report-byline").textContent = `Printed from Ask Chiron on ${day}${user ? ` by ${user}` : ""}.`;
  });
}
