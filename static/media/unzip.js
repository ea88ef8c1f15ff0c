// Takes files out of a ZIP in the browser, so that they can be previewed and sent one by one.

const [END_OF_INDEX, INDEX_ENTRY] = [0x06054b50, 0x02014b50];
const STORED = 0;
/** The accents of the DOS code page in which Windows writes names, from byte 128 on. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ";

/** @param {File} file */
export const isZip = (file) => /\.zip$/i.test(file.name);

/** @param {Blob} blob */
const view = async (blob) => new DataView(await blob.arrayBuffer());

/** @param {Uint8Array} bytes */
function decodeName(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 128] ?? "_"))).join("");
  }
}

/**
 * It throws if the ZIP cannot be read.
 * @param {File} zip
 * @param {(name: string, bytes: number) => boolean} isWanted
 * @returns {Promise<File[]>}
 */
export async function unzip(zip, isWanted) {
  // The file ends with where its index is, and then a comment of up to 64 KiB.
  const tail = await view(zip.slice(-66_000));
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== END_OF_INDEX) end -= 1;
  const index = await view(zip.slice(tail.getUint32(end + 16, true)));

  const files = [];
  for (let at = 0; index.getUint32(at, true) === INDEX_ENTRY; ) {
    const [method, nameLength, extraLength, commentLength] = [10, 28, 30, 32].map((field) => index.getUint16(at + field, true));
    const [packedBytes, bytes, offset] = [20, 24, 42].map((field) => index.getUint32(at + field, true));
    const name = decodeName(new Uint8Array(index.buffer, at + 46, nameLength)).split(/[/\\]/).pop();
    at += 46 + nameLength + extraLength + commentLength;
    if (name.startsWith(".") || !isWanted(name, bytes)) continue;

    const header = await view(zip.slice(offset, offset + 30));
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    const packed = zip.slice(start, start + packedBytes).stream();
    const content = method === STORED ? packed : packed.pipeThrough(new DecompressionStream("deflate-raw"));
    files.push(new File([await new Response(content).blob()], name));
  }
  return files;
}
