/** Advice on the page: habits, a card for each change of rule, and the way on to Compare. */
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { count } from "../compare/format";
import type { AdviceData, AdviceStep, HabitData } from "../python/door";
import { siteUrl } from "../site/page";
import { toStored } from "../store/defaults";
import { linkTo } from "../store/links";
import type { MethodAdvice } from "./advice";
import { drawCard, drawSources } from "./card";
import { firstThoughts, inUse } from "./question";

/** Until Python has read the question, the build's list for their game stands in. */
export function drawAnswers(host: MethodAdvice, step?: AdviceStep) {
  const data = step?.advice;
  const { habits, advice } = data ?? firstThoughts(host.built, host.asked);
  const cards = repeat(
    advice,
    ({ label }) => label,
    (one, index) => drawCard(host, one, index, step),
  );
  const finished = data && !step.jobs.length;
  return html`${habits.length ? drawHabits(habits) : nothing} ${cards}
    ${data?.notes.map((note) => html`<p class="notice advice__note">${note}</p>`)}
    ${finished ? drawFoot(host, data) : nothing}`;
}

function drawHabits(habits: HabitData[]) {
  return html`<section class="card advice__habits" aria-label="Habits">
    <p class="eyebrow">First, with no new rule</p>
    <ul class="bare">
      ${habits.map(({ label, text }) => html`<li><b>${label}.</b> ${text}</li>`)}
    </ul>
    <details class="plain-fold">
      <summary>From GMs’ experience, not from our fights</summary>
      ${drawSources(habits.flatMap(({ sources }) => sources))}
    </details>
  </section>`;
}

function drawFoot({ built, asked }: MethodAdvice, data: AdviceData) {
  const { advice, fights, seed, game, defaults, left_out } = data;
  // With no blows there is no win rate to warn of, only a line to say why.
  const caveat = defaults
    ? html`<p class=${left_out ? "notice notice--warning" : "hint"}>${defaults}</p>`
    : nothing;
  if (!advice.length) {
    // A rule that was left out was judged on the same guesses.
    return html`${data.searched ? caveat : nothing}<p><a class="button" href=${siteUrl("methods/")}>See all the methods</a></p>`;
  }
  const advised = advice.map(({ method, options, label, roster }) => {
    return { method, options, label, roster };
  });
  const { keeps: _, ...same } = asked;
  const methods = [inUse(built, asked), ...advised].map(toStored);
  const setup = { ...same, methods, fights, seed, game };
  return html`${caveat}
    <p class="row">
      <a class="button" href=${linkTo("compare/", "setup", JSON.stringify(setup))}>Compare side by side</a>
      <span class="hint">We checked each rule in ${count(fights)} fights with this party.</span>
    </p>`;
}
