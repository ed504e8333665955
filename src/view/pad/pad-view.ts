import type { Feedback } from '../../control/input/controls';
import type { Box, Pedal, Target } from '../../control/input/targets';
import type {
  PadButton,
  PadDashboard,
  PadFace,
  PadField,
  PadSheet,
} from '../../control/menus/pad/pad-face';
import { PAINTS } from '../../control/session/paints';
import { COLOURS, FONT_FAMILY, inkOn } from '../gui/theme';
import { drawIcon, drawPicture } from './drawings';
import styles from './pad.css';

const PEDALS = {
  left: 'left',
  right: 'right',
  back: 'down',
  forward: 'up',
  boost: 'boost',
} as const;
const KNOB_TRAVEL = 46;
const FLASH_MS = 260;

type Child = Node | string | undefined | false;

/** Words only ever go in as text. */
function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

function named(name: string, control: HTMLElement): HTMLElement {
  control.dataset.control = name;
  return control;
}

function boxOf(control: Element): Box {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x, y, width, height };
}

/** A pad's page, in plain HTML. A part is made anew only when what it shows has changed. */
export class PadView {
  readonly root = element('main', '');
  private readonly header = element('header', '');
  private readonly news = element('div', 'news');
  private readonly offers = element('div', 'actions offers');
  private readonly knob = element('div', 'knob');
  private readonly base = element('div', 'base', this.knob);
  private readonly stickHint = element('p', '');
  private readonly field = named('stick', element('div', 'field', this.base, this.stickHint));
  private readonly pedals = Object.entries(PEDALS).map(([name, icon]) =>
    named(name, element('div', `pedal ${name}`, drawIcon(icon))),
  );
  private readonly flash = element('div', 'flash');
  private readonly dashboard = element(
    'div',
    'dashboard',
    this.header,
    element('div', 'thumbs', this.field, ...this.pedals),
    element('div', 'middle', this.news, this.offers),
    this.flash,
  );
  private readonly heading = element('div', 'heading');
  private readonly entry = element('div', 'entry');
  private readonly groups = element('div', 'groups');
  private readonly actions = element('div', 'actions');
  private readonly sheet = element(
    'div',
    'sheet',
    element('div', 'card', this.heading, this.entry, this.groups, this.actions),
  );
  private readonly shown = new Map<HTMLElement, string>();
  private face: PadFace | undefined;

  constructor() {
    const { root } = this;
    root.id = 'pad';
    root.style.fontFamily = FONT_FAMILY;
    for (const [name, colour] of Object.entries(COLOURS))
      root.style.setProperty(`--${name}`, colour);
    this.news.setAttribute('role', 'status');
    root.append(element('style', '', styles), this.dashboard, this.sheet);
  }

  show(face: PadFace): void {
    const { sheet, dashboard } = (this.face = face);
    this.sheet.hidden = !sheet;
    this.dashboard.hidden = !dashboard;
    if (sheet) this.showSheet(sheet);
    if (dashboard) this.showDashboard(dashboard);
  }

  showThumbs(fingers: Feedback['fingers']): void {
    const pressed = fingers.pressed();
    for (const pedal of this.pedals)
      pedal.classList.toggle('pressed', pressed.includes(pedal.dataset.control ?? ''));
    const { isHeld, x, y, across, down } = fingers.floating;
    const share = Math.min(1, KNOB_TRAVEL / (Math.hypot(across, down) || 1));
    const field = boxOf(this.field);
    this.field.classList.toggle('pressed', isHeld);
    this.base.style.left = isHeld ? `${x - field.x}px` : '';
    this.base.style.top = isHeld ? `${y - field.y}px` : '';
    this.knob.style.translate = `${across * share}px ${down * share}px`;
  }

