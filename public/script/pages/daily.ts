/** Shares a daily result, counts down to the next puzzles, and offers them once they are there. */
import { share } from '../share';

const MINUTE_MS = 60_000;
const relativeTime = new Intl.RelativeTimeFormat(document.documentElement.lang);
let hasShareSheet = 'share' in navigator;

// A share button is a copy button too, which is what it stays on a device without a share sheet.
addEventListener(
  'click',
  async (event) => {
    const button = (event.target as Element).closest<HTMLElement>('[data-share]');
    if (!button || !hasShareSheet) return;
    event.stopPropagation();
    hasShareSheet = await share({ text: document.getElementById(button.dataset.copy!)!.innerText });
    if (!hasShareSheet) button.click();
  },
  { capture: true },
);

function showTime(): void {
  const offer = document.querySelector<HTMLElement>('[data-new-day]');
  if (offer) offer.hidden = Date.now() < Number(offer.dataset.newDay);

  const countdown = document.querySelector<HTMLElement>('[data-countdown]');
  if (!countdown) return;
  const minutes = Math.ceil((Number(countdown.dataset.countdown) - Date.now()) / MINUTE_MS);
  const wait =
    minutes < 90
      ? relativeTime.format(minutes, 'minute')
      : relativeTime.format(Math.round(minutes / 60), 'hour');
  if (countdown.textContent !== `(${wait})`) countdown.textContent = `(${wait})`;
  countdown.parentElement!.hidden = minutes <= 0;
}

// One long timer would be late after the device has slept.
setInterval(showTime, 1000);
document.addEventListener('htmx:after:swap', showTime);
showTime();
