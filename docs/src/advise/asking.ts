import { python } from "../python/client";
import type { AdviceData, AdviceStep, Inquiry } from "../python/door";
import type { Crew } from "./crew";

/** So many answers are kept while the tab is open, so that Back need not search again. */
const KEPT = 12;
const answered = new Map<string, AdviceData>();

/** One search, from the question to the advice. */
export class Asking {
  status: "running" | "done" | "cancelled" | "failed";
  advice?: AdviceData;
  error = "";
  /** The sifting under way, which is where a cancelled search carries on from. */
  step?: AdviceStep;
  /** From 0 to 1. */
  done = 0;
  /** Goes up at each start and stop, so that a late reply is dropped. */
  #era = 0;

  constructor(
    readonly inquiry: Inquiry,
    readonly crew: Crew,
    readonly changed: () => void,
    built?: AdviceData,
  ) {
    this.advice = built ?? answered.get(JSON.stringify(inquiry));
    this.status = this.advice ? "done" : "running";
  }

  async start(): Promise<void> {
    const era = ++this.#era;
    // The crew knows a search by its object, and a fresh one sheds the jobs of an earlier start.
    const inquiry = { ...this.inquiry };
    this.crew.begin(inquiry);
    this.#report("running");
    try {
      let step = this.step ?? (await python.call("advice.step", { inquiry }));
      while (era === this.#era && !step.advice) {
        const results = await this.#play(inquiry, step, era);
        if (era !== this.#era) return;
        step = await python.call("advice.step", { inquiry, state: step.state, results });
      }
      if (era !== this.#era || !step.advice) return;
      this.advice = step.advice;
      answered.set(JSON.stringify(inquiry), step.advice);
      for (const old of [...answered.keys()].slice(0, -KEPT)) answered.delete(old);
      this.#end("done");
    } catch (error) {
      if (era !== this.#era) return;
      this.error = error instanceof Error ? error.message : String(error);
      this.#end("failed");
    }
  }

  cancel(): void {
    if (this.status === "running") this.#end("cancelled");
  }

  /** Stops, and leaves the extra workers up for the search that takes its place. */
  giveWay(): void {
    this.#era++;
    this.crew.rest();
  }

  #play(inquiry: Inquiry, step: AdviceStep, era: number): Promise<string[]> {
    const { jobs, start, stop } = step;
    this.step = step;
    this.done = start;
    this.changed();
    return Promise.all(
      jobs.map(async (job) => {
        const result = await this.crew.work(inquiry, job);
        if (era === this.#era) this.done += (stop - start) / jobs.length;
        this.changed();
        return result;
      }),
    );
  }

  #end(status: Asking["status"]): void {
    this.#era++;
    this.crew.dismiss();
    this.#report(status);
  }

  #report(status: Asking["status"]): void {
    this.status = status;
    this.changed();
  }
}
