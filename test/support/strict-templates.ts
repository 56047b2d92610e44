/** The reads of fields that a template's data lacked, since this was last emptied. */
export const missingFields = [];

/** The names that JavaScript itself asks any object for. */
const PROBED = ['then', 'toJSON'];

/** The data, with every read of a field that it lacks noted, however deep. */
function watched(data, path) {
  if (typeof data !== 'object' || data === null) return data;
  return new Proxy(data, {
    get(target, name) {
      if (typeof name === 'symbol' || PROBED.includes(name)) return target[name];
      if (!(name in target)) missingFields.push(`${path}.${name}`);
      return watched(target[name], `${path}.${name}`);
    },
  });
}

globalThis.watchTemplateData = watched;

/** The same templates, each of which reads its data through {@link watched}, except on a thread. */
export const strictTemplates = (templates) =>
  Object.fromEntries(
    Object.entries(templates).map(([name, text]) => [
      name,
      `<% it = globalThis.watchTemplateData?.(it, '${name}: it') ?? it %>${text}`,
    ]),
  );

/** Fails if a template read a missing field. An optional field must be given as `undefined`. */
export function expectNoMissingFields() {
  const fields = [...new Set(missingFields.splice(0))];
  if (fields.length) throw new Error(`Templates read missing fields:\n${fields.join('\n')}`);
}

afterEach(expectNoMissingFields);
