import type { Question } from '../../control/menus/ports';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

type Choice = Pick<Question, 'label' | 'accept' | 'cancel'>;

/** Whether the player accepts. */
export function confirmStep(
  { label, accept, cancel }: Choice,
  input?: HTMLInputElement,
): Promise<boolean> {
  const form = element(
    'form',
    { method: 'dialog' },
    element('label', {}, label, input ?? ''),
    element('button', { className: 'retry', value: 'accept' }, accept),
    element('button', { className: 'retry quiet' }, cancel),
  );
  const dialog = element('dialog', { className: 'question' }, form);
  document.body.append(dialog);
  dialog.showModal();
  input?.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === 'accept');
    };
  });
}

/** Asks for a line of text in a real input, which brings up a phone's keyboard and its IME. */
export async function ask({ value, maxLength, ...words }: Question): Promise<string | undefined> {
  const input = element('input', { value, maxLength, autocomplete: 'off' });
  return (await confirmStep(words, input)) ? input.value : undefined;
}
