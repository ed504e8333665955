export function withoutUnusedMethods(scripts: string[]): string[];
