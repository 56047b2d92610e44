/** Asks the browser to keep the presses that wait, which Safari may delete after seven days. */

/** Safari and Chromium decide without a popup. Firefox, whose vendor is empty, would show one. */
const SILENT_VENDORS = /^(Apple|Google)/;

let hasAsked = false;

async function showsNoPopup(): Promise<boolean> {
  if (SILENT_VENDORS.test(navigator.vendor)) return true;
  // eslint-disable-next-line compat/compat -- Safari has returned above, and the caller catches errors.
  return (await navigator.permissions.query({ name: 'persistent-storage' })).state === 'granted';
}

/** Asks for persistent storage, once on each page, unless that would show a popup. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  try {
    if (await showsNoPopup()) await navigator.storage.persist();
  } catch {
    // Plain HTTP and Safari before 15.2 have no `navigator.storage`.
  }
}
