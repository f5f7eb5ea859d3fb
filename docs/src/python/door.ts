/** Made by `make types` from the signatures in initlib/web/. Do not edit. */

export type MethodsRequest = Record<string, never>;
export type OptionInfo = SwitchInfo | NumberInfo | ChoiceInfo | ChartInfo;
export type FieldValue = boolean | number | string | number[] | string[] | null;
export type FightStepRequest =
  | AnswerRequest
  | EndGroupTurnsRequest
  | TakeRequest
  | JoinRequest
  | DropRequest
  | ReviveRequest
  | RemoveRequest
  | RevealRequest
  | HideRequest
  | DamageRequest
  | HealRequest
  | SetTemporaryHpRequest
  | SetDeathSavesRequest
  | SetFateRequest
  | PutAheadRequest
  | UseDeathSavesRequest
  | ChangeRequest
  | CorrectRequest
  | AddEffectRequest
  | EndEffectRequest
  | UseRealDiceRequest
  | SwitchRequest
  | UndoRequest
  | RedoRequest;
export type EndGroupTurnsArgs = Record<string, never>;
export type UndoArgs = Record<string, never>;
export type RedoArgs = Record<string, never>;
export type Unit = "rate" | "points" | "turns" | "rounds" | "count" | "place" | "minutes";

export interface Door {
  operations: Operations;
  refusal: Refusal;
}
export interface Operations {
  methods: MethodsOperation;
  wording: WordingOperation;
  strips: StripsOperation;
  aid: AidOperation;
  "aid.fight": AidFightOperation;
  handout: HandoutOperation;
  our_rule: OurRuleOperation;
  "fight.new": FightNewOperation;
  "fight.open": FightOpenOperation;
  "fight.stranded": FightStrandedOperation;
  "fight.step": FightStepOperation;
  "fight.on_deck": FightOnDeckOperation;
  "fight.costs": FightCostsOperation;
  "fight.totals": FightTotalsOperation;
  "players.view": PlayersViewOperation;
  "lab.describe": LabDescribeOperation;
  "lab.run": LabRunOperation;
  "lab.csv": LabCsvOperation;
  "lab.fight": LabFightOperation;
  "lab.luck": LabLuckOperation;
  "lab.example": LabExampleOperation;
  "advice.step": AdviceStepOperation;
  "advice.work": AdviceWorkOperation;
  "builder.build": BuilderBuildOperation;
  "builder.source": BuilderSourceOperation;
  "workshop.source": WorkshopSourceOperation;
  "workshop.call": WorkshopCallOperation;
  "workshop.check": WorkshopCheckOperation;
  "workshop.script": WorkshopScriptOperation;
  "roster.form": RosterFormOperation;
  "roster.view": RosterViewOperation;
  "roster.read": RosterReadOperation;
  "roster.join": RosterJoinOperation;
  "roster.put_combatant": RosterPutCombatantOperation;
  "roster.put_action": RosterPutActionOperation;
  "roster.remove_action": RosterRemoveActionOperation;
  "roster.export": RosterExportOperation;
}
export interface MethodsOperation {
  request: MethodsRequest;
  reply: MethodInfo[];
}
/**
 * A method's entry in the catalogue.
 */
export interface MethodInfo {
  id: string;
  name: string;
  summary: string;
  family: string;
  games: string[];
  traits: string[];
  uses: string[];
  options: OptionInfo[];
  sources: SourceInfo[];
}
export interface SwitchInfo {
  key: string;
  label: string;
  help: string;
  only_if: {
    [k: string]: string[];
  };
  when?: {
    [k: string]: string[];
  }[];
  kind: "switch";
  default: boolean;
}
export interface NumberInfo {
  key: string;
  label: string;
  help: string;
  only_if: {
    [k: string]: string[];
  };
  when?: {
    [k: string]: string[];
  }[];
  kind: "number";
  default: number;
  low: number;
  high: number;
}
/**
 * A choice in `choice_when` is open only then. One that is shut gives way to the first open.
 */
export interface ChoiceInfo {
  key: string;
  label: string;
  help: string;
  only_if: {
    [k: string]: string[];
  };
  when?: {
    [k: string]: string[];
  }[];
  kind: "choice";
  default: string;
  choices: {
    [k: string]: string;
  };
  choice_when?: {
    [k: string]: {
      [k: string]: string[];
    }[];
  };
}
export interface ChartInfo {
  key: string;
  label: string;
  help: string;
  only_if: {
    [k: string]: string[];
  };
  when?: {
    [k: string]: string[];
  }[];
  kind: "chart";
  default: {
    [k: string]: number;
  };
  low: number;
  high: number;
}
export interface SourceInfo {
  title: string;
  url: string;
}
export interface WordingOperation {
  request: WordingRequest;
  reply: Wording;
}
export interface WordingRequest {
  method: string;
  options?: OptionValues | null;
}
export interface OptionValues {
  [k: string]:
    | boolean
    | number
    | string
    | {
        [k: string]: number;
      };
}
/**
 * What a method is called under some options, and its rule in a sentence.
 */
