// Bytes as Base64, which is how they stand in messages, in storage and in the page itself.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // The engine's own decoder opens the page a tenth of a second sooner.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < binary.length; place++) bytes[place] = binary.charCodeAt(place);
  return bytes;
}

export function toBase64(contents: Uint8Array | string): string {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

export function textOf(base64: string): string {
  return new TextDecoder().decode(fromBase64(base64));
}
