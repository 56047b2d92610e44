/**
 * Adds the player's tag to the forms and links of outgoing HTML, so that no template has to.
 * Templates escape users' text, so that text can never look like a form or a link here.
 * @module
 */
import type { Viewer } from '../../views/viewer';

const POSTED_FORM = /(<form [^>]*method="post"[^>]*>)(.*?<\/form>)/gs;

/** An upload's fields are read only after its tag is checked, so it has the tag in its address. */
const UPLOAD = /( action=")([^"]*)(?=" enctype="multipart)/;

const LINK = /( (?:href|data-refresh)=")([^"#]*\/(?:you|groups)\/[^"#]*)/g;

/**
 * The pages and downloads that hold one player's data, or ask whether to change it. Addresses that
 * people share or bookmark, such as an invitation or a group's page, must open for anyone.
 */
const PERSONAL_PATH = /^\/(you|groups\/[\w-]+)\/(?!(join|card)\b)/;

/** The HTML, with the viewer's tag in every posted form and in every link to a personal page. */
export function withPlayerTag(html: string, { playerTag, url }: Viewer): string {
  if (!playerTag) return html;
  const base = url('');
  const tagged = (address: string): string =>
    `${address}${address.includes('?') ? '&amp;' : '?'}as=${playerTag}`;
  const field = `<input type="hidden" name="as" value="${playerTag}">`;
  return html
    .replace(POSTED_FORM, (form: string, start: string, rest: string) => {
      if (rest.includes('name="as"')) return form;
      return start.replace(UPLOAD, (_, name, address) => name + tagged(address)) + field + rest;
    })
    .replace(LINK, (link: string, name: string, address: string) => {
      const isPersonal = name.includes('refresh') || PERSONAL_PATH.test(address.slice(base.length));
      return isPersonal ? name + tagged(address) : link;
    });
}