export interface Wording {
  title: string;
  summary: string;
  game: GameInfo;
}
/**
 * A game's words, for forms and boards. `Game` explains them.
 */
export interface GameInfo {
  id: string;
  name: string;
  initiative: string;
  is_score: boolean;
  quickness: string;
  harm: string;
  harm_short: string;
  armour: "ascending" | "descending" | "none";
  ac_base: number;
  fifth_edition: boolean;
  boss_action: string;
  dying_switch: string;
  conditions: string[];
}
export interface StripsOperation {
  request: StripsRequest;
  reply: StripData[];
}
export interface StripsRequest {
  rules: Played[];
}
export interface Played {
  method: string;
  options?: OptionValues | null;
  roster?: RosterData | null;
  game?: string | null;
}
/**
 * A roster as it is stored. Each row has only the fields that the GM gave.
 */
export interface RosterData {
  format: "initlib-roster";
  version: number;
  combatants: {
    [k: string]: FieldValue;
  }[];
  actions: {
    [k: string]: FieldValue;
  }[];
}
/**
 * What `<turn-strip>` draws.
 */
export interface StripData {
  cast: CombatantInfo[];
  rounds: BeatData[][];
}
export interface CombatantInfo {
  id: number;
  name: string;
  letter: string;
  side: string;
  pc: boolean;
}
/**
 * A turn, or with `lost` the moment at which there would have been one.
 */
export interface BeatData {
  who: number[];
  extra: boolean;
  lost: ("surprise" | "spell" | "other") | null;
  drops: number[];
  reason: string;
}
export interface AidOperation {
  request: AidRequest;
  reply: Aid;
}
export interface AidRequest {
  method: string;
  roster?: RosterData | null;
  options?: OptionValues | null;
  game?: string | null;
}
/**
 * `charts` holds the changed rows of each table, by its option's key.
 *
 * A cell of `rows` ends in a question mark if it is a default, and `legend` then says so. Any
 * `steps` stand in place of those on the method's page, and already hold the GM's changes. If the
 * method is `borrowed` from another game, what its page says of 0 hit points is not this game's.
 */
export interface Aid {
  title: string;
  summary: string;
  columns: string[];
  rows: string[][];
  legend: string;
  steps: HandoutPoint[];
  changes: string[];
  charts: {
    [k: string]: {
      [k: string]: string;
    };
  };
  options: OptionValues;
  borrowed: boolean;
  tokens: CutOut[];
}
export interface HandoutPoint {
  lead: string;
  text: string;
}
export interface CutOut {
  name: string;
  side: string;
}
export interface AidFightOperation {
  request: AidFightRequest;
  reply: Aid;
}
export interface AidFightRequest {
  save: string;
}
export interface HandoutOperation {
  request: HandoutRequest;
  reply: HandoutPoint[];
}
export interface HandoutRequest {
  method: string;
  source: string;
  options?: OptionValues | null;
  boss?: ("turns" | "legendary") | null;
  game?: string | null;
}
export interface OurRuleOperation {
  request: OurRuleRequest;
  reply: OurRule;
}
export interface OurRuleRequest {
  method: string;
  seed: number;
  options?: OptionValues | null;
  boss?: ("turns" | "legendary") | null;
  game?: string | null;
}
export interface OurRule {
  strip: StripData;
  fight: FightReply;
}
export interface FightReply {
  save: string;
  view: Snapshot;
  method: MethodInfo;
}
/**
 * All that the widget draws.
 *
 * Attributes:
 *     next: The method that takes over after this round.
 *     turns: The turns under way, the innermost last.
 *     so_far: The turns of each round. In a long fight the early rounds are empty.
 *     actions: Each action's kind, by its name.
 *     known_effects: The names of effects that the method takes into account.
 *     typical_actions: One action of each kind that the method tells apart.
 */
export interface Snapshot {
  method: string;
  name: string;
  summary: string;
  changes: string[];
  options: OptionValues;
  game: GameInfo;
  next: MethodInUse | null;
  round: number;
  title: string;
  notice: string;
  turns: TurnData[];
  prompt: PromptData;
  board: Board;
  so_far: BeatData[][];
  fighters: FighterData[];
  actions: {
    [k: string]: string;
  };
  news: NewsData[];
  log: EventData[];
  real_dice: boolean;
  call_totals: boolean;
  death_saves: boolean;
  known_effects: string[];
  typical_actions: string[];
  can_undo: boolean;
  can_redo: boolean;
}
/**
 * `name` and `summary` are true of its options.
 */
export interface MethodInUse {
  method: string;
  name: string;
  summary: string;
  changes: string[];
  options: OptionValues;
}
export interface TurnData {
  who: number[];
  reason: string;
  kind: "turn" | "extra" | "legendary" | "dying";
}
/**
 * What the fight is waiting for.
 *
 * Attributes:
 *     at: Names this pause, and no other in the fight.
 *     draw: Whether the choice is of a real token or card.
 *     about: The fighters whom the text names as acting, choosing or declaring.
 *     headline: Whose turn it is, if the `question` is not about them. Otherwise empty.
 *     question: The `text`, less the news that whoever is acting has fallen.
 *     group_turns: How many turns `end_group_turns` would end; 0 if it cannot be used.
 *     summoner: Whoever is acting, if they have a count that a summon could share.
 */
