import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "scripts/lint/node_modules/axe-core/axe.min.js"
RUN = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


async def violations(page):
    """What axe-core finds on a page from `visit`, as it stands."""
    if not AXE.exists() and os.environ.get("CI") != "true":
        pytest.skip("axe-core is not installed: run scripts/check.py")
    if not await page.evaluate("'axe' in window"):
        # It needs a timer that runs, and the page's own stand still.
        await page.evaluate(f"((setTimeout) => {{ {AXE.read_text('utf-8')} }})(real.setTimeout)")
    return await page.evaluate(RUN)
