import { html, nothing, render } from "lit";
import { Runner } from "../python/runner";
import type { Editor } from "./editor";
import { drawFault, type Fault, faultOf, NO_EDITOR, wasStopped } from "./fault";

/** `<python-example>` holds code and what it prints. This adds the buttons that run and edit it. */
export class PythonExample extends HTMLElement {
  readonly #controls = Object.assign(document.createElement("div"), { className: "example-tools" });
  #runner?: Runner;
  #editor?: Editor;
  #original = { source: "", printed: "" };
  #fault?: Fault;
  #note = "";
  /** The code that the output is from, or soon will be. */
  #ran = "";

  get #output(): HTMLElement {
    return this.querySelector("samp") as HTMLElement;
  }

  get #source(): string {
    return this.#editor?.source ?? this.#original.source;
  }

  connectedCallback(): void {
    const source = this.querySelector("code")?.textContent ?? "";
    if (!this.#runner) {
      this.#original = { source, printed: this.#output.textContent };
      this.#ran = source;
      this.#runner = new Runner();
      this.#runner.addEventListener("change", () => this.#draw());
    }
    this.querySelector(".example-output")?.before(this.#controls);
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#runner?.stop();
  }

  async #run(): Promise<void> {
    const source = this.#source;
    if (!this.#runner || (this.#runner.busy && source === this.#ran)) return;
    if (this.#runner.slow) await this.#runner.stop();
    this.#ran = source;
    this.#report("", "");
    try {
      const { printed, fault } = await this.#runner.call("workshop.script", { source });
      if (fault) this.#report(printed, "", { ...fault, text: fault.cause });
      else this.#report(printed, printed ? "Finished." : "Finished. It printed nothing.");
    } catch (error) {
      if (wasStopped(error)) this.#report("", "Stopped.");
      else this.#report("", "", faultOf(error));
    }
  }

  async #edit(line?: number): Promise<void> {
    const loaded = await import("./editor").catch(() => undefined);
    if (!loaded) return this.#report(this.#output.textContent, "", { text: NO_EDITOR });
    if (!this.#editor) {
      const frame = Object.assign(document.createElement("div"), { className: "code-editor" });
      this.querySelector(".highlight")?.replaceWith(frame);
      this.#editor = new loaded.Editor(frame, this.#original.source, {
        label: "The example’s code",
        onChange: () => this.#draw(),
        onRun: () => this.#run(),
      });
    }
    this.#editor.focus(line);
    this.#draw();
  }

  #reset(): void {
    this.#editor?.open(this.#original.source);
    this.#ran = this.#original.source;
    this.#report(this.#original.printed, "");
  }

  #report(printed: string, note: string, fault?: Fault): void {
    this.#output.textContent = printed;
    this.#output.hidden = !printed;
    this.#note = note;
    this.#fault = fault;
    this.#editor?.mark(fault?.line ? [fault.line] : []);
    this.#draw();
  }

  #draw(): void {
    const runner = this.#runner;
    if (!runner) return;
    const doing = runner.slow ? "Still running. If it is stuck in a loop, press Stop." : "Running…";
    const note = this.#source === this.#ran ? this.#note : "Press Run to see what your changes do.";
    const content = html`<div class="row">
        <button class="button button--primary" @click=${() => this.#run()}>Run</button>
        <button class="button" @click=${() => (this.#editor ? this.#reset() : this.#edit())}>
          ${this.#editor ? "Reset" : "Edit"}
        </button>
        <button class="button" aria-disabled=${!runner.busy} @click=${() => runner.busy && runner.stop()}>Stop</button>
        <span class="hint" role="status">${runner.busy ? runner.status(doing) : note}</span>
      </div>
      <runner-status patient .runner=${runner}></runner-status>
      ${this.#fault ? drawFault(this.#fault, (line) => this.#edit(line)) : nothing}`;
    render(content, this.#controls);
  }
}

customElements.define("python-example", PythonExample);