export interface PromptData {
  kind: "turn" | "notice" | "choice" | "declare" | "roll" | "totals";
  text: string;
  choices: Answer[];
  default: string | number | null;
  sides: number;
  offers: OfferData[];
  at: string;
  draw: boolean;
  about: number[];
  headline: string;
  question: string;
  group_turns: number;
  summoner: number | null;
}
/**
 * One answer to a choice or, in a declaration, one fighter with their usual plan.
 *
 * Attributes:
 *     by_name: Whether the label is just the fighter's name, so that a tap on them says it all.
 *     actions: In a declaration, the parts of the plan.
 *     own: In a declaration, their usual actions, their powers, and all that they have declared.
 *     hint: For a total, the dice and the bonus: `d20 + 3`.
 */
export interface Answer {
  value: string;
  label: string;
  who: number | null;
  by_name: boolean;
  actions: string[];
  own: string[];
  hint: string;
}
export interface OfferData {
  key: string;
  label: string;
}
/**
 * A method's `View`, with ids for its fighters. initlib/kit/view.py explains the parts.
 */
export interface Board {
  shape: "list" | "lanes" | "pick" | "seats" | "stack" | "cards" | "track";
  lanes: LaneData[];
  caption: string;
  open_caption: string;
  length: number;
}
export interface LaneData {
  label: string;
  marks: MarkData[];
  note: string;
  now: boolean;
  open: boolean;
}
export interface MarkData {
  who: number | null;
  state: "waiting" | "now" | "done" | "held";
  count: string;
  note: string;
  tags: string[];
  text: string;
  side: string;
  at: number;
  red: boolean;
  hidden: boolean;
}
/**
 * Someone who is or was in the fight.
 *
 * Attributes:
 *     count: That of the first of their `corrections`.
 *     tied_before: Whoever is just before them on the same count, for `put_ahead`.
 *     tied_after: Whoever is just after them on it.
 *     legendary: Their legendary actions a round.
 *     death_saves: Null unless they are down and the fight keeps 5e's tally for them.
 *     fate: How a member of the party at 0 stands, if the game's rule says.
 *     state: The same in the game's word, or `down`. Empty for someone who is well.
 */
export interface FighterData {
  id: number;
  name: string;
  letter: string;
  side: string;
  group: number;
  group_name: string;
  present: boolean;
  up: boolean;
  hidden: boolean;
  initiative: number;
  dex: number;
  hp: number;
  max_hp: number;
  temporary_hp: number;
  ac: number;
  pending_damage: number;
  legendary: number;
  legendary_left: number;
  death_saves: DeathSavesData | null;
  fate: ("dying" | "stable" | "dead") | null;
  state: string;
  tied_before: number | null;
  tied_after: number | null;
  count: number | null;
  corrections: CorrectionData[];
  plan: string;
  conditions: string[];
  effects: EffectData[];
  fields: {
    [k: string]: FieldValue;
  };
  assumed: string[];
}
export interface DeathSavesData {
  successes: number;
  failures: number;
  fate: "dying" | "stable" | "dead";
}
export interface CorrectionData {
  label: string;
  count: number;
  low: number;
  high: number;
}
export interface EffectData {
  id: number;
  name: string;
  duration: string;
  value: number | null;
}
/**
 * An event since the last step. It is `told` if the title or the prompt says the same.
 */
export interface NewsData {
  round: number;
  kind: string;
  text: string;
  who: number[];
  reason: string;
  told: boolean;
}
/**
 * A line of the story. `kind` is `round`, `turn`, `dying`, `lost`, `note` or `edit`.
 */
export interface EventData {
  round: number;
  kind: string;
  text: string;
  who: number[];
  reason: string;
}
export interface FightNewOperation {
  request: FightNewRequest;
  reply: FightReply;
}
export interface FightNewRequest {
  method: string;
  roster?: RosterData | null;
  seed?: number | null;
  options?: OptionValues | null;
  rolls?: {
    [k: string]: (number | string)[];
  } | null;
  real_dice?: boolean;
  totals?: {
    [k: string]: number;
  } | null;
  death_saves?: boolean;
  call_totals?: boolean;
  game?: string | null;
}
export interface FightOpenOperation {
  request: FightOpenRequest;
  reply: FightReply;
}
export interface FightOpenRequest {
  save: string;
  instead?: string | null;
  options?: OptionValues | null;
}
export interface FightStrandedOperation {
  request: FightStrandedRequest;
  reply: StrandedFight | null;
}
export interface FightStrandedRequest {
  save: string;
}
/**
 * Where a fight stands whose coded rule is not to be had.
 *
 * Attributes:
 *     missing: That rule's id.
 *     goes_on_under: The id of the built-in method that it has switched to, if it needs no other.
 */
