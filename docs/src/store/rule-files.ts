/** What the build has worked out for each method, and a rule's steps in words. */
import { python } from "../python/client";
import type { HandoutPoint, HandoutRequest, OurRule } from "../python/door";
import { siteUrl } from "../site/page";
import { profileOf } from "./game";
import { LinkError } from "./links";

/** tools/steps/rule_files.py writes it. */
interface RuleFile {
  source: string;
  steps: HandoutPoint[];
  /** For a game other than 5e. */
  borrowedSteps: HandoutPoint[];
  seed: number;
  ahead: string;
  usual: OurRule;
}

type Rule = Omit<HandoutRequest, "source">;

export async function ruleFile(method: string): Promise<RuleFile> {
  const address = siteUrl(`assets/rules/${encodeURIComponent(method)}.json`);
  const response = await fetch(address).catch(() => undefined);
  if (!response) throw new Error("The rule could not load. Check your connection.");
  if (!response.ok) throw new LinkError(`This link names a method, “${method}”, that is not here.`);
  return response.json();
}

export function isChanged({ options, boss }: Rule): boolean {
  return Boolean(boss) || Object.keys(options ?? {}).length > 0;
}

/** Only a changed rule waits for Python. */
export async function stepsOf(rule: Rule, file = ruleFile(rule.method)): Promise<HandoutPoint[]> {
  const { method, options, boss } = rule;
  const { source, steps, borrowedSteps } = await file;
  const game = rule.game ? profileOf(rule.game) : undefined;
  if (!isChanged(rule)) return !game || game.fifth_edition ? steps : borrowedSteps;
  return python.call("handout", { method, source, options, boss, game: game?.id });
}
