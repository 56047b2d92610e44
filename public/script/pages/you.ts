import { watchExport } from '../share';

/** A double click must not submit a form twice if the second time would be refused. */
const RESUBMIT_MS = 5000;
let sentAt = -Infinity;

for (const form of document.querySelectorAll('form[data-once]')) {
  form.addEventListener('submit', (event) => {
    if (event.timeStamp - sentAt < RESUBMIT_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

watchExport();
