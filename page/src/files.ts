/** Reads what was chosen or dropped. */

export interface Picked {
  path: string;
  file: File;
}

/** What myfolks can read in a folder. */
export const ENDINGS = [".vcf", ".vcard", ".csv", ".tsv", ".txt", ".json", ".xlsx", ".ics", ".md", ".zip"];

export function chosen(input: HTMLInputElement): Picked[] {
  const picked = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  input.value = "";
  return picked;
}

/** It must be called during the drop, after which the browser takes the items away. */
export async function dropped(data: DataTransfer): Promise<Picked[]> {
  const items = [...data.items].filter((item) => item.kind === "file");
  const each = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? within(entry) : file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(each)).flat();
}

async function within(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found]: [FileSystemDirectoryReader, Picked[]] = [
    (entry as FileSystemDirectoryEntry).createReader(),
    [],
  ];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found;
    for (const one of some) if (!one.name.startsWith(".")) found.push(...(await within(one)));
  }
}

export function isReadable({ path }: Picked): boolean {
  return !/(^|\/)\./.test(path) && ENDINGS.some((ending) => path.toLowerCase().endsWith(ending));
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
