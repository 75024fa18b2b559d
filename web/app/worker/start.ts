/** A blob worker inherits the page's Content-Security-Policy; one loaded by URL would not. */
export function startWorker(source: string, name: string): Worker {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url, { name });
  URL.revokeObjectURL(url);
  return worker;
}
