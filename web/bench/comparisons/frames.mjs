// pandas in the tab beside native pandas, which is needed: set PYTHON to a Python that has it. Each engine runs the
// same code on the same file of sales, and times the one call by its own clock. Two sizes show how the time grows.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { drawbook } from "../engines.mjs";
import { expectNear, selfTimed } from "../measure.mjs";
import { hasPackage, numpy } from "../native.mjs";

const scrambled = (i, count) => ((((i * 7919) % 1_000_003) * 48271) % 2147483647) % count;
const sale = (i, rows) => ({
  id: i,
  shop: `shop ${scrambled(i, 1000)}`,
  customer: scrambled(i + 1, rows / 10),
  price: scrambled(i + 2, 10_000_019) / 1000,
  units: i % 50 === 0 ? "" : i % 7,
});
const salesOf = (rows) => Array.from({ length: rows }, (_, i) => sale(i, rows));
const csv = (sales) => `${[Object.keys(sales[0]), ...sales.map(Object.values)].join("\n")}\n`;
const sum = (sales, value) => sales.reduce((total, row) => total + value(row), 0);
const first = (sales, before) => sales.reduce((best, row) => (before(row, best) ? row : best));

// The name, the call, a number from its result `r`, and that number's truth.
const jobs = [
  ["read_csv", "pd.read_csv(path)", "r.price.sum()", (sales) => sum(sales, (row) => row.price)],
  [
    "groupby of text",
    'df.groupby("shop").agg(mean=("price", "mean"), units=("units", "sum"))',
    'r.units["shop 7"]',
    (sales) => sum(sales, (row) => (row.shop === "shop 7") * row.units),
  ],
  [
    "groupby of numbers",
    'df.groupby("customer").price.mean()',
    "len(r)",
    (sales) => new Set(sales.map((row) => row.customer)).size,
  ],
  ["merge", 'df.merge(customers, on="customer")', "r.age.sum()", (sales) => sum(sales, (row) => row.customer % 90)],
  [
    "sort_values",
    'df.sort_values("price")',
    "r.price.iloc[-1]",
    (sales) => first(sales, (a, b) => a.price > b.price).price,
  ],
  [
    "sort_values by two keys",
    'df.sort_values(["shop", "price"])',
    "r.price.iloc[0]",
    (sales) => first(sales, (a, b) => a.shop < b.shop || (a.shop === b.shop && a.price < b.price)).price,
  ],
];

function compare([name, call, checked, truth], rows) {
  const code = (path) => ({
    work: `import time
import pandas as pd
path = ${JSON.stringify(path)}
df = pd.read_csv(path)
keys = np.arange(${rows / 10}) * 7919 % ${rows / 10}
customers = pd.DataFrame({"customer": keys, "age": keys % 90})
start = time.perf_counter()
r = ${call}
took = 1000 * (time.perf_counter() - start)`,
    summary: `[took, ${checked}]`,
  });
  const native = (stage) => {
    const path = fileURLToPath(new URL("../../../.cache/sales.csv", import.meta.url));
    writeFileSync(path, csv(salesOf(rows)));
    return numpy(code(path))(stage);
  };
  return {
    name: `pandas: ${name}, ${rows.toLocaleString("en")} rows`,
    goal: 0.5,
    check([, found]) {
      const wanted = truth(salesOf(rows));
      expectNear(checked, found, wanted, wanted * rows * Number.EPSILON);
    },
    entrants: {
      Drawbook: selfTimed(drawbook({ ...code("sales.csv"), files: () => ({ "sales.csv": csv(salesOf(rows)) }) })),
      pandas: selfTimed(native),
    },
  };
}

export default hasPackage("pandas") ? jobs.flatMap((job) => [compare(job, 100_000), compare(job, 1_000_000)]) : [];
