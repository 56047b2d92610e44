/** Enables a worksheet's Print button, and keeps its links in step with the form. */
const form = document.querySelector<HTMLFormElement>('#order')!;
const button = document.querySelector<HTMLElement>('#print')!;
let isChanged = false;

// If the form has changed, the sheet is out of date, so submit the form instead of printing.
button.addEventListener('click', () => (isChanged ? form.requestSubmit() : print()));
button.removeAttribute('hidden');

form.addEventListener('input', () => {
  isChanged = true;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#other, #another')) {
    const query = new URLSearchParams([...new FormData(form)] as string[][]);
    query.set('answers', new URLSearchParams(link.search).get('answers') ?? '0');
    if (link.id === 'another') query.delete('seed');
    link.search = `${query}`;
  }
});

export {};
