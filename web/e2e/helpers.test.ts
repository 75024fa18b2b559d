import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { describe, test } from "node:test";
import type { ConsoleMessage } from "playwright-core";
import type { createAPI } from "../app/kernel/api.ts";
import { buildFixtures, Cell, visit } from "./harness.ts";

declare const drawbook: ReturnType<typeof createAPI>;

const isFailure = (message: ConsoleMessage) => message.text().startsWith("A helper failed");

describe("a fit on two cores", { skip: availableParallelism() < 2 }, () => {
  const open = visit(buildFixtures());

  test("runs its chains in two workers, which then end, and gives the same draws", { timeout: 180_000 }, async (t) => {
    const page = await open(t, "notebook.html");
    const fit = (cores: number) =>
      page.evaluate(
        (source) => drawbook.run(source),
        `print(mcmc(lambda x: -x**4, 0, seed=1, cores=${cores})["x"].sum())`,
      );
    const { stdout } = await fit(1);
    const bothEnded = new Promise<void>((resolve) => {
      let ended = 0;
      page.on("worker", (worker) => worker.on("close", () => ++ended === 2 && resolve()));
    });
    const failures: string[] = [];
    page.on("console", (message) => isFailure(message) && failures.push(message.text()));
    assert.deepEqual(await fit(2), { stdout, error: null });
    await bothEnded;
    assert.deepEqual(failures, []);
  });

  test("tells the console of a chain that fails in a helper, and gives the cell its error", async (t) => {
    const page = await open(t, "notebook.html");
    const told = page.waitForEvent("console", isFailure);
    const { error } = await page.evaluate(
      (source) => drawbook.run(source),
      `heights = np.zeros(3)
mcmc(lambda x: heights[int(abs(x))], 0.0, "metropolis", step=0.01, warmup=0, draws=100, thin=10**7, seed=1, cores=2)`,
    );
    assert.match(error?.message ?? "", /IndexError/);
    assert.match((await told).text(), /the model raised an error/);
  });

  test("shows its progress, and Stop ends the kernel and both helpers", { timeout: 180_000 }, async (t) => {
    const page = await open(t, "notebook.html");
    const cell = new Cell(page, 0);
    await cell.start("mcmc(lambda x: -x**4, 0, warmup=0, draws=100, thin=10**5, cores=2)");
    await cell.output.getByText(/Running NUTS: .* to go/).waitFor();
    const threeEnded = new Promise<void>((resolve) => {
      let ended = 0;
      for (const worker of page.workers()) worker.on("close", () => ++ended === 3 && resolve());
    });
    assert.match(await cell.press("Stop"), /Stopped/);
    await threeEnded;
    assert.equal(await cell.run("1 + 1"), "2");
  });
});
