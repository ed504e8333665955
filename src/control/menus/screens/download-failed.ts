import type { RouteTo } from '../routes';
import { button, paragraph, type Describe } from '../screen';
import type { Needs } from '../services';

export function downloadFailedScreen(
  { say, screens, attempt }: Needs<'attempt'>,
  { jobs }: RouteTo<'download-failed'>,
): Describe {
  function retry(): void {
    screens.close();
    for (const job of jobs) void attempt(job);
  }
  return () => ({
    name: 'download-failed',
    shape: 'dialog',
    title: say('download.title'),
    body: [paragraph(say('pageDownloadFailed'))],
    actions: [button('retry', { label: say('pageRetry'), icon: 'restart', act: retry })],
    back: screens.close,
  });
}
