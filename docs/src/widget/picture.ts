/** One snapshot, indexed for drawing: who is who, who can be picked, and which groups are folded. */
import { html } from "lit";
import type { Answer, FighterData, LaneData, MarkData, Snapshot } from "../python/door";
import { sideNumber } from "../strip/cast";

/** So many of one group, side by side, fold into one. */
export const FOLD = 4;

/** What a tap on the board can do. */
export interface Hands {
  pick(choice: Answer): void;
  inspect(who: FighterData): void;
  /** Only where there is a players' view. */
  reveal?(group: FighterData[]): void;
  toggle(fold: string): void;
  readonly unfolded: ReadonlySet<string>;
}

/** One thing to draw: a mark, or a folded run of them. */
export interface Item {
  /** Stays the same as the thing moves about the board. */
  key: string;
  /** For a fold, a summary of its marks. */
  mark: MarkData;
  who?: FighterData;
  fold?: { key: string; open: boolean; members: FighterData[]; acting?: FighterData };
}

export function markOf(who?: FighterData, state: MarkData["state"] = "waiting"): MarkData {
  return {
    who: who?.id ?? null,
    state,
    count: "",
    note: "",
    tags: [],
    text: "",
    side: "",
    at: 0,
    red: false,
    hidden: false,
  };
}

/** Whether someone is down, but dying or stable. */
export function clingsOn({ up, fate }: FighterData): boolean {
  return !up && fate !== null && fate !== "dead";
}

/** With a real minus sign, since some games go below 0. */
export function numeral(number: number): string {
  return String(number).replace("-", "−");
}

/** Splits a list wherever an entry does not belong with the one before. */
export function runs<T>(list: T[], together: (a: T, b: T) => boolean): T[][] {
  const found: T[][] = [];
  for (const entry of list) {
    const run = found.at(-1);
    if (run && together(run.at(-1) as T, entry)) run.push(entry);
    else found.push([entry]);
  }
  return found;
}

export class Picture {
  readonly view: Snapshot;
  readonly hands: Hands;
  /** The choices that are made with the Pick button on someone's card. */
  readonly picks = new Map<number, Answer>();
  readonly #fighters: Map<number, FighterData>;
  readonly #sides: string[];
  readonly #keys = new Map<string, number>();

  constructor(view: Snapshot, hands: Hands, { picking = true } = {}) {
    this.view = view;
    this.hands = hands;
    this.#fighters = new Map(view.fighters.map((who) => [who.id, who]));
    this.#sides = [...new Set(["party", "foes", ...view.fighters.map((who) => who.side)])];
    if (!picking || view.prompt.kind !== "choice") return;
    for (const choice of view.prompt.choices) {
      if (choice.by_name && choice.who !== null) this.picks.set(choice.who, choice);
    }
  }

  fighter(id: number | null): FighterData | undefined {
    return id === null ? undefined : this.#fighters.get(id);
  }

  get present(): FighterData[] {
    return this.view.fighters.filter((who) => who.present);
  }

  /** Whether someone is out of the fight, and so is folded away. A PC who may yet be saved is not. */
  isFallen(who?: FighterData): boolean {
    return who !== undefined && !who.up && !this.isActing(who) && !clingsOn(who);
  }

  /** The board's lanes without the fallen. Their tokens stay in a bag, where they can be drawn. */
  get lanes(): LaneData[] {
    const { shape, lanes } = this.view.board;
    if (shape === "stack") return lanes;
    return lanes.flatMap((lane) => {
      const marks = lane.marks.filter((mark) => !this.isFallen(this.fighter(mark.who)));
      const emptied = lane.marks.length > 0 && !marks.length;
      return emptied && shape !== "lanes" ? [] : [{ ...lane, marks }];
    });
  }

  get sides(): string[] {
    return this.#sides;
  }

  isActing(who: FighterData): boolean {
    return this.view.turns.at(-1)?.who.includes(who.id) ?? false;
  }

  /** Marks for people whom the method's board does not place. */
  marksFor(fighters: FighterData[]): MarkData[] {
    return fighters.map((who) => markOf(who, this.isActing(who) ? "now" : "waiting"));
  }

  /** The number that gives a side its colour and shape, from 1 to 6; 0 for nobody's. */
  sideNumber(side: string): number {
    return sideNumber(this.#sides.indexOf(side));
  }

  token({ who, mark, fold }: Pick<Item, "mark" | "who"> & { fold?: unknown }) {
    const side = this.sideNumber(who?.side ?? mark.side);
    const initial = [...(who?.group_name ?? mark.text)][0]?.toUpperCase() ?? "";
    const letter = who && !fold ? who.letter : side ? initial : "★";
    return html`<span class="token" data-side=${side} data-long=${letter.length > 2} aria-hidden="true"
      >${letter}</span
    >`;
  }

  /** The token of a whole side. */
  sideToken(side: string) {
    return this.token({ mark: { ...markOf(), side, text: side } });
  }

  /** The things to draw for these marks. An open fold is followed by its members. */
  items(marks: MarkData[], where = ""): Item[] {
    const group = (mark: MarkData) => {
      const who = this.fighter(mark.who);
      return who && !clingsOn(who) ? who.group : undefined;
    };
    const together = (a: MarkData, b: MarkData) =>
      group(a) !== undefined && group(a) === group(b) && a.at === b.at;
    return runs(marks, together).flatMap((run) => {
      const members = [...new Set(run.flatMap((mark) => this.fighter(mark.who) ?? []))];
      const [who] = members;
      if (!who || members.length < FOLD) return run.map((mark) => this.item(mark));
      const key = this.#unique(`group ${who.group} ${where}`);
      const open = this.hands.unfolded.has(key);
      const now = run.filter((mark) => mark.state === "now");
      const acting = now.length === 1 ? this.fighter(now[0]?.who ?? null) : undefined;
      const head = { key, who, mark: this.#summary(run), fold: { key, open, members, acting } };
      return open ? [head, ...run.map((mark) => this.item(mark))] : [head];
    });
  }

  item(mark: MarkData): Item {
    return { key: this.#unique(`${mark.who ?? mark.text}`), mark, who: this.fighter(mark.who) };
  }

  #summary(run: MarkData[]): MarkData {
    const [first, last] = [run[0], run.at(-1)] as [MarkData, MarkData];
    const now = run.some((mark) => mark.state === "now");
    const next = run.find((mark) => mark.state !== "done" && this.fighter(mark.who)?.up);
    const shared = run.every((mark) => mark.note === first.note) ? first.note : "";
    const ends = [...new Set([first.count, last.count])];
    // Half a range would look like a number that is cut off, and a crowd is in no order.
    const ranged = ends.every(Boolean) && (ends.length < 2 || this.view.board.shape !== "pick");
    return {
      ...first,
      state: now ? "now" : (next?.state ?? "done"),
      count: ranged ? ends.join("…") : "",
      note: shared,
      tags: first.tags.filter((tag) => run.every((mark) => mark.tags.includes(tag))),
    };
  }

  #unique(stem: string): string {
    const number = (this.#keys.get(stem) ?? 0) + 1;
    this.#keys.set(stem, number);
    return `${stem}/${number}`;
  }
}
