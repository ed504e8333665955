/** Changes smaller than this cannot be heard, and are not worth a call into the browser. */
const UNHEARD_CHANGE = 0.004;

/** An audio parameter that moves smoothly, and only when asked for something new. */
export class Dial {
  private target: number;

  constructor(
    private readonly parameter: AudioParam,
    private readonly glideSeconds: number,
  ) {
    this.target = parameter.value;
  }

  glide(value: number, time: number): void {
    const change = Math.abs(value - this.target);
    // Written so that NaN, on which Web Audio throws, is ignored too. Zero is always reached.
    if (!(change > (value === 0 ? 0 : UNHEARD_CHANGE))) return;
    this.target = value;
    this.parameter.setTargetAtTime(value, time, this.glideSeconds);
  }

  jump(value: number, time: number): void {
    if (!Number.isFinite(value)) return;
    this.target = value;
    this.parameter.cancelScheduledValues(time);
    this.parameter.setValueAtTime(value, time);
  }
}
