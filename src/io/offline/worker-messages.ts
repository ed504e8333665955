/**
 * What a page can ask of a waiting release's worker. The answer is true if that page is the
 * game's only open tab, and only then does `take-over` take effect.
 */
export type WorkerRequest = 'am-i-alone' | 'take-over';

export function askWorker(worker: ServiceWorker, request: WorkerRequest): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}
