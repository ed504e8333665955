/** Gives notices to screen readers, which cannot read a canvas. */
export function announce(lines: readonly string[]): void {
  document.getElementById('notices')?.replaceChildren(lines.join(' '));
}
