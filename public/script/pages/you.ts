import { share } from '../share';

/** A double click must not submit a form twice if the second time would be refused. */
const RESUBMIT_MS = 5000;
let sentAt = -Infinity;

for (const form of document.querySelectorAll('form[data-once]')) {
  form.addEventListener('submit', (event) => {
    if (event.timeStamp - sentAt < RESUBMIT_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

// An app on the home screen may have nowhere to download to, so its export is shared as a file.
const link = document.querySelector<HTMLAnchorElement>('a[data-export]');
const type = 'application/json';
const canShareFile = navigator.canShare?.({ files: [new File([], 'export.json', { type })] });

async function shareExport(url: string): Promise<boolean> {
  const reply = await fetch(url);
  const header = reply.headers.get('Content-Disposition') ?? '';
  // A name such as 李 is whole only in `filename*`. The plain `filename` has question marks.
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(header)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(header)?.[1];
  return !!name && share({ files: [new File([await reply.blob()], name, { type })] });
}

if (link && canShareFile && matchMedia('(display-mode: standalone)').matches) {
  link.addEventListener('click', async (event) => {
    event.preventDefault();
    if (!(await shareExport(link.href).catch(() => false))) location.assign(link.href);
  });
}
