/** Takes files that are dropped anywhere on the page, which the browser would otherwise open. */
export function listenForDrops(onDrop: (files: File[]) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    onDrop([...(event.dataTransfer?.files ?? [])]);
  });
}
