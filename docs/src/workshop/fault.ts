/** What has gone wrong with the reader's code, and how it is shown. */
import { html, nothing } from "lit";
import { PythonError, PythonStopped } from "../python/client";
import { upgradeLink } from "../python/coded-rule";

/** Something wrong with the code, and the line to look at. */
export interface Fault {
  text: string;
  line?: number | null;
  /** The part of initlib that the code asks for in vain, if that is the cause. */
  missing?: string;
}

export const NO_EDITOR = "The editor could not load. Check your connection, and reload the page.";

export function faultOf(error: unknown): Fault {
  const refusal = error instanceof PythonError ? error.details : undefined;
  // Only an error in the code itself has a `line`, though that may be null.
  if (refusal?.line === undefined) return { text: (error as Error).message };
  return { text: refusal.cause ?? refusal.message, line: refusal.line, missing: refusal.missing };
}

export function printedBefore(error: unknown): string {
  return (error instanceof PythonError && error.details.printed) || "";
}

export function wasStopped(error: unknown): boolean {
  return error instanceof PythonStopped;
}

export function drawFault({ text, line, missing }: Fault, goTo: (line: number) => void) {
  return html`<div class="notice notice--error notice--row fault" role="alert">
    ${line ? html`<button class="button" title="Go to this line" @click=${() => goTo(line)}>Line ${line}</button>` : nothing}
    <span>${text} ${missing ? upgradeLink() : nothing}</span>
  </div>`;
}
