/** From a page on plain HTTP, Chromium blocks a download with any other ending. Every reader goes by content. */
const LET_THROUGH = /\.(txt|json|csv)$/;

/** Gives the name that the file gets. */
export function downloadText(fileName: string, text: string): string {
  const name = isSecureContext || LET_THROUGH.test(fileName) ? fileName : fileName.replace(/\.\w+$/, ".txt");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
