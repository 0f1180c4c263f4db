import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  type APIMessage,
  ApplicationCommandOptionType as OptionType,
} from "discord.js";
import type { Chance } from "../../src/kit/chance.ts";
import type { Answer, OptionValues, Person } from "../../src/stand-in/index.ts";
import { CONFIRMS, enabledIds, type Room } from "../support/rig.ts";

export interface Leaf {
  name: string;
  options: APIApplicationCommandOption[];
}

export interface Step {
  /** Such as "/cubirds new", "cubirds:move" or "/cubirds play, suggesting fence". */
  kind: string;
  /** It answers a question, so it counts only after the time to read that. */
  confirms?: boolean;
  act(): Promise<Answer>;
}

export const leavesOf = ({ name, options = [] }: APIApplicationCommand): Leaf[] =>
  options[0]?.type === OptionType.Subcommand
    ? options.map((sub) => ({ name: `${name} ${sub.name}`, options: ("options" in sub && sub.options) || [] }))
    : [{ name, options }];

const menuValues = (message: APIMessage, id: string): string[] => {
  let values: string[] = [];
  JSON.stringify(message.components, (_, node) => {
    if (node?.custom_id === id && node.options) values = node.options.map(({ value }: { value: string }) => value);
    return node;
  });
  return values;
};

/** A game's controls name a table before their action. */
function kindOf(id: string): string {
  const [command, second = "", third] = id.split(":");
  return `${command}:${/^[\da-z]{11,}$/.test(second) && /\d/.test(second) ? third : second}`;
}

/** A person who tries every subcommand of one command, and every control that its answers show. */
export class Explorer {
  private last: Answer | undefined;
  /** What autocomplete has offered for the command that is being typed. */
  private typing: { leaf: Leaf; values: OptionValues; left: string[] } | undefined;

  constructor(
    private readonly me: Person,
    private readonly room: Room,
    private readonly leaves: readonly Leaf[],
    private readonly chance: Chance,
    private readonly tried: ReadonlyMap<string, unknown[]>,
  ) {}

  next(): Step {
    const step = this.type() ?? this.fillIn() ?? this.rarest([...this.controls(), ...this.commands()]);
    const act = async (): Promise<Answer> => {
      this.last = await step.act();
      return this.last;
    };
    return { ...step, act };
  }

  /** Mostly at random, so that games get somewhere, and otherwise whatever has been tried least. */
  private rarest(steps: Step[]): Step {
    const count = ({ kind }: Step): number => this.tried.get(kind)?.length ?? 0;
    const moves = steps.filter(({ kind }) => /:(move|focus|start|join)$/.test(kind));
    if (moves.length > 0 && this.chance.below(3) > 0) return this.chance.pick(moves);
    return this.chance
      .shuffle(steps)
      .reduce((best, step) => (count(step) + this.chance.below(8) < count(best) ? step : best));
  }

  private controls(): Step[] {
    const { me, room, chance } = this;
    return [me.sees(room.channel).at(-1), room.channel.messages.at(-1)].flatMap((message) =>
      enabledIds(message, /./).map((id) => ({
        kind: kindOf(id) + (CONFIRMS.test(id) ? ", confirmed" : ""),
        confirms: CONFIRMS.test(id),
        act: () => {
          const values = menuValues(message as APIMessage, id);
          return values.length > 0
            ? me.select(message as APIMessage, id, [chance.pick(values)])
            : me.click(message as APIMessage, id);
        },
      })),
    );
  }

  private commands(): Step[] {
    return this.leaves.map((leaf) => {
      const suggested = leaf.options.filter((option) => "autocomplete" in option && option.autocomplete);
      const chosen = leaf.options.flatMap((option) =>
        option.required && "choices" in option && option.choices
          ? [[option.name, this.chance.pick<{ value: unknown }>(option.choices).value]]
          : [],
      );
      // Between people, only a friendly game has hints to try.
      if (leaf.options.some(({ name }) => name === "hints")) chosen.push(["hints", true]);
      const typing = { leaf, values: Object.fromEntries(chosen), left: suggested.map(({ name }) => name) };
      const act = (): Promise<Answer> => {
        this.typing = typing;
        return (this.type() as Step).act();
      };
      return { kind: this.kindTyped(typing), act };
    });
  }

  private kindTyped({ leaf, left }: NonNullable<Explorer["typing"]>): string {
    return `/${leaf.name}${left[0] ? `, suggesting ${left[0]}` : ""}`;
  }

  private type(): Step | undefined {
    const { typing, me, room } = this;
    if (!typing) return undefined;
    const { leaf, values, left } = typing;
    const kind = this.kindTyped(typing);
    const option = left.shift();
    if (!option) {
      this.typing = undefined;
      return { kind, act: () => me.command(room.channel, leaf.name, values) };
    }
    const act = async (): Promise<Answer> => {
      const answer = await me.autocomplete(room.channel, leaf.name, { ...values, [option]: "" }, option);
      values[option] = answer.choices?.[0]?.value ?? "1";
      return answer;
    };
    return { kind, act };
  }

  private fillIn(): Step | undefined {
    const modal = this.last?.modal;
    this.last = undefined;
    return modal && { kind: `${kindOf(modal.custom_id)}, the form`, act: () => this.me.submit(modal) };
  }
}
