/** A rule written in Python, as something that a fight or a comparison can be played by. */
import { html } from "lit";
import { siteUrl } from "../site/page";
import type { Backend, Op, ReplyTo, RequestFor } from "./backend";
import type { HouseRuleReply, MethodInfo } from "./door";
import { Runner } from "./runner";

const described = new Map<string, MethodInfo>();

/** What this source said of itself, if it has run in this tab. Asking runs nothing. */
export function knownRule(source: string): MethodInfo | undefined {
  return described.get(source);
}

/** It follows the message for code that asks for a `missing` part of initlib. */
export function upgradeLink() {
  return html`<a href=${siteUrl("guide/changelog/#mend-an-old-rule")}>Open the changelog</a>`;
}

/** Every request runs the source, so make one only at the reader's click. */
export class CodedRule implements Backend {
  /** Told how each request turned out. */
  heard?: (op: Op, outcome: HouseRuleReply | Error) => void;

  /** `python` is a `Runner`, unless the source is the site's own. */
  constructor(
    readonly source: string,
    readonly python: Backend,
  ) {}

  get runner(): Runner | undefined {
    return this.python instanceof Runner ? this.python : undefined;
  }

  async load(): Promise<MethodInfo> {
    return (await this.#ask()).method;
  }

  async call<O extends Op>(op: O, args: RequestFor<O>): Promise<ReplyTo<O>> {
    try {
      const answered = await this.#ask({ ...(args as object), op });
      this.heard?.(op, answered);
      // The door has answered `op` itself, and only wrapped the reply.
      return answered.reply as ReplyTo<O>;
    } catch (error) {
      this.heard?.(op, error as Error);
      throw error;
    }
  }

  async #ask(request?: Record<string, unknown>): Promise<HouseRuleReply> {
    const answered = await this.python.call("workshop.call", { source: this.source, request });
    described.set(this.source, answered.method);
    return answered;
  }
}
