export function findChromium(environment?: NodeJS.ProcessEnv): Promise<string | undefined>;
export function installChromium(): Promise<void>;