export interface StrandedFight {
  missing: string;
  round: number;
  fighters: FighterData[];
  goes_on_under: string | null;
}
export interface FightStepOperation {
  request: FightStepRequest;
  reply: FightReply;
}
export interface AnswerRequest {
  save: string;
  step: "answer";
  args?: AnswerArgs;
}
export interface AnswerArgs {
  value?:
    | number
    | string
    | {
        [k: string]: string | string[];
      }
    | {
        [k: string]: number;
      }
    | null;
  sure?: boolean;
}
export interface EndGroupTurnsRequest {
  save: string;
  step: "end_group_turns";
  args?: EndGroupTurnsArgs;
}
export interface TakeRequest {
  save: string;
  step: "take";
  args: TakeArgs;
}
export interface TakeArgs {
  offer: string;
}
export interface JoinRequest {
  save: string;
  step: "join";
  args: JoinArgs;
}
export interface JoinArgs {
  reinforcements: RosterData | string;
  summoner?: string | number | null;
}
export interface DropRequest {
  save: string;
  step: "drop";
  args: DropArgs;
}
export interface DropArgs {
  who: number | string;
}
export interface ReviveRequest {
  save: string;
  step: "revive";
  args: ReviveArgs;
}
export interface ReviveArgs {
  who: number | string;
}
export interface RemoveRequest {
  save: string;
  step: "remove";
  args: RemoveArgs;
}
export interface RemoveArgs {
  who: number | string;
}
export interface RevealRequest {
  save: string;
  step: "reveal";
  args: RevealArgs;
}
export interface RevealArgs {
  who: string | number | (number | string)[];
}
export interface HideRequest {
  save: string;
  step: "hide";
  args: HideArgs;
}
export interface HideArgs {
  who: string | number | (number | string)[];
}
export interface DamageRequest {
  save: string;
  step: "damage";
  args: DamageArgs;
}
export interface DamageArgs {
  who: string | number | (number | string)[];
  amount: number | string;
  half?: (number | string)[];
}
export interface HealRequest {
  save: string;
  step: "heal";
  args: HealArgs;
}
export interface HealArgs {
  who: string | number | (number | string)[];
  amount: number | string;
  sure?: boolean;
}
export interface SetTemporaryHpRequest {
  save: string;
  step: "set_temporary_hp";
  args: SetTemporaryHpArgs;
}
export interface SetTemporaryHpArgs {
  who: string | number | (number | string)[];
  amount: number | string;
}
export interface SetDeathSavesRequest {
  save: string;
  step: "set_death_saves";
  args: SetDeathSavesArgs;
}
export interface SetDeathSavesArgs {
  who: number | string;
  successes: number | string;
  failures: number | string;
}
export interface SetFateRequest {
  save: string;
  step: "set_fate";
  args: SetFateArgs;
}
export interface SetFateArgs {
  who: number | string;
  fate: string;
}
export interface PutAheadRequest {
  save: string;
  step: "put_ahead";
  args: PutAheadArgs;
}
export interface PutAheadArgs {
  who: number | string;
  of: number | string;
}
export interface UseDeathSavesRequest {
  save: string;
  step: "use_death_saves";
  args?: UseDeathSavesArgs;
}
export interface UseDeathSavesArgs {
  on?: boolean;
}
export interface ChangeRequest {
  save: string;
  step: "change";
  args: ChangeArgs;
}
export interface ChangeArgs {
  who: number | string;
  fields: {
    [k: string]: FieldValue;
  };
}
export interface CorrectRequest {
  save: string;
  step: "correct";
  args: CorrectArgs;
}
export interface CorrectArgs {
  who: number | string;
  count: number | string;
  which?: number | string;
}
export interface AddEffectRequest {
  save: string;
  step: "add_effect";
  args: AddEffectArgs;
}
export interface AddEffectArgs {
  who: string | number | (number | string)[];
  name: string;
  until?: string;
  rounds?: number | string;
  owner?: string | number | null;
}
export interface EndEffectRequest {
  save: string;
  step: "end_effect";
  args: EndEffectArgs;
}
export interface EndEffectArgs {
  effect: number | string;
}
export interface UseRealDiceRequest {
  save: string;
  step: "use_real_dice";
  args?: UseRealDiceArgs;
}
export interface UseRealDiceArgs {
  on?: boolean;
  call_totals?: boolean;
}
export interface SwitchRequest {
  save: string;
  step: "switch";
  args: SwitchArgs;
}
export interface SwitchArgs {
  method: string;
  options?: OptionValues | null;
}
export interface UndoRequest {
  save: string;
  step: "undo";
  args?: UndoArgs;
}
export interface RedoRequest {
  save: string;
  step: "redo";
  args?: RedoArgs;
}
export interface FightOnDeckOperation {
  request: FightOnDeckRequest;
  reply: number[][];
}
export interface FightOnDeckRequest {
  save: string;
}
export interface FightCostsOperation {
  request: FightCostsRequest;
  reply: {
    [k: string]: string;
  };
}
export interface FightCostsRequest {
  save: string;
  plans: {
    [k: string]: string | string[];
  };
}
export interface FightTotalsOperation {
  request: FightTotalsRequest;
  reply: PastedTotals;
}
export interface FightTotalsRequest {
  save: string;
  text: string;
}
/**
 * The `totals` by the `value` of each choice, and the names that fit nobody or several.
 */
