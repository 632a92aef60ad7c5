/** A link's name in storage: the CRC-32 of its fragment, or "" for no link. It cannot change. */
export function linkName(fragment: string): string {
  if (!fragment) return "";
  let crc = ~0;
  for (const byte of new TextEncoder().encode(fragment)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return String(~crc >>> 0);
}
