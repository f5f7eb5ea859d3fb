/** The players' handout: half a page, twice over, to be cut in two. It names nobody in the fight. */
import { html } from "lit";
import { python } from "../python/client";
import { myProfile } from "../store/game";
import { stepsOf } from "../store/rule-files";
import type { Subject } from "./contents";
import type { Printable } from "./paper";
import { drawPoints } from "./sheet";

export async function handoutFor(subject: Subject): Promise<Printable> {
  const { method, name, options, boss, game = myProfile()?.id } = subject;
  const [points, { title }] = await Promise.all([
    stepsOf({ method, options, boss, game }),
    python.call("wording", { method, options }),
  ]);
  const half = html`<section class="printout__half">
    <header>
      <p>Who goes when</p>
      <h1>${name ?? title}</h1>
    </header>
    ${drawPoints(points)}
  </section>`;
  return () => html`<div class="printout__halves">${half}${half}</div>`;
}
