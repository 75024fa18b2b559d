import assert from "node:assert/strict";
import axeCore from "axe-core";
import type { Page } from "playwright-core";

declare const axe: typeof axeCore;

/** Fails on any violation of WCAG 2.2 AA or of axe's best practices, in either theme. */
export async function checkAccessibility(page: Page): Promise<void> {
  await page.evaluate(axeCore.source);
  // Anywhere else, some control is on its way under the masthead, and axe measures what is left of it.
  await page.evaluate(() => scrollTo(0, 0));
  // A colour that is still on its way from one theme to the other belongs to neither.
  await page.evaluate(() => {
    const still = new CSSStyleSheet();
    still.replaceSync("* { transition: none !important }");
    document.adoptedStyleSheets.push(still);
  });
  const everyRule = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"] };
  // The themes differ only in colour.
  const colourRules = { type: "rule", values: ["color-contrast", "link-in-text-block"] };
  for (const [colorScheme, runOnly] of [
    ["light", everyRule],
    ["dark", colourRules],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (runOnly) => {
      const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, runOnly as axeCore.RunOnly);
    assert.deepEqual(found, [], `in the ${colorScheme} theme`);
  }
}
