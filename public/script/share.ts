/** Opens the device's share sheet. Gives false if that failed, but not if the player closed it. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The second name means that the sheet is open already, as after a double tap.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

/** An app on the home screen may have nowhere to download to, so its export is shared as a file. */
export function watchExport(): void {
  const link = document.querySelector<HTMLAnchorElement>('a[data-export]');
  const type = 'application/json';
  const canShareFile = navigator.canShare?.({ files: [new File([], 'export.json', { type })] });
  if (!link || !canShareFile || !matchMedia('(display-mode: standalone)').matches) return;

  const shareExport = async (): Promise<boolean> => {
    const reply = await fetch(link.href);
    const name = /filename="?([^";]+)/.exec(reply.headers.get('Content-Disposition') ?? '')?.[1];
    return !!name && share({ files: [new File([await reply.blob()], name, { type })] });
  };
  link.addEventListener('click', async (event) => {
    event.preventDefault();
    if (!(await shareExport().catch(() => false))) location.assign(link.href);
  });
}
