/**
 * The page that offers a link to another device: as a QR code, an address and a short code.
 * @module
 */
import { qrView } from '../parts/qr';
import { template, type Page, type Viewer } from '../viewer';
import { youSubpage } from './you';

const render = template<{
  address: string;
  code: string;
  qr: ReturnType<typeof qrView> | undefined;
}>('you/link');

/** An origin that names the computer it is opened on, and so leads nowhere on a phone. */
const LOCAL_ORIGIN = /\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/i;

/** `/you/link`. */
export function linkPage(viewer: Viewer, code: string): Page {
  const address = viewer.origin + viewer.url(`/you/join?code=${code}`);
  const grouped = `${code.slice(0, 4)}-${code.slice(4)}`;
  return youSubpage(
    viewer.t('you.link'),
    render(viewer, {
      address,
      code: grouped,
      qr: LOCAL_ORIGIN.test(viewer.origin) ? undefined : qrView(address),
    }),
  );
}
