// Real work may be over before a test looks, so a test of progress or of stopping decides when it ends.

/** Holds back a worker's script, so that its work stays in hand until the returned function is called. */
export async function holdWorker(page, script) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(script, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** Keeps a running worker busy until the page ends it. */
export const jamWorker = (worker) =>
  worker.evaluate(() => {
    setTimeout(() => {
      for (;;);
    });
  });
