import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { python } from "../python/client";
import type { BuiltRule, FightReply, MethodInfo, OptionValues } from "../python/door";
import { onFragment, setFragment } from "../site/address";
import { LightElement } from "../site/element";
import { builtData } from "../site/page";
import { draftWith } from "../store/drafts";
import { myProfile, subscribeToGame } from "../store/game";
import { subscribeToCurrentRoster } from "../store/rosters";
import { stepsOf } from "../store/rule-files";
import { keepInTab, keptInTab } from "../store/tab";
import {
  BUILT_METHOD,
  distinctName,
  linkedVariant,
  otherVersion,
  sameRules,
  subscribeToVariants,
  type Variant,
  variantInHand,
  variantLink,
  variantWith,
} from "../store/variants";
import { typed } from "../widget/forms";
import { calm } from "../widget/motion";
import { changedOptions } from "../widget/options";
import { currentParty } from "../widget/party";
import { listMethods } from "../widget/picker";
import { fits, settle } from "../widget/questions";
import "../widget/widget";
import type { InitiativeWidget } from "../widget/widget";
import { drawRule } from "./rule";
import { addressed, LAST_RULE, playsAnotherGame, type WorkshopSteps } from "./steps";

/** What tools/steps/workshop.py puts in the element. `main` has the questions that matter most. */
interface Prepared {
  main: string[];
  seed: number;
}

/** Of any other method's options, this many come before the fold. */
const MAIN_OPTIONS = 4;

/** What links once called a rule that had no name. */
const UNNAMED = "My rule";

function blank(): Variant {
  return { name: "", method: BUILT_METHOD, options: playsAnotherGame() ? { edition: "none" } : {} };
}

/** `<rule-builder>`: a method's questions, the rule that they come to, and a fight under it. */
export class RuleBuilder extends LightElement {
  readonly #prepared = builtData<Prepared>(this) as Prepared;
  #methods: MethodInfo[] = [];
  @state() private info?: MethodInfo;
  @state() private options: OptionValues = {};
  /** Settled as a rule opens, so that no question moves when it is answered. */
  @state() private folded: string[] = [];
  /** What the GM has typed, or what came in a link. */
  @state() private name = "";
  @state() private rule?: BuiltRule;
  @state() private notice?: { text: string; error?: boolean };
  /** Why the rule on show is not the one that the answers give. */
  @state() private trouble = "";
  @state() private waiting = true;
  @query("initiative-widget") private widget!: InitiativeWidget;