export interface PastedTotals {
  totals: {
    [k: string]: number;
  };
  unmatched: string[];
}
export interface PlayersViewOperation {
  request: PlayersViewRequest;
  reply: SeenFight;
}
export interface PlayersViewRequest {
  view: Snapshot;
  on_deck?: number[][];
}
/**
 * All that reaches the players' window.
 *
 * Attributes:
 *     call: Whose turn it is, or else what the table is waiting for.
 *     tally: How the death saves stand, for someone who is making one.
 *     acting: Whose turn it is, by id.
 *     on_deck: The same for each turn that is sure to follow.
 *     offstage: Whether the fight waits on someone hidden. The window then stays as it was.
 */
export interface SeenFight {
  game: GameInfo;
  title: string;
  call: string;
  tally: string;
  acting: number[];
  on_deck: number[][];
  offstage: boolean;
  board: SeenBoard;
  fighters: SeenFighter[];
}
export interface SeenBoard {
  shape: "list" | "lanes" | "pick" | "seats" | "stack" | "cards" | "track";
  lanes: SeenLane[];
  caption: string;
  length: number;
}
export interface SeenLane {
  label: string;
  marks: SeenMark[];
  note: string;
  now: boolean;
}
export interface SeenMark {
  who: number | null;
  state: "waiting" | "now" | "done" | "held";
  count: string;
  tags: string[];
  text: string;
  side: string;
  at: number;
  red: boolean;
}
/**
 * Only the party has `health`, and only if it was given.
 */
export interface SeenFighter {
  id: number;
  name: string;
  letter: string;
  side: string;
  group: number;
  group_name: string;
  present: boolean;
  up: boolean;
  health: SeenHealth | null;
  death_saves: DeathSavesData | null;
  fate: ("dying" | "stable" | "dead") | null;
  state: string;
  conditions: string[];
  effects: string[];
}
export interface SeenHealth {
  hp: number;
  max_hp: number;
  temporary_hp: number;
  pending_damage: number;
}
export interface LabDescribeOperation {
  request: LabDescribeRequest;
  reply: LabInfo;
}
export interface LabDescribeRequest {
  game?: string | null;
}
/**
 * All that a form needs. `examples` are the metrics that one fight can show.
 */
export interface LabInfo {
  examples: string[];
  policies: PolicyInfo[];
  targeting: TargetingInfo[];
  presets: PresetInfo[];
  wants: WantInfo[];
  seconds: PaceInfo[];
}
export interface PolicyInfo {
  id: string;
  name: string;
  summary: string;
}
export interface TargetingInfo {
  id: string;
  summary: string;
}
export interface PresetInfo {
  id: string;
  name: string;
  summary: string;
  roster: RosterData;
}
/**
 * A complaint, and the metrics that answer it.
 */
export interface WantInfo {
  id: string;
  complaint: string;
  metrics: string[];
}
export interface PaceInfo {
  key: string;
  label: string;
  seconds: number;
}
export interface LabRunOperation {
  request: LabRunRequest;
  reply: Progress;
}
export interface LabRunRequest {
  study: StudyData;
  state?: string | null;
  seconds?: number;
}
/**
 * The arguments of `initlib.compare`.
 *
 * Attributes:
 *     methods: The first is the one that the rest are set against.
 *     roster: A stored roster, a preset's id, or null for the game's example encounter.
 *     seed: Without one it takes 1, so that a link always gives the same figures.
 *     wants: Like `minutes`, they change only the report, so a run's state holds good for others.
 */
export interface StudyData {
  methods: EntryData[];
  roster?: RosterData | string | null;
  fights?: number;
  seed?: number;
  policy?: string;
  targeting?: string;
  wants?: string[];
  seconds?: {
    [k: string]: number;
  };
  minutes?: number;
  game?: string;
}
/**
 * One method to compare.
 */
export interface EntryData {
  method: string;
  options?: OptionValues;
  label?: string;
  policy?: string;
  foe_policy?: string;
  roster?: string;
}
export interface Progress {
  state: string;
  done: number;
  total: number;
  report: ReportData;
}
export interface ReportData {
  game: string;
  fights: number;
  seed: number;
  policy: string;
  targeting: string;
  results: MethodResult[];
  assumptions: string[];
  defaults: string;
  left_out: string;
  small_part: string;
  wants: string[];
  seconds: PaceInfo[];
  minutes: number | null;
  questions: QuestionInfo[];
  metrics: MetricInfo[];
  combatants: CombatantInfo[];
  places: string[];
  roster: RosterData;
}
/**
 * What was found under one method. A metric is in `metrics` or in `not_applicable`.
 */
