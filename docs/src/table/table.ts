import { html, nothing } from "lit";
import { openPlayersView, showToPlayers } from "../players/show";
import { keepAidReady } from "../print/fight";
import { python } from "../python/client";
import type { FightReply, MethodInfo } from "../python/door";
import { onFragment, setFragment } from "../site/address";
import "../roster/import"; // At once, so that Reinforce is ready for the first key.
import { afterRoster } from "../roster/unused";
import { stayAwake } from "../site/awake";
import { siteUrl } from "../site/page";
import { DRAFT_METHOD, subscribeToDrafts } from "../store/drafts";
import {
  fightAt,
  type KeptFight,
  type KeptRule,
  listFights,
  nameFight,
  subscribeToFights,
  TABLE,
} from "../store/fights";
import { fragment, MAX_UNPACKED, unpack } from "../store/links";
import type { Stored } from "../store/storage";
import { linkedName, linkedVariant, type Variant, variantLink } from "../store/variants";
import { FightElement, type Sheet } from "../widget/fight-element";
import { changedOptions } from "../widget/options";
import { currentParty } from "../widget/party";
import { type Listed, listMethods } from "../widget/picker";
import { Picture } from "../widget/picture";
import { drawBar } from "../widget/prompt";
import { variantName } from "../widget/session";
import { type Customs, customsForm, fightCustoms } from "../widget/sheets/customs";
import { drawLog } from "../widget/sheets/log";
import "./chooser";
import { TurnClock } from "./clock";
import { CodedRules, codeButton, codedShareSheet } from "./coded";
import { breakSheet, debriefFold, debriefSheet } from "./evening";
import { keyList, onKey } from "./keys";
import { savedFights, titleField } from "./saved";
import { keepSetUp, keptSetUp, type SetUp } from "./setup";
import { type Stranded, StrandedCard } from "./stranded";

const AT_TABLE = { place: TABLE, party: 0 };

/** The set-up screen keeps its method in the address, so that Back and a reload bring it again. */
function chosenInAddress(): string | undefined {
  return fragment("method") ?? fragment("variant");
}

/**
 * `<initiative-table method="id">` runs a real fight on the whole screen. With no fight, it sets one
 * up, and offers that method first.
 */
export class InitiativeTable extends FightElement {
  #methods: MethodInfo[] = [];
  /** The method for a new fight, or to switch to. */
  #choice?: Variant;
  #entered = keptSetUp();
  /** The link that is being opened. */
  #link?: string;
  /** The link that could not be opened. */
  #badLink?: string;
  #sleep?: () => void;
  readonly #coded = new CodedRules(this);
  readonly #stranded = new StrandedCard(this);

