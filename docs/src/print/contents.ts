/** Gathers what goes on the GM's aid, from the method's page and from Python. */
import { python } from "../python/client";
import type { HandoutRequest, OptionValues } from "../python/door";
import { siteUrl } from "../site/page";
import { myProfile } from "../store/game";
import { currentRoster } from "../store/rosters";
import type { Contents } from "./sheet";

/** What is to be printed. */
export interface Subject {
  method: string;
  /** The name of the GM's variant, if it is one. */
  name?: string;
  options?: OptionValues;
  /** What a remedy gives the boss. */
  boss?: HandoutRequest["boss"];
  /** The id of a profile. Without one, the GM's own game. */
  game?: string;
  /** A fight, whose combatants are printed in place of the editor's roster. */
  save?: string;
  /** What the GM calls that fight. */
  title?: string;
}

export async function gather(subject: Subject): Promise<Contents> {
  const { method, name, options, save, title, game = myProfile()?.id } = subject;
  const party = currentRoster();
  const [page, aid] = await Promise.all([
    methodPage(method),
    save
      ? python.call("aid.fight", { save })
      : python.call("aid", { method, roster: party?.roster, options, game }),
  ]);
  const rosterName = save ? "In this fight" : (party?.name ?? "The example cast");
  return { page, aid, rosterName, variantName: name, title };
}

async function methodPage(method: string): Promise<Document> {
  const address = siteUrl(`methods/${method}/`);
  if (location.href.startsWith(address) && document.querySelector(".method")) return document;
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error("The method’s page could not load. Check your connection.");
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
