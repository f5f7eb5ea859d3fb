import { html, nothing, type PropertyValues } from "lit";
import { python } from "../python/client";
import { LightElement } from "../site/element";
import { subscribeToRosters } from "../store/rosters";
import { subscribeToVariants } from "../store/variants";
import type { InitiativeWidget } from "../widget/widget";
import { gather, type Subject } from "./contents";
import { handoutFor } from "./handout";
import { clearSheet, type Printable, printSheet, standBy } from "./paper";
import { aidSheet, type Contents } from "./sheet";

/**
 * `<print-aid method="id" .variant=${…} .save=${…}>` has a button for the GM's aid and one for the
 * players' handout. With `own-page` it has no buttons, and makes the browser's own Print command give
 * the aid for a method's page.
 */
export class PrintAid extends LightElement {
  static override properties = {
    method: {},
    variant: { attribute: false },
    save: { attribute: false },
    fightTitle: { attribute: false },
    ownPage: { type: Boolean, attribute: "own-page" },
    problem: { state: true },
  };

  method = "";
  variant?: Pick<Subject, "name" | "options" | "boss" | "game">;
  save?: string;
  fightTitle?: string;
  ownPage = false;
  problem = "";

  #ready?: Contents;
  readonly #stops: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stops.push(clearSheet);
    if (!this.ownPage) return;
    this.#followWidget();
    addEventListener("fight-change", this.#followWidget);
    this.#stops.push(
      () => removeEventListener("fight-change", this.#followWidget),
      subscribeToRosters(() => this.#getReady()),
      subscribeToVariants(this.#followWidget),
      standBy(() => this.#withoutWaiting()),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops.splice(0)) stop();
  }

  protected override updated(changed: PropertyValues): void {
    if (this.ownPage && (changed.has("method") || changed.has("variant"))) this.#getReady();
  }

  protected override render() {
    if (this.ownPage) return nothing;
    const aid = () => this.#print(this.#aid());
    const handout = () => this.#print(handoutFor(this.#subject));
    return html`<button type="button" class="button" @click=${aid}>Print</button>
      <button type="button" class="button" @click=${handout}>Players’ handout</button>
      ${this.problem ? html`<p class="notice notice--error" role="alert">${this.problem}</p>` : nothing}`;
  }

  get #subject(): Subject {
    const { method, variant, save } = this;
    return { ...variant, method, save, title: this.fightTitle };
  }

  /** The browser's Print command cannot wait for Python, so the sheet's contents are kept ready. */
  async #getReady(): Promise<void> {
    const { variant } = this;
    this.#ready = undefined;
    delete this.dataset.prepared;
    await python.whole;
    if (variant !== this.variant || !this.isConnected) return;
    // The button reports a refusal when it is pressed.
    const contents = await gather(this.#subject).catch(() => undefined);
    if (!contents || variant !== this.variant) return;
    this.#ready = contents;
    this.dataset.prepared = "";
  }

  /** The rules print without Python. Only the roster needs it. */
  #withoutWaiting(): Printable {
    return aidSheet(this.#ready ?? { page: document, rosterName: "" });
  }

  async #aid(): Promise<Printable> {
    if (python.state === "failed" && document.querySelector(".method"))
      return this.#withoutWaiting();
    return aidSheet(await gather(this.#subject));
  }

  async #print(coming: Promise<Printable>): Promise<void> {
    this.problem = "";
    try {
      const drawing = await coming;
      if (this.isConnected) printSheet(drawing);
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }

  /** On the method's page, what is printed is the rule as the GM has set it up in the widget. */
  #followWidget = (): void => {
    const widget = document.querySelector<InitiativeWidget>(".method__widget initiative-widget");
    const view = widget?.reply?.view;
    if (view?.method !== this.method) return;
    const variant = { name: widget?.session.variant, options: view.options };
    if (JSON.stringify(variant) !== JSON.stringify(this.variant)) this.variant = variant;
  };
}

customElements.define("print-aid", PrintAid);
