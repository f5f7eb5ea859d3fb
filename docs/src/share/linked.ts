/** The rules that the address of `rule/` or `embed/` names. A link holds options, and never code. */

import { python } from "../python/client";
import type { HandoutPoint, OurRule } from "../python/door";
import { profileOf } from "../store/game";
import { isChanged, ruleFile, stepsOf } from "../store/rule-files";
import { type SharedRule, variantIn } from "../store/variants";

export type ShownRule = OurRule & { name: string; points: HandoutPoint[]; ahead?: string };

/** In the address's order. A built-in method has no `name` until its file has come. Throws only LinkError. */
export function linkedRules(): SharedRule[] {
  const parts = new URLSearchParams(location.hash.slice(1));
  const boss = (parts.get("boss") ?? undefined) as SharedRule["boss"];
  const game = parts.get("game") ?? undefined;
  return [...parts].flatMap(([key, value]): SharedRule[] => {
    if (key === "variant") return [{ ...variantIn(value), boss, game }];
    if (key !== "method" && key !== "methods") return [];
    return value.split(",").map((method) => ({ name: "", method, options: {}, boss, game }));
  });
}

/** The site's goblins suit any game that rolls a d20 against AC. Another has its own example. */
function castOf({ game }: SharedRule): string | undefined {
  const profile = game ? profileOf(game) : undefined;
  return profile?.armour === "none" ? profile.id : undefined;
}

export function needsPython(rule: SharedRule): boolean {
  return isChanged(rule) || Boolean(castOf(rule));
}

export async function load(rule: SharedRule): Promise<ShownRule> {
  const { name, method, options, boss } = rule;
  const file = ruleFile(method);
  // These come first, as Python refuses a bad link here.
  const points = await stepsOf(rule, file);
  const { seed, ahead, usual } = await file;
  const shown = needsPython(rule)
    ? await python.call("our_rule", { method, seed, options, boss, game: castOf(rule) })
    : { ...usual, ahead };
  return { ...shown, points, name: name || shown.fight.view.name };
}
