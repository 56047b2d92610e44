/** Presses the button that `selector` finds, and sends its form as a browser would. */
export function submit(page, selector, extra = {}) {
  const button = page.$(selector).first();
  expect(button).toHaveLength(1);
  const form = button.attr('form') ? page.$(`#${button.attr('form')}`) : button.closest('form');
  const sent = [...form.find('input[type=hidden]').toArray(), ...button.filter('[name]').toArray()];
  const fields = Object.fromEntries(sent.map(({ attribs }) => [attribs.name, attribs.value ?? '']));
  return page.post(button.attr('formaction') ?? form.attr('action'), { ...fields, ...extra });
}

/** Drags the piece on `from` to the cell `to`. */
export const drag = (page, from, to) => submit(page, `button[data-cell=${to}]`, { from });

/** Tries moves such as `4-1` by their rows on the analysis board. */
export async function tryRows(page, ...moves) {
  for (const move of moves) await submit(page, `[data-move="${move}"]`);
  return page;
}