export interface MethodResult {
  method: string;
  name: string;
  label: string;
  options: OptionValues;
  policy: string;
  foe_policy: string;
  policy_name: string;
  choices: string[];
  metrics: {
    [k: string]: Estimate;
  };
  not_applicable: {
    [k: string]: string;
  };
  printed: {
    [k: string]: InWords;
  };
  arbitrary: {
    [k: string]: string;
  };
  against_first: {
    [k: string]: "higher" | "lower" | "no clear difference";
  };
  verdict: Verdict | null;
  share_text: string;
  differences: Difference[];
  summary: string;
  distributions: {
    [k: string]: Share[];
  };
  combatants: CombatantPlaces[];
  actions: ActionPlaces[];
  strip: Strip;
}
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
/**
 * An estimate in words: `58%`, and `56% to 60%` or nothing.
 */
export interface InWords {
  value: string;
  span: string;
}
/**
 * A method against the one in use. In each list, what bears on a want comes first.
 *
 * Attributes:
 *     answers: A sentence for each want, on whether this helps.
 *     depends: Differences that do not hold under every way of playing.
 *     swing: What to do, if the fight gets much easier or harder.
 *     win_rate: A sentence or two, or nothing if the roster cannot give it.
 *     minutes: Likewise.
 */
export interface Verdict {
  answers: string[];
  gains: Difference[];
  costs: Difference[];
  changes: Difference[];
  depends: Difference[];
  swing: string;
  win_rate: string;
  minutes: string;
}
/**
 * A sentence, whole as `text`, and cut in three around the `figure` that it turns on.
 *
 * Attributes:
 *     effect: A `change` is a matter of taste.
 *     want: The want that it bears on, or nothing.
 *     headline: What it means at the table, with no figure.
 *     depends: What it depends on, or nothing if it holds under every way of playing.
 */
export interface Difference {
  metric: string;
  question: string;
  effect: "gain" | "cost" | "change";
  want: string;
  headline: string;
  depends: string;
  text: string;
  before: string;
  figure: string;
  after: string;
}
export interface Share {
  value: number;
  share: number;
}
export interface CombatantPlaces {
  places: number[];
  no_turn: number;
  place: Estimate | null;
  id: number;
  goes_before: Estimate | null;
  bonus_goes_before: Estimate | null;
}
export interface ActionPlaces {
  places: number[];
  no_turn: number;
  place: Estimate | null;
  action: string;
}
/**
 * One fight, turn by turn.
 */
export interface Strip {
  rounds: BeatData[][];
  outcome: string;
  won: boolean;
  cut_short: boolean;
}
export interface QuestionInfo {
  key: string;
  text: string;
}
export interface MetricInfo {
  key: string;
  question: string;
  label: string;
  unit: Unit;
  definition: string;
}
export interface LabCsvOperation {
  request: LabCsvRequest;
  reply: string;
}
export interface LabCsvRequest {
  study: StudyData;
  state: string;
}
export interface LabFightOperation {
  request: LabFightRequest;
  reply: ToldFight[];
}
export interface LabFightRequest {
  study: StudyData;
  number: number;
}
/**
 * With the reason for each turn. `follow` has each combatant's waits, by their id.
 */
export interface ToldFight {
  rounds: BeatData[][];
  outcome: string;
  won: boolean;
  cut_short: boolean;
  label: string;
  cast: CombatantInfo[];
  follow: {
    [k: string]: FightMoment[];
  };
}
/**
 * Something to point at in a strip, and the sentence that says what it is.
 *
 * Attributes:
 *     size: How much of it there is, to set against another fight.
 *     bands: Their ends count turns from 0 through the whole strip.
 *     who: The id of whoever it happens to.
 */
export interface FightMoment {
  size: number;
  text: string;
  bands: Stretch[];
  who: number | null;
}
export interface Stretch {
  from: number;
  to: number;
  kind: "wait" | "danger" | "lit";
}
export interface LabLuckOperation {
  request: LabLuckRequest;
  reply: Strip[][];
}
export interface LabLuckRequest {
  study: StudyData;
  first: number;
}
export interface LabExampleOperation {
  request: LabExampleRequest;
  reply: Example;
}
export interface LabExampleRequest {
  study: StudyData;
  result: number;
  metric: string;
  against?: number | null;
  first?: number;
}
/**
 * The number of a fight, and the place in it under each method that was asked about.
 */
export interface Example {
  number: number;
  moments: (FightMoment | null)[];
}
export interface AdviceStepOperation {
  request: AdviceStepRequest;
  reply: AdviceStep;
}
export interface AdviceStepRequest {
  inquiry: Inquiry;
  results?: string[] | null;
}
/**
 * The arguments of `initlib.advise`.
 */
export interface Inquiry {
  wants: string[];
  keeps?: string[];
  current?: EntryData;
  roster?: RosterData | string | null;
  seconds?: {
    [k: string]: number;
  };
  minutes?: number;
  game?: string;
}
/**
 * The advice so far, in which a card has no verdict until it is checked.
 *
 * Attributes:
 *     rosters: For each card, the roster to play it with.
 *     bosses: For each card, what it gives the boss.
 */
