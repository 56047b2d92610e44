/** Enables a worksheet's Print button, and keeps the form, its links and the sheet in step. */
const form = document.querySelector<HTMLFormElement>('#order')!;
const button = document.querySelector<HTMLElement>('#print')!;

/** The fragment of an address whose sheet is to be printed as soon as it has loaded. */
const PRINT = '#print-now';

const choices = (): URLSearchParams => new URLSearchParams([...new FormData(form)] as string[][]);
const shownChoices = `${choices()}`;

function updateLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#other, #another')) {
    const query = choices();
    query.delete('answers');
    if (new URLSearchParams(link.search).has('answers')) query.set('answers', '1');
    if (link.id === 'another') query.delete('seed');
    link.search = `${query}`;
  }
  const setLink = document.querySelector<HTMLAnchorElement>('[data-set-work]');
  const puzzles = `${new URL(form.action).pathname}?${choices()}`;
  if (setLink) setLink.search = `${new URLSearchParams({ puzzles })}`;
}

function printIfAsked(): void {
  if (location.hash !== PRINT) return;
  // A reload, or coming back, must not print again.
  history.replaceState(null, '', location.pathname + location.search);
  print();
}

button.addEventListener('click', () => {
  if (`${choices()}` === shownChoices) print();
  else if (form.reportValidity()) location.assign(`${form.action}?${choices()}${PRINT}`);
});
button.removeAttribute('hidden');

form.addEventListener('input', updateLinks);
addEventListener('hashchange', printIfAsked);
addEventListener('pageshow', ({ persisted }) => {
  // Back can restore the page as it was left, with the choices for the next sheet in its form.
  if (persisted) {
    form.reset();
    updateLinks();
  }
  printIfAsked();
});

export {};
