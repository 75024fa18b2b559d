// Reading a CSV file with text, whole numbers, decimals and missing values. Drawbook's time includes
// handing the file to its worker; webR has the file beforehand.

import { drawbook, webR } from "../engines.mjs";
import { expectNear } from "../measure.mjs";

const islands = ["Biscoe", "Dream", '"Torgersen, north"'];

function compare(rows) {
  const line = (i) =>
    [
      i,
      islands[i % 3],
      (30 + ((i * 7919) % 3000) / 100).toFixed(2),
      i % 50 === 0 ? "NA" : 3000 + (i % 2999),
      `bird ${i}`,
    ].join();
  const files = () => ({
    "birds.csv": `id,island,bill,mass,name\n${Array.from({ length: rows }, (_, i) => line(i)).join("\n")}\n`,
  });
  return {
    name: `read_csv, ${rows.toLocaleString("en")} rows`,
    goal: 1,
    check([count, idSum, missing, onDream]) {
      expectNear("the number of rows", count, rows, 0);
      expectNear("the sum of the ids", idSum, (rows * (rows - 1)) / 2, 0);
      expectNear("the missing masses", missing, rows / 50, 0);
      expectNear("the birds on Dream", onDream, Math.floor((rows + 1) / 3), 0);
    },
    entrants: {
      Drawbook: drawbook({
        files,
        work: 't = read_csv("birds.csv")',
        summary: '[len(t), t["id"].sum(), np.isnan(t["mass"]).sum(), (t["island"] == "Dream").sum()]',
      }),
      webR: webR({
        files,
        work: 't <- read.csv("birds.csv")',
        summary: 'c(nrow(t), sum(as.numeric(t$id)), sum(is.na(t$mass)), sum(t$island == "Dream"))',
      }),
    },
  };
}

// The larger file shows whether the time grows linearly.
export default [compare(100_000), compare(1_000_000)];
