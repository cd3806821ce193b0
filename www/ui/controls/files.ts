/** Long enough for any browser to have started the download. */
const KEEP_FILE_MS = 60_000;

export function download(name: string, parts: BlobPart[]): void {
  // Without an explicit MIME type, some browsers add .txt to the name.
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export const pngOf = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));

/** Reads a file as UTF-16 if its byte order mark says so, and otherwise as UTF-8. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The maximum number of files that can be opened at once. */
export const MAX_FILES = 2000;

export interface NamedFile {
  /** The file's path, including its folders. */
  name: string;
  /** Undefined if it could not be opened. */
  file?: File;
}

const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX\/)/.test(path);

export const pickedFiles = (files: FileList): NamedFile[] =>
  Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, file })).filter(
    ({ name }) => !name.includes('/') || !isHidden(name),
  );

/**
 * Returns the dropped files, including non-hidden ones in folders. Stops soon after `MAX_FILES`.
 */
export async function droppedFiles({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => !!entry);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(files);
  const found: NamedFile[] = [];
  for (const entry of entries) {
    if (found.length > MAX_FILES) break;
    if (isHidden(entry.fullPath)) continue;
    const name = entry.fullPath.slice(1);
    try {
      if (entry.isDirectory) entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
      else found.push({ name, file: await fileOf(entry as FileSystemFileEntry) });
    } catch {
      found.push({ name });
    }
  }
  return found;
}

const fileOf = (entry: FileSystemFileEntry): Promise<File> =>
  new Promise((resolve, reject) => entry.file(resolve, reject));

/** Returns a folder's non-hidden entries. Stops soon after `MAX_FILES`. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // `readEntries` returns only one batch per call.
  while (entries.length <= MAX_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) break;
    entries.push(...batch.filter(({ fullPath }) => !isHidden(fullPath)));
  }
  return entries;
}
