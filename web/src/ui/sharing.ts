/** Handing links and files to the player, and taking files from them. */

import { notify } from "./notices";
import { tr } from "./texts";

/** By the phone's own sheet, or else through the clipboard. `text` goes before the link. */
export async function share(address: string, text = ""): Promise<void> {
  const url = `${location.href.split("#")[0]}#${address}`;
  const whole = `${text}\n${url}`.trim();
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text, url });
    } else {
      await navigator.clipboard.writeText(whole);
      notify(tr("web.share.copied"));
    }
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) prompt(tr("web.share.copy_this"), whole);
  }
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** It never resolves if the player chooses nothing. */
export function chooseFile(): Promise<File> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.addEventListener("change", () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}

/** A file's bytes in base 64, for an action. Past the limit it tells the player, and gives null. */
export async function encodedFile(file: File, megabytes: number): Promise<string | null> {
  if (file.size > megabytes * 2 ** 20) {
    notify(tr("errors.placed", { place: file.name, cause: tr("errors.too_large", { megabytes }) }));
    return null;
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsDataURL(file);
  });
  if (typeof reader.result === "string") return reader.result.replace(/^data:.*?(,|$)/, "");
  notify(tr("web.file_unreadable", { name: file.name }));
  return null;
}
