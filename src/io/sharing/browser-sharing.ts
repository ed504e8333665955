import type { Sharing } from '../../control/menus/sharing';
import { Refusal } from '../../control/words/message';

/** Browsers read a download some time after the click, and do not say when they are done. */
const DOWNLOAD_GRACE_MS = 60_000;

/** Undefined if there is no share sheet, or it will not take this. */
async function offerToSheet(data: ShareData): Promise<'shared' | 'cancelled' | undefined> {
  if (!navigator.share || navigator.canShare?.(data) === false) return undefined;
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // The second name means that an earlier tap's sheet is still open.
    const closed =
      error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name);
    return closed ? 'cancelled' : undefined;
  }
}

/** The old way, and the only one on plain http. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.style.cssText = 'position: fixed; opacity: 0; user-select: text';
  document.body.append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copy(url: string): Promise<'copied'> {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    if (!copyBySelection(url)) throw new Refusal({ key: 'share.unavailable', values: { url } });
  }
  return 'copied';
}

function download(file: File): 'downloaded' {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_GRACE_MS);
  return 'downloaded';
}

/** A desktop's share sheet has no way to simply save. */
const isHandheld = (): boolean => matchMedia('(pointer: coarse)').matches;

export const browserSharing: Sharing = {
  async shareLink(url, text) {
    return (await offerToSheet({ url, text })) ?? copy(url);
  },

  async saveFile(file) {
    const outcome = isHandheld() ? await offerToSheet({ files: [file] }) : undefined;
    return outcome ?? download(file);
  },

  needsFreshTap: () => isHandheld() && 'share' in navigator && !navigator.userActivation?.isActive,

  pickFiles({ accept = '', multiple = false } = {}) {
    const input = document.createElement('input');
    Object.assign(input, { type: 'file', accept, multiple, hidden: true });
    // Safari may collect an input that is not in the page before the player has chosen.
    document.body.append(input);
    return new Promise((resolve) => {
      input.onchange = input.oncancel = () => {
        input.remove();
        resolve(Array.from(input.files ?? []));
      };
      input.click();
    });
  },
};