export interface AdviceStep {
  advice: AdviceData;
  roster: RosterData;
  rosters: RosterData[];
  bosses: (("turns" | "legendary") | null)[];
  jobs: number[];
}
/**
 * Habits, and up to three changes of rule, best first.
 */
export interface AdviceData {
  habits: HabitData[];
  advice: Advised[];
  wants: string[];
  keeps: string[];
  current: string;
  game: string;
  seed: number;
  fights: number;
  minutes: number | null;
  searched: number;
  notes: string[];
  left_out: string;
  defaults: string;
}
export interface HabitData {
  label: string;
  text: string;
  sources: SourceInfo[];
}
/**
 * A change of rule that would help. Only in the browser may its verdict be still to come.
 */
export interface Advised {
  label: string;
  summary: string;
  catch: string;
  sources: SourceInfo[];
  method: string;
  options: OptionValues;
  roster?: string;
  changes: string[];
  brief: Brief;
  gains: string[];
  costs: string[];
  helps: string[];
  verdict: Verdict | null;
  share_text: string;
}
export interface Brief {
  gains: string[];
  costs: string[];
}
export interface AdviceWorkOperation {
  request: AdviceWorkRequest;
  reply: string;
}
export interface AdviceWorkRequest {
  inquiry: Inquiry;
  job: number;
}
export interface BuilderBuildOperation {
  request: BuilderBuildRequest;
  reply: BuiltRule;
}
export interface BuilderBuildRequest {
  options: OptionValues;
  seed: number;
  roster?: RosterData | null;
  method?: string;
  game?: string | null;
}
/**
 * `order` is the start of round 1, with the usual answers. `note` is about this fight.
 */
export interface BuiltRule {
  title: string;
  steps: HandoutPoint[];
  known: KnownMethod | null;
  fight: FightReply;
  order: string[];
  note: string;
}
/**
 * `options` must be set, and `settings` says in words which of them are changes.
 *
 * It is `exact` if even the small print is the same.
 */
export interface KnownMethod {
  method: string;
  name: string;
  options: OptionValues;
  settings: string[];
  exact: boolean;
}
export interface BuilderSourceOperation {
  request: BuilderSourceRequest;
  reply: string;
}
export interface BuilderSourceRequest {
  options: OptionValues;
  name: string;
}
export interface WorkshopSourceOperation {
  request: WorkshopSourceRequest;
  reply: SourceFile[];
}
export interface WorkshopSourceRequest {
  method: string;
}
export interface SourceFile {
  name: string;
  text: string;
}
export interface WorkshopCallOperation {
  request: WorkshopCallRequest;
  reply: HouseRuleReply;
}
export interface WorkshopCallRequest {
  source: string;
  request?: {
    [k: string]: unknown;
  } | null;
}
/**
 * `reply` answers the request that was passed on, if there was one.
 */
export interface HouseRuleReply {
  method: MethodInfo;
  reply: unknown;
  printed: string;
}
export interface WorkshopCheckOperation {
  request: WorkshopCheckRequest;
  reply: CheckReply;
}
export interface WorkshopCheckRequest {
  source: string;
}
/**
 * Only a rule that passes has a summary, and only one that crashes has anything `printed`.
 */
export interface CheckReply {
  findings: FindingData[];
  summary: string;
  printed: string;
}
export interface FindingData {
  kind: "skipped" | "twice" | "endless" | "replay" | "crash";
  text: string;
  line: number | null;
  missing: string;
}
export interface WorkshopScriptOperation {
  request: WorkshopScriptRequest;
  reply: ScriptReply;
}
export interface WorkshopScriptRequest {
  source: string;
}
/**
 * A fault comes beside what was printed before it.
 */
export interface ScriptReply {
  printed: string;
  fault: ScriptFault | null;
}
export interface ScriptFault {
  line: number | null;
  cause: string;
  missing: string;
}
export interface RosterFormOperation {
  request: RosterFormRequest;
  reply: FormInfo;
}
export interface RosterFormRequest {
  game?: string | null;
}
/**
 * Everything that the editor's forms are built from.
 */
export interface FormInfo {
  fields: FieldInfo[];
  actionFields: FieldInfo[];
  tags: {
    [k: string]: string;
  };
  actions: string[];
  blankCombatant: FormRow;
  blankAction: FormRow;
  example: RosterReply;
  maxBytes: number;
  maxCombatants: number;
}
/**
 * `short` is for a summary. A `foreign` field means nothing in the GM's game.
 */
export interface FieldInfo {
  key: string;
  label: string;
  short: string;
  kind:
    | "text"
    | "side"
    | "whole"
    | "bonus"
    | "edge"
    | "number"
    | "flag"
    | "choice"
    | "dice"
    | "plan"
    | "wholes"
    | "texts"
    | "tags"
    | "choices";
  help: string;
  low: number;
  choices: string[];
  of_one_game: boolean;
  foreign: boolean;
}
/**
 * A combatant or an action.
 *
 * Attributes:
 *     values: Every field, given or assumed.
 *     texts: What each field's control holds. A list's leaves out the entries in `ticks`.
 *     ticks: For each field with tick boxes, those that are ticked.
 *     given: The fields that the GM gave.
 *     assumed: Those whose values are our guesses.
 */
