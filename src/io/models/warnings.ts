import type { Message } from '../../control/words/message';

const MOST_SHOWN = 30;

/** What was odd about a model that still loaded: each thing once, and not too many to read. */
export class Warnings {
  private readonly messages = new Map<string, Message>();

  /** Of the warnings about a line, only the first of each kind is kept. */
  add(message: Message): void {
    const identity = `${message.key} ${message.values?.name ?? ''}`;
    if (!this.messages.has(identity)) this.messages.set(identity, message);
  }

  hasAny(keys: readonly Message['key'][]): boolean {
    return [...this.messages.values()].some(({ key }) => keys.includes(key));
  }

  list(): Message[] {
    const all = [...this.messages.values()];
    if (all.length <= MOST_SHOWN) return all;
    const more: Message = { key: 'modelMoreWarnings', values: { count: all.length - MOST_SHOWN } };
    return [...all.slice(0, MOST_SHOWN), more];
  }
}
