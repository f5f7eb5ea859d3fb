/** What just happened, what the fight is waiting for, and the ways to answer. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { EventData, OfferData, PromptData, Snapshot, TurnData } from "../python/door";
import { revealButtons } from "./boards/hidden";
import { declareForm, declaresOnBoard } from "./declare";
import type { FightElement, Sheet } from "./fight-element";
import { submitted, typed } from "./forms";
import { icon } from "./icons";
import { FOLD, markOf, type Picture } from "./picture";
import { totalsLabel } from "./totals";

const NEWS_SHOWN = 3;
const NEWS_SPOKEN = 8;
/** With more offers than this, a short screen shows only the leading ones and keeps the rest in a sheet. */
const FEW_OFFERS = 4;
const LEADING_OFFERS = 2;
/** A bigger die is typed only. */
const TAPPED_DIE = 20;

/** What Next does to each kind of turn. */
const AFTER: Record<TurnData["kind"], string> = {
  turn: "Next turn",
  extra: "Next turn",
  legendary: "Next: it takes one",
  dying: "Next: mark nothing",
};

function sentence({ kind, text, reason }: EventData): string {
  return kind === "turn" || kind === "dying" ? `${text}: ${reason}` : text;
}

/** The events since the last step that the heading and the prompt do not already tell. */
function news({ news }: Snapshot): string[] {
  return news.filter(({ told }) => !told).map(sentence);
}

/** The latest news that there is room for. A reminder outranks the record of what the GM just did. */
function headlines({ news }: Snapshot): string[] {
  const fresh = news.filter(({ told }) => !told);
  const ranked = fresh.toSorted((a, b) => Number(a.kind !== "edit") - Number(b.kind !== "edit"));
  // The way to the rest takes a line of its own.
  const shown = new Set(fresh.length > NEWS_SHOWN ? ranked.slice(1 - NEWS_SHOWN) : fresh);
  return fresh.filter((event) => shown.has(event)).map(sentence);
}

function reason({ turns, prompt }: Snapshot): string {
  if (prompt.kind === "declare") return "Keep an action, change it, or join another with +.";
  return prompt.kind === "totals" ? "" : (turns.at(-1)?.reason ?? "");
}

/** The whole of it in words, a paragraph to each part, for a screen reader. */
export function announcement(picture: Picture) {
  const { view } = picture;
  const round = view.news.some((event) => event.kind === "round") ? view.title : "";
  const { headline, question, text } = view.prompt;
  const now = headline ? [headline, reason(view), question] : [text, reason(view)];
  return [round, ...news(view).slice(-NEWS_SPOKEN), view.notice, ...now]
    .filter(Boolean)
    .map((text) => html`<p>${text}</p>`);
}

export function drawPrompt(host: FightElement, picture: Picture) {
  const { view } = picture;
  const { prompt } = view;
  const lines = headlines(view);
  const earlier = news(view).length - lines.length;
  const actor = picture.fighter(view.turns.at(-1)?.who[0] ?? null);
  const { headline, question, text } = prompt;
  const why = reason(view);
  const { choices, offers } = buttons(host, picture);
  return html`
    ${
      lines.length
        ? html`<div class="prompt__news">
            ${
              earlier > 0
                ? html`<button @click=${() => host.openSheet("log")}>${earlier} more in the log</button>`
                : nothing
            }
            ${lines.map((line) => html`<div>${line}</div>`)}
          </div>`
        : nothing
    }
    ${view.notice ? html`<div class="prompt__notice">${view.notice}</div>` : nothing}
    <div class="prompt__main">
      ${actor ? picture.token({ who: actor, mark: markOf(actor) }) : nothing}
      <div>
        ${
          headline
            ? html`<div class="prompt__actor">${headline}</div>`
            : html`<div class="prompt__text" ?data-long=${text.length > 36}>${text}</div>`
        }
        ${why ? html`<div class="prompt__reason">${why}</div>` : nothing}
      </div>
    </div>
    ${headline ? html`${drawAnswers(offers)}<div class="prompt__text">${question}</div>` : nothing}
    ${prompt.kind === "roll" ? rollForm(host, prompt) : nothing}
    ${prompt.kind === "declare" && !declaresOnBoard(picture) ? declareForm(host, picture) : nothing}
    ${
      prompt.kind === "totals"
        ? html`<div class="prompt__answers">
            <span class="prompt__hint">Type them as they are called, or</span>
            <button class="button" @click=${() => host.openSheet("list")}>Paste a list</button>
          </div>`
        : nothing
    }
    ${drawAnswers(headline ? choices : [...choices, ...offers])}
  `;
}

