import { computed, signal, type Signal } from '@preact/signals-core';
import type { Launch } from '../formats/links/launch';
import type { Progress } from '../formats/saves/progress';
import type { Saves } from '../formats/saves/saves';
import type { Settings } from '../formats/saves/settings';
import { translate, type Language, type Message, type Values } from '../words/message';
import type { StringKey } from '../words/table';

/** What a link asks for. Each part holds until the player makes a choice of their own. */
export type Asked = Launch['plan'] & Launch['settings'] & Pick<Launch, 'language'>;

/** The URL parameter that each setting overrules. */
const PARAMETERS = {
  language: 'lang',
  camera: 'camera',
  name: 'name',
  steering: 'steering',
  arena: 'arena',
  body: 'car',
  bots: 'bots',
  difficulty: 'difficulty',
} as const;

/** The player's settings, progress and language. A screen that reads them follows their changes. */
export class Profile {
  private readonly saved: Signal<Pick<Saves, 'settings' | 'progress'>>;
  private readonly link: Signal<Asked>;
  private readonly inForce = computed((): Readonly<Settings> => {
    const { settings } = this.saved.value;
    const {
      camera = settings.camera,
      steering = settings.steering,
      name = settings.name,
    } = this.asked;
    return { ...settings, camera, steering, name };
  });
  private readonly spoken = computed((): Language => {
    const language = this.asked.language ?? this.settings.language;
    return language === 'auto' ? this.browserLanguage : language;
  });

  constructor(
    private readonly saves: Saves,
    asked: Asked,
    private readonly browserLanguage: Language,
    private readonly dropParameter: (name: string) => void,
  ) {
    const read = (): Pick<Saves, 'settings' | 'progress'> => ({
      settings: saves.settings,
      progress: saves.progress,
    });
    this.saved = signal(read());
    this.link = signal(asked);
    saves.onChange(() => (this.saved.value = read()));
  }

  get settings(): Readonly<Settings> {
    return this.inForce.value;
  }

  get progress(): Progress {
    return this.saved.value.progress;
  }

  get asked(): Readonly<Asked> {
    return this.link.value;
  }

  get language(): Language {
    return this.spoken.value;
  }

  readonly say = (key: StringKey, values?: Values): string => this.tell({ key, values });
  readonly tell = (message: Message): string => translate(this.language, message);

  change(patch: Partial<Settings>): void {
    for (const [name, parameter] of Object.entries(PARAMETERS)) {
      if (!(name in patch)) continue;
      this.link.value = { ...this.asked, [name]: undefined };
      this.dropParameter(parameter);
    }
    this.saves.change(patch);
  }
}
