/** Opens the device's share sheet. Gives false if that failed, but not if the player closed it. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // InvalidStateError means that the share sheet is open already, as after a double tap.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}
