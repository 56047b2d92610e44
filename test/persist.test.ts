/** How often a page with this `navigator` asks for persistent storage, when presses wait twice. */
async function requestsIn(browser) {
  const persist = jest.fn();
  Object.defineProperty(globalThis, 'navigator', {
    value: { storage: { persist }, ...browser },
    configurable: true,
  });
  jest.resetModules();
  const { askToPersist } = jest.requireActual('../public/script/offline/persist');
  await askToPersist();
  await askToPersist();
  return persist.mock.calls.length;
}

const firefox = (state) => ({ vendor: '', permissions: { query: async () => ({ state }) } });

test.each([
  ['Safari', { vendor: 'Apple Computer, Inc.' }, 1],
  ['Chromium', { vendor: 'Google Inc.' }, 1],
  ['Firefox, which would show a popup', firefox('prompt'), 0],
  ['Firefox, once it has permission', firefox('granted'), 1],
  ['a page on plain HTTP', { vendor: 'Google Inc.', storage: undefined }, 0],
])('persistent storage is asked for without a popup: %s', async (_, browser, requests) => {
  expect(await requestsIn(browser)).toBe(requests);
});
