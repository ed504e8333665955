function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** The cover that index.html paints before any script has loaded. */
export const loadingScreen = {
  /** Fills the bar to `share`, from 0 to 1. It never moves back. */
  progress(share: number): void {
    const bar = element('progress');
    const before = Number(bar.getAttribute('aria-valuenow'));
    const shown = String(Math.min(1, Math.max(before, share)));
    bar.setAttribute('aria-valuenow', shown);
    bar.style.setProperty('--share', shown);
  },

  /** Covers the game, even once closed, with the cause and a button that reloads the page. */
  fail(text: string, retryLabel: string): void {
    element('loading').dataset.state = 'failed';
    element('cause').textContent = text;
    element('retry').textContent = retryLabel;
    element('retry').focus();
  },

  /** Leaves only its sunset, as the backdrop of a page that has no canvas. */
  stayBehind(): void {
    element('loading').dataset.state = 'behind';
  },

  /** Fades out. Touches reach the game at once. */
  close(): void {
    element('loading').dataset.state = 'closed';
  },
};