  /** For every phone, since some cannot buzz. */
  showHit(strength: number): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.flash.animate({ opacity: [0.3 + 0.7 * strength, 0] }, FLASH_MS);
  }

  /** Every control on view, in CSS pixels. */
  controls(): Record<string, Box> {
    const boxes = [...this.root.querySelectorAll<HTMLElement>('[data-control]')].map(
      (control) => [control.dataset.control, boxOf(control)] as const,
    );
    return Object.fromEntries(boxes.filter(([, { width }]) => width > 0));
  }

  /** What a driving thumb can land on. */
  targets(): Target[] {
    const { stick, ...boxes } = this.controls();
    const pedals = (Object.keys(PEDALS) as Pedal[])
      .filter((name) => boxes[name])
      .map((name): Target => ({ kind: 'pedal', name, box: boxes[name] }));
    if (!stick) return pedals;
    return [
      ...pedals,
      { kind: 'field', name: 'stick', box: stick, rest: stick, isOneHanded: false },
    ];
  }

  private showDashboard(dashboard: PadDashboard): void {
    const { name, paint, score, tag, banner, message, labels, menu, actions } = dashboard;
    const { style, classList, dataset } = this.dashboard;
    style.setProperty('--paint', PAINTS[paint]);
    style.setProperty('--ink', inkOn(PAINTS[paint]));
    style.setProperty('--charge', String(dashboard.charge));
    dataset.steering = dashboard.steering;
    classList.toggle('left-handed', dashboard.isLeftHanded);
    classList.toggle('idle', !dashboard.isLive);
    classList.toggle('charged', dashboard.charge >= 1);
    classList.toggle('trouble', dashboard.isTrouble);
    this.fill(this.stickHint, labels, () => [labels.stick]);
    this.pedals.at(-1)?.setAttribute('aria-label', labels.boost);
    this.fill(this.header, [name, score, tag, menu], () => [
      drawIcon('car'),
      element('h1', '', name),
      element('span', 'tag', tag),
      score !== undefined && element('span', 'score', String(score)),
      this.button(menu),
    ]);
    this.fill(this.news, [banner, message], () => [
      banner && element('h2', banner.length > 3 ? '' : 'count', banner),
      message && element('p', '', message),
    ]);
    this.fill(this.offers, actions, () => actions.map((action) => this.button(action)));
  }

  private showSheet({ name, title, note, field, groups, actions }: PadSheet): void {
    this.sheet.dataset.name = name;
    this.fill(this.heading, [title, note], () => [
      element('h1', '', title),
      note && element('p', '', note),
    ]);
    this.fill(this.entry, field, () => [field && this.input(field)]);
    this.fill(this.groups, groups, () =>
      groups.map(({ label, buttons }) =>
        element(
          'section',
          '',
          element('h2', '', label),
          element('div', 'options', ...buttons.map((button) => this.button(button))),
        ),
      ),
    );
    this.fill(this.actions, actions, () => actions.map((action) => this.button(action)));
  }

  private fill(part: HTMLElement, content: unknown, make: () => Child[]): void {
    const text = JSON.stringify([content]);
    if (this.shown.get(part) === text) return;
    this.shown.set(part, text);
    const focused = part.querySelector<HTMLElement>('button:focus')?.dataset.control;
    part.replaceChildren(...element('div', '', ...make()).childNodes);
    part.querySelector<HTMLElement>(`[data-control="${focused}"]`)?.focus();
  }

  private button(spec: PadButton): HTMLElement {
    const { name, label, detail, icon, picture, paint, isPrimary, isOn, disabled } = spec;
    const button = element(
      'button',
      isPrimary ? 'primary' : '',
      picture ? drawPicture(picture) : icon && drawIcon(icon),
      element('span', '', label, detail && element('small', '', detail)),
    );
    if (paint !== undefined) {
      button.className = 'swatch';
      button.style.cssText = `--paint: ${PAINTS[paint]}; --ink: ${inkOn(PAINTS[paint])}`;
      button.replaceChildren(drawIcon(disabled ? 'lock' : 'check'));
    }
    button.setAttribute('aria-label', label);
    if (isOn !== undefined) button.setAttribute('aria-pressed', String(isOn));
    button.toggleAttribute('disabled', disabled === true);
    this.listen(button, name);
    return named(name, button);
  }

  /** A browser makes no click of a slow tap, or of one while another finger is down. */
  private listen(button: HTMLElement, name: string): void {
    let pointer: number | undefined;
    button.onpointerdown = ({ pointerId }) => (pointer = pointerId);
    button.onpointerup = ({ pointerId, clientX, clientY }) => {
      const isOver = button.contains(document.elementFromPoint(clientX, clientY));
      if (pointerId === pointer && isOver) this.press(name);
      pointer = undefined;
    };
    // The click that would follow could land on whatever has taken the button's place.
    button.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    button.onclick = ({ detail: clicks }) => {
      if (clicks === 0) this.press(name);
    };
  }

  /** An element outlasts the description that it was made from, so it asks the latest what to do. */
  private press(name: string): void {
    // Safari leaves the focus in a field when a button is tapped.
    this.entry.querySelector('input')?.blur();
    const { sheet, dashboard } = this.face ?? {};
    const buttons = [
      ...(sheet ? [...sheet.actions, ...sheet.groups.flatMap((group) => group.buttons)] : []),
      ...(dashboard ? [...dashboard.actions, dashboard.menu] : []),
    ];
    buttons.find((button) => button.name === name && !button.disabled)?.act();
  }

  private input({ name, label, value, maxLength }: PadField): HTMLElement {
    const input = Object.assign(document.createElement('input'), {
      value,
      maxLength,
      spellcheck: false,
      autocomplete: 'off',
      enterKeyHint: 'done',
    });
    input.onchange = () => this.face?.sheet?.field?.submit(input.value);
    input.onkeydown = ({ key, isComposing }) => {
      if (key === 'Enter' && !isComposing) this.press(this.face?.sheet?.actions[0].name ?? '');
    };
    return element('label', '', element('h2', '', label), named(name, input));
  }
}
