const FILES = import.meta.webpackContext('../../../assets/choices', { regExp: /\.webp$/ });

const pictures = new Map<string, HTMLImageElement>();

/** The picture of a choice, fetched when first shown. One that failed is asked for again. */
export function fetchPicture(name: string, onArrival: () => void): HTMLImageElement {
  let picture = pictures.get(name);
  if (!picture) {
    const file = `./${name}.webp`;
    picture = new Image();
    pictures.set(name, picture);
    picture.addEventListener('error', () => pictures.delete(name));
    if (FILES.keys().includes(file)) picture.src = String(FILES(file));
  }
  if (!picture.complete) picture.addEventListener('load', onArrival);
  return picture;
}
