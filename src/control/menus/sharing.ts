/** The ways in and out of the device. Call each within a tap, or the browser may refuse. */
export interface Sharing {
  /** By the share sheet, else the clipboard. With neither, a Refusal that spells out the link. */
  shareLink(url: string, text: string): Promise<'shared' | 'copied' | 'cancelled'>;
  /** By the share sheet on a phone, else as a download. */
  saveFile(file: File): Promise<'shared' | 'downloaded' | 'cancelled'>;
  /** Whether the last tap is too old for `saveFile` to open a phone's share sheet. */
  needsFreshTap(): boolean;
  /** None if the player cancels. Leave `accept` out for a type that phones do not know. */
  pickFiles(options?: { accept?: string; multiple?: boolean }): Promise<File[]>;
}