export interface FormRow {
  values: {
    [k: string]: FieldValue;
  };
  texts: {
    [k: string]: string;
  };
  ticks: {
    [k: string]: string[];
  };
  given: string[];
  assumed: string[];
}
export interface RosterReply {
  data: RosterData;
  combatants: FormRow[];
  actions: FormRow[];
}
export interface RosterViewOperation {
  request: RosterViewRequest;
  reply: RosterReply;
}
export interface RosterViewRequest {
  roster: RosterData;
  game?: string | null;
}
export interface RosterReadOperation {
  request: RosterReadRequest;
  reply: ListingData;
}
export interface RosterReadRequest {
  text?: string;
  base64?: string | null;
  roster?: RosterData | null;
  answers?: {
    [k: string]: string;
  } | null;
  fills?: {
    [k: string]: Stock;
  } | null;
  side?: string | null;
  game?: string | null;
}
/**
 * One of the site's monsters or ready-made characters, and its powers.
 */
export interface Stock {
  combatant: {
    [k: string]: FieldValue;
  };
  powers: {
    [k: string]: FieldValue;
  }[];
}
/**
 * `text` is a file's, for the GM to mend, and is empty if it has no faults.
 */
export interface ListingData {
  source: string;
  library: boolean;
  notes: string[];
  actions: {
    [k: string]: FieldValue;
  }[];
  creatures: CreatureRow[];
  faults: LineFault[];
  questions: ReadingQuestion[];
  text: string;
}
/**
 * One creature that was read.
 *
 * Attributes:
 *     data: Its stored form, which needs `actions` beside the listing's own.
 *     typed: Its name as the GM wrote it.
 *     line: Where it stands in the text, or 0.
 *     place: Its line or, where there are no lines, minus its number in the listing.
 *     side_said: Whether its side is the source's own.
 */
export interface CreatureRow {
  values: {
    [k: string]: FieldValue;
  };
  texts: {
    [k: string]: string;
  };
  ticks: {
    [k: string]: string[];
  };
  given: string[];
  assumed: string[];
  data: {
    [k: string]: FieldValue;
  };
  actions: {
    [k: string]: FieldValue;
  }[];
  group: string;
  notes: string[];
  typed: string;
  line: number;
  place: number;
  side_said: boolean;
}
export interface LineFault {
  line: number;
  message: string;
}
/**
 * `choices` gives each answer's wording, by its key in `answers`.
 */
export interface ReadingQuestion {
  key: string;
  text: string;
  choices: {
    [k: string]: string;
  };
}
export interface RosterJoinOperation {
  request: RosterJoinRequest;
  reply: RosterReply;
}
export interface RosterJoinRequest {
  roster: RosterData;
  more: RosterData;
  game?: string | null;
}
export interface RosterPutCombatantOperation {
  request: RosterPutCombatantRequest;
  reply: RosterReply | FormErrors;
}
export interface RosterPutCombatantRequest {
  roster: RosterData;
  index: number;
  texts: {
    [k: string]: string;
  };
  ticks?: {
    [k: string]: string[];
  } | null;
  actions?:
    | {
        [k: string]: FieldValue;
      }[]
    | null;
  game?: string | null;
}
/**
 * A message for each field at fault.
 */
export interface FormErrors {
  errors: {
    [k: string]: string;
  };
}
export interface RosterPutActionOperation {
  request: RosterPutActionRequest;
  reply: RosterReply | FormErrors;
}
export interface RosterPutActionRequest {
  roster: RosterData;
  index: number;
  texts: {
    [k: string]: string;
  };
  ticks?: {
    [k: string]: string[];
  } | null;
  game?: string | null;
}
export interface RosterRemoveActionOperation {
  request: RosterRemoveActionRequest;
  reply: RosterReply;
}
export interface RosterRemoveActionRequest {
  roster: RosterData;
  index: number;
  game?: string | null;
}
export interface RosterExportOperation {
  request: RosterExportRequest;
  reply: string;
}
export interface RosterExportRequest {
  roster: RosterData;
  form: "csv" | "json" | "txt";
}
/**
 * Why a request failed. The message is written for the GM.
 *
 * Attributes:
 *     confirm: Present if the message is a question: the answer that sends the step as `sure`.
 *     cause: What crashed, if anything did: a reader's code, or Python itself.
 *     line: Present for a fault in a reader's code, and null if no one line is to blame.
 *     missing: The part of initlib that the code asks for in vain, if that is the cause.
 *     printed: What a reader's code printed before it.
 */
export interface Refusal {
  message: string;
  confirm?: string;
  cause?: string;
  line?: number | null;
  missing?: string;
  printed?: string;
}