  constructor() {
    super();
    this.addController(new TurnClock(this, () => ["break", "debrief"].includes(this.sheet)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.backendFor = ({ rule }) => (rule ? this.#coded.backend(rule) : python);
    // Once the GM plays any fight, a reload must bring that back, and not a link's error.
    this.addEventListener("fight-change", this.#forgetBadLink);
    this.#choice ??= { name: "", method: this.getAttribute("method") ?? "", options: {} };
    const keys = (event: KeyboardEvent) => this.reply && onKey(this, event);
    document.addEventListener("keydown", keys);
    this.stops.push(
      () => document.removeEventListener("keydown", keys),
      () => this.#keepAwake(false),
      onFragment(() => this.#followLink()),
      subscribeToFights(() => this.requestUpdate()),
      subscribeToDrafts(() => this.requestUpdate()),
      () => this.#coded.runner.stop(),
      showToPlayers(this),
      keepAidReady(this),
    );
    listMethods().then((methods) => {
      this.#methods = methods;
      this.requestUpdate();
    });
    const left = fightAt(TABLE);
    if (this.#followLink() || this.#stranded.shown || !left) return;
    if (left.data.rule) this.#coded.waiting = left.id;
    else this.resume(left);
  }

  /** Goes to the set-up screen. The fight stays saved. */
  leave(): void {
    this.#choice = this.#inUse ?? this.#choice;
    const { rule } = this.session.filing;
    if (rule && this.#choice && this.#choice.method === this.#coded.own[0]?.id) {
      this.#choice = { ...this.#choice, name: "", method: DRAFT_METHOD + rule.draft };
    }
    if (this.#coded.runner.busy) this.#coded.runner.stop();
    if (this.reply) {
      // Death saves are left as they were set here, since a link or an older fight has them off.
      const { real_dice } = this.reply.view;
      if (real_dice !== this.#entered.customs.real_dice) {
        this.#setCustoms({ real_dice, call_totals: real_dice });
      }
    }
    // The set-up screen has no button to leave it by.
    if (document.fullscreenElement === this) document.exitFullscreen();
    this.sheet = "";
    this.session.put(undefined, AT_TABLE);
  }

  #enter(changes: Partial<SetUp>): void {
    this.#entered = { ...this.#entered, ...changes };
    keepSetUp(this.#entered);
  }

  readonly #setCustoms = (to: Partial<Customs>) => {
    this.#enter({ customs: { ...this.#entered.customs, ...to } });
    this.requestUpdate();
  };

  async resume(record: Stored<KeptFight>): Promise<boolean> {
    // A fight from a method's page moves here, so that this is what a reload brings back.
    const moved = { ...record, data: { ...record.data, ...AT_TABLE } };
    if (await this.#arrive(this.session.resume(moved))) return true;
    await this.#stranded.offerForKept(record.data);
    return false;
  }

  async openFile(file: File): Promise<void> {
    if (file.size <= MAX_UNPACKED) await this.#open(await file.text());
    else this.session.refuse("This file is over 10 MB, too large to be a saved fight.");
  }

  /** Goes on with a fight under another rule. With `rule`, that is a draft, and its code runs. */
  async goOn({ save, kept }: Stranded, instead: Variant | Promise<Variant>, rule?: KeptRule) {
    const filing = { ...AT_TABLE, rule };
    const opened = await this.#arrive(this.session.openUnder(save, instead, filing, kept));
    if (!opened && this.isConnected) scrollTo(0, 0);
    return opened;
  }

  async #open(save: string, name?: string): Promise<boolean> {
    // A link or a file must not set off the code that is kept with the GM's own copy of it.
    const same = listFights().find(
      ({ data }) => data.save === save && data.place === TABLE && !data.rule,
    );
    if (same) return this.resume(same);
    if (await this.#arrive(this.session.open(save, { ...AT_TABLE, name }))) return true;
    await this.#stranded.offer({ save }, this.#link !== undefined);
    return false;
  }

  async #arrive(opening: Promise<boolean>): Promise<boolean> {
    const close = this.closer();
    if (!(await opening)) return false;
    this.#coded.waiting = undefined;
    this.#stranded.show();
    this.#enter({ title: "" });
    close();
    this.requestUpdate();
    await this.updateComplete;
    if (!this.isConnected) return true;
    // From now on, Back and a reload must bring the fight, and not the set-up screen.
    if (chosenInAddress() !== undefined) setFragment("");
    scrollTo(0, 0);
    this.focusNext();
    return true;
  }

  /** Acts on `#fight=…`, `#variant=…` or `#method=id`, and says whether there was one. */
  #followLink(): boolean {
    const [packed, method] = [fragment("fight"), chosenInAddress()];
    if (method !== undefined) {
      this.leave();
      try {
        this.#choice = linkedVariant() ?? { name: "", method, options: {} };
      } catch (error) {
        this.session.refuse((error as Error).message);
      }
    } else if (packed !== undefined && packed !== this.#link) this.#openLink(packed);
    return (packed ?? method) !== undefined;
  }

  async #openLink(packed: string): Promise<void> {
    this.#link = packed;
    try {
      // The link stays in the address until its fight is saved, in case of a reload.
      if ((await this.#open(unpack(packed), linkedName())) && this.isConnected) setFragment("");
    } catch (error) {
      this.session.refuse((error as Error).message);
    }
    this.#link = undefined;
    this.#badLink = fragment("fight");
  }

  readonly #forgetBadLink = () => {
    if (this.reply && this.#badLink !== undefined && this.#badLink === fragment("fight")) {
      setFragment("");
    }
  };

  get #inUse(): Variant | undefined {
    if (!this.reply) return undefined;
    const { method, view } = this.reply;
    const options = changedOptions(method.options, view.options);
    return { name: this.session.name, method: method.id, options };
  }

  /** The method that takes over after this round, under its variant's name if it has one. */
  get #coming(): Variant | undefined {
    const next = this.reply?.view.next;
    const method = this.#methods.find(({ id }) => id === next?.method);
    if (!next || !method) return next ?? undefined;
    return { ...next, name: variantName(method, next.options) ?? next.name };
  }

  #keepAwake(awake: boolean): void {
    if (awake) this.#sleep ??= stayAwake();
    else {
      this.#sleep?.();
      this.#sleep = undefined;
    }
  }

  override openSheet(name = ""): void {
    if (name === "switch") this.#choice = this.#coming ?? this.#inUse;
    super.openSheet(name);
  }

  protected override get state() {
    if (python.state !== "ready") return python.state;
    return this.session.opening || !this.#methods.length ? "loading" : "ready";
  }

  override get runner() {
    return this.#coded.runner;
  }

  protected override drawTrouble() {
    const { id, codeFault } = this.session;
    const kept = codeFault && listFights().find((fight) => fight.id === id)?.data;
    if (!kept?.rule) return super.drawTrouble();
    return html`${super.drawTrouble()}
      <button class="button table__way-out" @click=${() => this.#stranded.offerForKept(kept)}>Go on under another rule</button>`;
  }

  protected override updated(): void {
    super.updated();
    this.#keepAwake(this.isConnected && this.reply !== undefined);
  }

  #chooser(more: Listed[]) {
    const change = ({ detail }: CustomEvent<Variant>) => {
      this.#choice = detail;
      if (!this.reply) setFragment(new URL(variantLink("table/", detail)).hash);
      this.requestUpdate();
    };
    return html`<method-chooser .value=${this.#choice} .more=${more} @method-change=${change}></method-chooser>`;
  }

  protected override sheetCalled(name: string, reply: FightReply): Sheet | undefined {
    if (name === "menu")
      return { title: this.session.title || "This fight", body: this.#menu(reply) };
    if (name === "keys") return { title: "Keys", body: keyList() };
    if (name === "saved") return { title: "Saved fights", body: savedFights(this) };
    if (name === "break") return breakSheet(this);
    if (name === "debrief") return debriefSheet(this);
    const { rule } = this.session.filing;
    if (name === "share" && rule) return codedShareSheet(this, rule);
    if (name !== "switch") return super.sheetCalled(name, reply);
    const { method, options } = this.#choice ?? reply.view;
    return {
      title: "Switch method",
      body: html`${this.#chooser(this.#coded.own)}
        <button class="button button--primary" @click=${() => this.stepAndClose({ step: "switch", args: { method, options } })}>
          Switch after this round
        </button>
        <span class="hint">Hit points and effects carry over. Undo takes the switch back.</span>`,
    };
  }

  #menu({ view, method, save }: FightReply) {
    const opens = (sheet: string, label: string) =>
      html`<button class="button" @click=${() => this.openSheet(sheet)}>${label}</button>`;
    const { rule } = this.session.filing;
    const hasPage = method.id !== this.#coded.own[0]?.id;
    const fullScreen = () => {
      this.openSheet();
      if (document.fullscreenElement) document.exitFullscreen();
      else this.requestFullscreen().catch(() => {});
    };
    return html`<div class="sheet__form">
        ${opens("join", "Reinforcements")} ${opens("switch", "Switch method")}
        ${opens("log", "Log")} ${opens("share", "Share")}
        <button class="button" @click=${() => this.leave()}>New fight</button>
        ${opens("saved", "Saved fights")}
        ${opens("break", "Take a break")} ${opens("debrief", "How long it took")}
        ${
          document.fullscreenEnabled
            ? html`<button class="button" @click=${fullScreen}>
                ${document.fullscreenElement ? "Leave full screen" : "Full screen"}
              </button>`
            : nothing
        }
        ${opens("keys", "Keys")}
        <button class="button" @click=${() => openPlayersView(this)}>Players’ view</button>
        ${
          rule
            ? codeButton({ name: this.session.name, rule })
            : html`<print-aid method=${method.id} .save=${save} .variant=${{ name: this.session.variant, options: view.options }}></print-aid>`
        }
      </div>
      ${fightCustoms(this.session, view)}
      ${titleField(this.session.title, (title) => nameFight(this.session.id ?? "", title))}
      <span class="hint">
        ${method.summary}
        ${hasPage ? html`<a href=${siteUrl(`methods/${method.id}/`)}>Read the rule</a>` : nothing}
      </span>`;
  }

  protected override render() {
    return this.reply || this.session.opening ? this.#fight() : this.#setUp();
  }

  #fight() {
    const view = this.reply?.view;
    const picture = view && new Picture(view, this);
    const then = view?.next ? `, then ${this.#coming?.name}` : "";
    return html`<div class="fight fight--table">
        <div class="fight__head">
          <div class="fight__title">
            <strong>${view?.title}</strong><span>${this.status || this.session.name + then}</span>
          </div>
          ${this.drawTool("targets", "heart", "Damage")} ${this.drawTool("join", "plus", "Reinforce")}
          ${this.drawTool("menu", "menu", "More")}
        </div>
        ${this.drawBoard(picture)}
        <div class="table__log">${view ? drawLog(view) : nothing}</div>
        ${this.drawPrompt(picture)} ${drawBar(this)}
      </div>
      ${this.drawSheet()}`;
  }

  #setUp() {
    const { drafts } = this.#coded;
    const method = [...drafts, ...this.#methods].find(({ id }) => id === this.#choice?.method);
    const start = () => {
      if (!method || !this.#choice) {
        this.session.refuse("Choose a method first.");
        this.querySelector<HTMLElement>("method-picker select")?.focus();
        return;
      }
      const { name, options } = this.#choice;
      const { roster } = currentParty();
      const setup = { method: method.id, options, roster, ...this.#entered.customs };
      const rule = this.#coded.ruleFor(method.id);
      const filing = { ...AT_TABLE, rule, name: rule ? method.name : name };
      const asked = rule ? this.#coded.named(rule, setup) : setup;
      this.#arrive(this.session.start(asked, filing, { title: this.#entered.title }));
    };
    return html`${this.drawTrouble()}
      ${this.#stranded.shown ? this.#stranded.draw(this.#methods) : this.#coded.drawWaiting()}
      <div class="table__setup">
        <section class="card stack">
          <h2>New fight</h2>
          ${this.#chooser(drafts)} ${this.#coded.drawOptionsButton(method?.id)}
          ${customsForm(this.#entered.customs, this.#setCustoms)}
          ${titleField(this.#entered.title, (title) => this.#enter({ title }))}
          <h3>Who fights</h3>
          <roster-editor .fields=${method?.uses}></roster-editor>
          <div class="table__start">
            <button class="button button--primary" @click=${afterRoster(this, start)}>Start the fight</button>
          </div>
        </section>
        <section class="card stack">
          <h2>Saved fights</h2>
          ${debriefFold()} ${savedFights(this)}
        </section>
      </div>`;
  }
}

customElements.define("initiative-table", InitiativeTable);
