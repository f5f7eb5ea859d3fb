import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { renderSVG } from "uqr";
import "../print/aid";
import { python } from "../python/client";
import { LightElement } from "../site/element";
import { siteUrl } from "../site/page";
import { fightFile } from "../store/fights";
import { myProfile, profileOf } from "../store/game";
import { fightLink } from "../store/links";
import { stepsOf } from "../store/rule-files";
import { download } from "../store/storage";
import { type SharedRule, variantLink } from "../store/variants";
import type { Session } from "../widget/session";
import { CHAT_LIMIT, roundForChat, ruleForChat } from "./chat";

/** A denser code is more than a phone can read across a table. */
const LONGEST_QR = 1200;

/**
 * `<share-options>` is all that Share offers. With a `session` that is `at-table` it has the round's
 * order, and with any session the whole fight. A coded rule has no `rule`, and so only the order.
 */
export class ShareOptions extends LightElement {
  @property({ attribute: false }) rule?: SharedRule;
  @property({ attribute: false }) session?: Session;
  @property({ type: Boolean, attribute: "at-table" }) atTable = false;
  @state() private chat = "";
  @state() private order = "";
  @state() private trouble = "";
  /** The label of the field that was last copied, and how that went. */
  @state() private copied = { label: "", outcome: "" };
  #writtenFor = "";

  protected override willUpdate(_: PropertyValues): void {
    const subject = JSON.stringify([this.rule, this.session?.reply?.save]);
    if (subject !== this.#writtenFor) this.#write(subject);
  }

  /** The rule, with the game that it is for: the fight's at the table, and else the GM's own. */
  get #rule(): SharedRule | undefined {
    const played = this.atTable ? this.session?.reply?.view.game.id : undefined;
    return this.rule && { ...this.rule, game: played ?? this.rule.game ?? myProfile()?.id };
  }

  async #write(subject: string): Promise<void> {
    const rule = this.#rule;
    const view = this.atTable ? this.session?.reply?.view : undefined;
    [this.#writtenFor, this.chat, this.order, this.trouble] = [subject, "", "", ""];
    try {
      const seen = view && (await python.call("players.view", { view }));
      if (subject === this.#writtenFor && seen) this.order = roundForChat(seen);
      const steps = rule && (await stepsOf(rule));
      if (subject !== this.#writtenFor || !steps) return;
      this.chat = ruleForChat(rule.name, steps, forPlayers(rule));
    } catch (error) {
      if (subject === this.#writtenFor) this.trouble = (error as Error).message;
    }
  }

  /** Some text, and the button that copies it. */
  #drawField(label: string, text: string, button: string, rows = 0, more: unknown = nothing) {
    const copy = async ({ currentTarget }: Event) => {
      const field = (currentTarget as Element).closest(".share__field");
      let outcome = "Copied.";
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        outcome = "This browser would not copy it. It is selected: copy it by hand.";
        field?.querySelector<HTMLInputElement>("input, textarea")?.select();
      }
      this.copied = { label, outcome };
    };
    const tooLong = text.startsWith("http") && text.length > CHAT_LIMIT;
    return html`<div class="share__field">
      <label class="field">
        <span>${label}</span>
        ${
          rows
            ? html`<textarea readonly rows=${rows} placeholder="Writing it…" .value=${text}></textarea>`
            : html`<input readonly .value=${text} />`
        }
      </label>
      ${tooLong ? html`<span class="notice notice--warning">This link is too long for a chat. Send it by e-mail.</span>` : nothing}
      <div class="row">
        <button class="button" ?disabled=${!text} @click=${copy}>${button}</button>
        ${more}
        <output class="hint">${this.copied.label === label ? this.copied.outcome : ""}</output>
      </div>
    </div>`;
  }

  #drawForPlayers(rule: SharedRule) {
    const url = forPlayers(rule);
    // The promise is rejected when the GM changes their mind.
    const send = () => navigator.share({ title: rule.name, url }).catch(() => {});
    const sendButton =
      "share" in navigator ? html`<button class="button" @click=${send}>Send…</button>` : nothing;
    return html`<div class="share__players">
        ${this.#drawField("Link for your players", url, "Copy link", 0, sendButton)}
        ${
          url.length > LONGEST_QR
            ? nothing
            : html`<details class="share__code">
                <summary aria-label="The link as a QR code. Press to enlarge it">
                  <svg viewBox="0 0 1 1" aria-hidden="true">${unsafeSVG(renderSVG(url, { border: 3 }))}</svg>
                </summary>
              </details>`
        }
      </div>
      ${this.#drawField("For your group’s chat", this.chat, "Copy text", 3)}`;
  }

  #drawForPaperAndBlog(rule: SharedRule) {
    const { session, atTable } = this;
    const title = rule.name.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const source = addressOf("embed/", rule).replaceAll("&", "&amp;");
    const snippet = `<iframe src="${source}" title="${title}" width="100%" height="560" style="border:0" loading="lazy"></iframe>`;
    return html`<div class="row">
        <print-aid
          method=${rule.method}
          .variant=${{ name: session && !session.variant ? undefined : rule.name, options: rule.options, boss: rule.boss, game: rule.game }}
          .save=${atTable ? session?.reply?.save : undefined}
          .fightTitle=${atTable ? session?.title : undefined}
        ></print-aid>
      </div>
      ${this.#drawField("For your blog", snippet, "Copy snippet")}`;
  }

  #drawForAnotherGm(rule: SharedRule) {
    const { session } = this;
    if (!session?.reply) {
      const link = variantLink("workshop/", rule);
      const changed = Object.keys(rule.options).length > 0;
      return changed
        ? this.#drawField("For another GM, to keep or change", link, "Copy GM’s link")
        : nothing;
    }
    const { save, view } = session.reply;
    const file = fightFile({ save, title: session.title, name: session.name, round: view.round });
    const saveFile = html`<button class="button" @click=${() => download(file.name, file.text)}>Download file</button>`;
    const label = "For another GM: the whole fight, with every foe’s numbers";
    return this.#drawField(label, fightLink(save, session), "Copy GM’s link", 0, saveFile);
  }

  protected override render() {
    const [rule, { atTable, trouble }] = [this.#rule, this];
    return html`${trouble ? html`<p class="notice notice--error" role="alert">${trouble}</p>` : nothing}
    ${rule ? this.#drawForPlayers(rule) : nothing}
    ${atTable ? this.#drawField("This round, as your players see it", this.order, "Copy order", 3) : nothing}
    ${rule ? [this.#drawForPaperAndBlog(rule), this.#drawForAnotherGm(rule)] : nothing}`;
  }
}

/** A method as it comes has a short address, unless the GM calls it something else. */
function addressOf(path: string, rule: SharedRule): string {
  const plain = rule.isUsual ? `${siteUrl(path)}#method=${rule.method}` : variantLink(path, rule);
  return rule.boss ? `${plain}&boss=${rule.boss}` : plain;
}

function forPlayers(rule: SharedRule): string {
  const game = rule.game ? profileOf(rule.game) : undefined;
  return addressOf("rule/", rule) + (game && !game.fifth_edition ? `&game=${game.id}` : "");
}

customElements.define("share-options", ShareOptions);
