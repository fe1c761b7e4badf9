/** Hands text to the browser as a download. */
export function saveFile(name: string, text: string, type: string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Opens the browser's file picker. Null when the player closes it without a choice. */
export function pickFile(accept: string): Promise<File | null> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = accept;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  });
}

/** Rejects where the browser refuses, or has no clipboard, as on a plain http address. */
export async function copyText(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
}
