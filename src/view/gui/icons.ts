import type { IconName } from '../../control/menus/screen';

export const ICON_GRID = 24;
export const ICON_STROKE = 2.4;

/** SVG paths on a 24 × 24 grid. `solid` is filled with softened corners, `line` is stroked. */
export const ICONS: Record<IconName, { solid?: string; line?: string; cutOut?: string }> = {
  left: { solid: 'M16 5v14L6 12z' },
  right: { solid: 'M8 5v14l10-7z' },
  up: { solid: 'M5 16h14L12 6z' },
  down: { solid: 'M5 8h14l-7 10z' },
  boost: { solid: 'M13.5 3 6 13.2h5.2L10.5 21 18 10.8h-5.2z' },
  play: { solid: 'M8 5v14l11-7z' },
  pause: { solid: 'M7 5.5h2.2v13H7zM14.8 5.5H17v13h-2.2z' },
  restart: { line: 'M19.3 14.2A7.6 7.6 0 1 1 17 6.6', solid: 'M19.8 4.6v4.6h-4.6z' },
  vr: {
    cutOut:
      'M4 5.5h16a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-4.5l-2-3.4a1.75 1.75 0 0 0-3 0l-2 3.4H4a3 3 0 0 1-3-3v-7a3 3 0 0 1 3-3zM4.4 11.6a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0zM14.6 11.6a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0z',
  },
  camera: {
    line: 'M2.5 12Q12 0 21.5 12Q12 24 2.5 12z',
    solid: 'M10.2 12a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z',
  },
  sound: { solid: 'M3.5 10h3L11 6v12l-4.5-4h-3z', line: 'M15 9.2q2 2.8 0 5.6M18.4 6q4.6 6 0 12' },
  muted: { solid: 'M3.5 10h3L11 6v12l-4.5-4h-3z', line: 'm15.5 9.3 5.4 5.4m0-5.4-5.4 5.4' },
  settings: {
    cutOut:
      'M10 2h4l.6 2.9 2.3 1.3 2.8-.9 2 3.4-2.2 2v2.6l2.2 2-2 3.4-2.8-.9-2.3 1.3L14 22h-4l-.6-2.9-2.3-1.3-2.8.9-2-3.4 2.2-2v-2.6l-2.2-2 2-3.4 2.8.9 2.3-1.3zM8.7 12a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0z',
  },
  back: { line: 'M20 12H5m6-7-7 7 7 7' },
  home: { solid: 'm12 4 8.5 8H18v7.5h-3V14H9v5.5H6V12H3.5z' },
  cup: {
    solid: 'M8 4h8v6a4 4 0 0 1-8 0z',
    line: 'M12 14v5m-4 1.2h8M7 6H3.5q0 5.5 4.5 5.5M17 6h3.5q0 5.5-4.5 5.5',
  },
  calendar: {
    line: 'M4.5 6h15v14h-15zM8.5 3v3m7-3v3m-6.5 9 2.2 2 4-4',
    solid: 'M4.5 6h15v2.5h-15z',
  },
  sliders: {
    line: 'M3.5 6h17m-17 6h17m-17 6h17',
    solid: 'M15 4h1.5v4H15zM7.5 10H9v4H7.5zM13 16h1.5v4H13z',
  },
  car: {
    solid: 'M4.5 14.5V9.5H7l1.5 3H13l1.5-2q5 .5 5.5 4z',
    line: 'M3 18.6h18.5M5 9V3l4.5 1.5L5.5 6',
  },
  film: { line: 'M3.5 5h17v14h-17z', solid: 'M10.5 9.5v5l4-2.5z' },
  video: { solid: 'M3.5 7.5h10v9h-10zM16.5 12 20.5 8.5v7z' },
  share: { line: 'M12 15V3.5M8 7l4-4 4 4M7.5 11H5v9.5h14V11h-2.5' },
  save: { line: 'M12 3.5V15m-4.5-4 4.5 4.5 4.5-4.5M4.5 16.5v4h15v-4' },
  open: { solid: 'M4 6h5l2 2.5h9V18H4z' },
  bin: { line: 'M4 6.5h16m-10.5 0v-3h5v3', solid: 'M7 10.5h10l-.8 9.5H7.8z' },
  pencil: { solid: 'm5 19 .8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM16.8 4.7l2.5 2.5 .4-.4-2.5-2.5z' },
  star: { solid: 'm12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z' },
  check: { solid: 'm4.5 12.7 5 5 10-10.5-.3-.3-9.7 10.2-4.7-4.7z' },
  lock: { solid: 'M6 12h12v8H6z', line: 'M8 12V7.5a4 4 0 0 1 8 0V12' },
  next: { solid: 'M6 6v12l8-6zM17.5 6h.5v12h-.5z' },
  previous: { solid: 'M18 6v12l-8-6zM6 6h.5v12H6z' },
  recentre: {
    line: 'M5.5 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M12 2v3m0 14v3M2 12h3m14 0h3',
    solid: 'M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0z',
  },
  exit: { line: 'M10.5 4h-6v16h6M10 12h10.5m-4-4.5L21 12l-4.5 4.5' },
  clash: {
    solid:
      'm12 3 1.8 5.2 5.2-2.7-2.3 5L21 13l-5 1.3 1.3 5.2-4.5-3.2L9.5 21l-.7-5.2L3.5 16l3.8-3.9L3.8 7.5l5.7 1z',
  },
  hexagon: {
    line: 'M7.2 3.8h9.6l4.8 8.2-4.8 8.2H7.2L2.4 12z',
    solid: 'M10.3 9h3.4l1.7 3-1.7 3h-3.4l-1.7-3z',
  },
  warning: {
    cutOut:
      'M10.4 3.5q1.6-2 3.2 0l9 15.5q.8 2.3-1.6 2.5H3Q.6 21.3 1.4 19zM10.6 8l.4 7h2l.4-7zM10.5 17.8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0z',
  },
  wheel: {
    line: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18m-9 0v9',
    solid: 'M10 12.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0z',
  },
  tip: { line: 'M4 13h7.5v7.5H4zM7 7.5q11-5 12 8', solid: 'M16.3 15h5.4L19 18.5z' },
  stick: {
    line: 'M12 4a8.5 8.5 0 1 0 8.5 8.5M11 13.5l4-4',
    solid: 'M13.6 7.4a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z',
  },
  pedals: {
    solid: 'M9.6 6.2h4.8L12 2.8zM9.6 17.8h4.8L12 21.2zM6.2 9.6v4.8L2.8 12zM17.8 9.6v4.8l3.4-2.4z',
  },
  emote: { line: 'M4 4.5h16v11H11l-4.5 4v-4H4zM8.5 10h.1m3.4 0h.1m3.4 0h.1' },
  bot: {
    cutOut:
      'M11 2h2v4h5a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3h5zM6.5 10v4h4v-4zM13.5 10v4h4v-4zM8 16.5v1.5h8v-1.5z',
  },
  table: { line: 'M4 6.5h.1M9 6.5h11M4 12h.1M9 12h11M4 17.5h.1M9 17.5h11' },
  friends: {
    solid:
      'M6.2 7.5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0zM3.5 19q0-4.8 5-4.8t5 4.8zM15.6 8.7a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0zM17.2 14.6q3.8 0 3.8 4.4h-3.3q.2-2.4-.5-4.4z',
  },
  speed: {
    line: 'M5 18.5a9 9 0 1 1 14 0M12 13.5l4-5',
    solid: 'M11 13.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0z',
  },
};
