/** A device link works only once, so a double click on Join must not submit the form twice. */
const RESUBMIT_MS = 5000;
let sentAt = -Infinity;

document.querySelector('form[data-once]')?.addEventListener('submit', (event) => {
  if (event.timeStamp - sentAt < RESUBMIT_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

export {};