  #hash?: string;
  /** Goes up with each change, so that a late reply is dropped. */
  #era = 0;
  #stops: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stops = [
      onFragment(() => this.#follow()),
      subscribeToVariants(() => {
        this.#nameFight();
        this.requestUpdate();
      }),
      subscribeToGame(() => this.info && this.#rebuild()),
      subscribeToCurrentRoster((_, elsewhere) => elsewhere || this.#rebuild({ fight: false })),
    ];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#era++;
    for (const stop of this.#stops) stop();
  }

  protected override async firstUpdated(): Promise<void> {
    this.#methods = await listMethods();
    this.#follow();
  }

  protected override updated(): void {
    this.dataset.state = this.waiting ? "loading" : "ready";
  }

  get #rules() {
    return { method: this.info?.id ?? BUILT_METHOD, options: this.options };
  }

  get #variant(): Variant {
    const saved = variantWith(this.#rules.method, this.options);
    const name = this.name.trim() || saved?.name || this.rule?.title || "";
    return { name: distinctName({ name, ...this.#rules }), ...this.#rules };
  }

  /** Opens the rule in the address. */
  #follow(): void {
    if (location.hash === this.#hash || !this.isConnected || !this.#methods.length) return;
    const arriving = this.#hash === undefined;
    this.#hash = location.hash;
    if (addressed() !== "build") return;
    try {
      const linked = linkedVariant() ?? blank();
      // After a reload, the address holds the GM's unsaved changes to a rule of their own.
      const resumed = location.hash === keptInTab(LAST_RULE);
      const inHand = variantInHand(linked.method)?.name;
      if (resumed && inHand && linked.name === otherVersion(inHand)) linked.name = inHand;
      const own = resumed || !linked.name || variantWith(linked.method, linked.options);
      const text = `“${linked.name}” came in your link. Save it to keep it.`;
      this.#open(linked, own ? undefined : { text });
    } catch (error) {
      this.#open(blank(), { text: (error as Error).message, error: true });
    }
    // From a saved variant's card, further down the page.
    if (!arriving) scrollTo(0, 0);
  }

  async #open({ name, method, options }: Variant, notice: RuleBuilder["notice"]): Promise<void> {
    const info = this.#methods.find(({ id }) => id === method);
    if (!info) return this.#open(blank(), { text: `There is no method “${method}”.`, error: true });
    const keys = info.options.map(({ key }) => key);
    const main = method === BUILT_METHOD ? this.#prepared.main : keys.slice(0, MAIN_OPTIONS);
    // That no edition's small print applies is nothing to show.
    const answered = (key: string) =>
      key in options && !(key === "edition" && options[key] === "none");
    this.folded = keys.filter((key) => !main.includes(key) && !answered(key));
    if (info !== this.info) this.rule = undefined;
    Object.assign(this, { info, options, notice, name: name === UNNAMED ? "" : name });
    const refusal = await this.#rebuild();
    // A name that the answers gave must go on following them.
    if (this.name === this.rule?.title) this.name = "";
    if (!refusal || python.state !== "ready") return;
    // Only a link or a record that was written by hand comes to this.
    const known = info.options.filter((option) => fits(option, options[option.key]));
    const wanted = Object.fromEntries(known.map(({ key }) => [key, options[key]]));
    this.notice = { text: `${refusal} Here is the nearest rule that works.`, error: true };
    this.options = changedOptions(info.options, settle(info.options, wanted));
    this.#rebuild();
  }

  #answer(options: OptionValues): void {
    // A rule that was saved under its title has no name to pass on.
    if (this.name === this.rule?.title) this.name = "";
    this.options = options;
    this.notice = undefined;
    this.#remember();
    this.#rebuild();
  }

  /** In the address, so that a reload or a visit to Compare loses nothing. */
  #remember(): void {
    const { hash } = new URL(variantLink("workshop/", { name: this.name, ...this.#rules }));
    keepInTab(LAST_RULE, hash);
    setFragment(hash);
    this.#hash = location.hash;
  }

  /** Has Python put the answers into words, and start the fight afresh. Returns any refusal. */
  async #rebuild({ fight = true } = {}): Promise<string> {
    const era = ++this.#era;
    const rules = this.#rules;
    const { roster, party } = currentParty();
    const { session } = this.widget;
    const seed: number = session.reply ? JSON.parse(session.reply.save).seed : this.#prepared.seed;
    this.waiting = true;
    try {
      const game = myProfile()?.id;
      const rule = await python.call("builder.build", { ...rules, roster, seed, game });
      // Any other method has its words on its page. Without them, the fight still shows the rule.
      if (!rule.steps.length) rule.steps = await stepsOf({ ...rules, game }).catch(() => []);
      if (era !== this.#era) return "";
      // The note changes when the example gains or loses its boss.
      const recast = rule.note !== this.rule?.note;
      this.rule = rule;
      this.trouble = "";
      if (fight || recast) session.put(rule.fight, { place: "", party, name: this.#variant.name });
    } catch (error) {
      if (era !== this.#era) return "";
      this.trouble = (error as Error).message;
    }
    this.waiting = false;
    return this.trouble;
  }

  /** The fight's own Set up has the same questions, and new dice. */
  #followFight({ detail: { view, save } }: CustomEvent<FightReply>): void {
    const { info, rule } = this;
    if (this.waiting || this.trouble || !rule || view.method !== info?.id || view.can_undo) return;
    const options = changedOptions(info.options, view.options);
    const sameDice = JSON.parse(save).seed === JSON.parse(rule.fight.save).seed;
    if (sameDice && sameRules({ method: info.id, options }, this.#rules)) return;
    this.options = options;
    this.#remember();
    this.#rebuild({ fight: false });
  }

  #rename(name: string): void {
    this.name = name;
    this.#remember();
    this.#nameFight();
  }

  readonly #takeName = ({ detail }: CustomEvent<Variant>) => this.#rename(detail.name);

  #nameFight(): void {
    const { session } = this.widget;
    session.filing = { ...session.filing, name: this.#variant.name };
    this.widget.requestUpdate();
  }

  /** A built rule is written out as a draft. Any other opens as its method's own source. */
  async #editAsPython(): Promise<void> {
    const { name, method, options } = this.#variant;
    const steps = this.closest("workshop-steps") as WorkshopSteps;
    if (method !== BUILT_METHOD) return steps.edit(`${location.hash}&method=${method}`);
    try {
      const source = await python.call("builder.source", { name, options });
      steps.edit(`draft=${draftWith(name, source)}`);
    } catch (error) {
      this.trouble = (error as Error).message;
    }
  }

  #drawUses(variant: Variant) {
    return html`<div class="builder__uses" role="group" aria-label="Use this rule">
        <a class="button button--primary" href=${variantLink("table/", variant)}>Run a fight</a>
        <a class="button" href=${variantLink("compare/", variant)}>Compare</a>
        <share-button .rule=${variant}></share-button>
        <button class="button" @click=${() => this.#editAsPython()}>Edit as Python</button>
      </div>`;
  }

  protected override render() {
    const { info, notice, rule, trouble } = this;
    const variant = this.#variant;
    const showRule = () =>
      this.querySelector(".builder__rule")?.scrollIntoView({
        behavior: calm() ? "auto" : "smooth",
      });
    return html`<python-status></python-status>
      ${notice ? html`<p class="notice ${notice.error ? "notice--error" : ""}" role="alert">${notice.text}</p>` : nothing}
      <div class="builder" aria-busy=${this.waiting}>
        <div class="builder__questions" role="group" aria-label="Questions">
          <method-options
            chips
            .options=${info?.options ?? []}
            .folded=${this.folded}
            .values=${this.options}
            @options-change=${({ detail }: CustomEvent<OptionValues>) => this.#answer(detail)}
          ></method-options>
          <div class="builder__glance">
            <p><b>Round 1:</b> <bdi>${rule?.order.join(", ")}</bdi></p>
            <button class="button" @click=${showRule}>See the rule</button>
          </div>
        </div>
        <section class="card builder__rule" aria-label="Your rule">
          ${trouble ? html`<p class="notice notice--error" role="alert">${trouble}</p>` : nothing}
          ${rule ? drawRule(variant.name, rule) : html`<p class="hint">Loading the rules…</p>`}
          <variant-saver
            .method=${info}
            .values=${this.options}
            .name=${this.name}
            .form=${this.querySelector(".builder__questions method-options")}
            label="Name your rule"
            @input=${(event: Event) => this.#rename(typed(event))}
            @variant-saved=${this.#takeName}
            @variant-renamed=${this.#takeName}
          ></variant-saver>
          ${this.#drawUses(variant)}
        </section>
        <div class="builder__fight">
          <initiative-widget staged ?hidden=${!rule} @fight-change=${this.#followFight}></initiative-widget>
          ${rule?.note ? html`<p class="hint">${rule.note}</p>` : nothing}
        </div>
      </div>`;
  }
}

customElements.define("rule-builder", RuleBuilder);
