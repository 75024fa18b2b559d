/** Runs work one call at a time. Calls that come meanwhile merge into one more run. */
export function latestWins(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  const drain = async () => {
    do {
      again = false;
      await work().catch(reportError);
    } while (again);
    running = undefined;
  };
  return () => {
    again = true;
    running ??= drain();
    return running;
  };
}