/** The `choices` answer the question. The `offers` belong to the turn, and so stay beside it. */
function buttons(host: FightElement, picture: Picture) {
  const { prompt } = picture.view;
  const offBoard = prompt.choices.filter(({ who }) => !picture.picks.has(who ?? 0));
  const choices = (prompt.kind === "choice" ? offBoard : []).map(
    (choice) =>
      html`<button class="button prompt__choice" @click=${() => host.pick(choice)}>
        ${choice.label}
      </button>`,
  );
  const crowded = prompt.offers.length > FEW_OFFERS;
  const more = html`<button class="button prompt__more" @click=${() => host.openSheet("offers")}>
    ${prompt.offers.length - LEADING_OFFERS} more…
  </button>`;
  const acting = picture.present.filter((who) => picture.isActing(who));
  const offers = [
    ...revealButtons(picture, acting),
    ...prompt.offers.map((one, at) => offerButton(host, one, crowded && at >= LEADING_OFFERS)),
    crowded ? more : nothing,
    endGroupTurns(host, prompt),
  ].filter((button) => button !== nothing);
  return { choices, offers };
}

function drawAnswers(buttons: unknown[]) {
  if (!buttons.length) return nothing;
  return html`<div class="prompt__answers" ?data-many=${buttons.length > 3}>${buttons}</div>`;
}

function offerButton(host: FightElement, { key, label }: OfferData, spare = false) {
  const at = host.reply?.view.prompt.at;
  const take = () => host.stepAndClose({ step: "take", args: { offer: key } }, at);
  return html`<button class="button" ?data-spare=${spare} @click=${take}>${label}</button>`;
}

export function offersSheet(host: FightElement, { text, offers }: PromptData): Sheet {
  return { title: text, body: offers.map((offer) => offerButton(host, offer)) };
}

/** One press for the rest of a big group, whose turns the GM has run as one. */
function endGroupTurns(host: FightElement, { group_turns, at }: PromptData) {
  if (group_turns < FOLD) return nothing;
  const end = () => host.session.step({ step: "end_group_turns" }, at);
  return html`<button class="button" @click=${end}>End all ${group_turns} turns</button>`;
}

function rollForm(host: FightElement, { sides, at }: PromptData) {
  const faces = Array.from({ length: sides <= TAPPED_DIE ? sides : 0 }, (_, index) => index + 1);
  const { die = "" } = host.session.entries.typed;
  const type = (event: Event) => host.session.enter({ typed: { die: typed(event) } });
  return html`<form class="roll" novalidate @submit=${submitted(() => die && host.next())}>
    <input
      class="input"
      data-digits
      inputmode="numeric"
      enterkeyhint="next"
      autocomplete="off"
      aria-label="What the d${sides} shows"
      placeholder="Type"
      .value=${live(die)}
      @input=${type}
    />
    ${faces.map(
      (value) =>
        html`<button
          type="button"
          class="button"
          @click=${() => host.session.step({ step: "answer", args: { value } }, at)}
        >
          ${value}
        </button>`,
    )}
  </form>`;
}

function nextLabel(host: FightElement, prompt?: PromptData): string {
  switch (prompt?.kind) {
    case "turn":
      return AFTER[host.reply?.view.turns.at(-1)?.kind ?? "turn"];
    case "totals":
      return `Next: ${totalsLabel(host)}`;
    case "declare":
      return prompt.choices.length > 1 ? "Next: all declared" : "Next: declared";
    case "roll":
      return `Next: ${host.session.entries.typed.die?.trim() || "roll for me"}`;
    case "choice": {
      const usual = prompt.choices.find(({ value }) => value === prompt.default);
      return `Next: ${prompt.draw ? "draw for me" : usual?.label}`;
    }
    default:
      return "Next";
  }
}

/** Always the same three buttons, so that they keep their places and the focus. */
export function drawBar(host: FightElement) {
  const { session } = host;
  const view = session.reply?.view;
  const history = (step: "undo" | "redo", name: string, possible?: boolean) =>
    html`<button
      class="button fight__history"
      aria-disabled=${!possible || session.stalled}
      @click=${() => session.step({ step })}
    >
      ${icon(step)}<span>${name}</span>
    </button>`;
  return html`<div class="fight__bar">
    ${history("undo", "Undo", view?.can_undo || session.waiting > 0)}
    <button class="button button--primary fight__next" aria-disabled=${session.stalled} @click=${() => host.next()}>
      <span>${session.stalled ? "Next, once it has loaded…" : nextLabel(host, view?.prompt)}</span>
    </button>
    ${history("redo", "Redo", view?.can_redo)}
  </div>`;
}
