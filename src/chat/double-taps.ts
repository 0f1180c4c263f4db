import {
  ComponentType,
  type Message,
  type MessageActionRowComponent,
  type MessageComponentInteraction,
} from "discord.js";

/** Two taps of one thumb come this far apart. Anything quicker is a program, which saw what it pressed. */
const GAP_MS = { least: 50, most: 500 };

interface Control {
  id: string | null;
  face: string;
  /** The same only for controls that are equally wide. */
  width: string;
}

/** It leaves out the rest of the message, which would outlive a quick collection and bring on full ones. */
interface Tap {
  at: number;
  message: string;
  row: number;
  controls: Control[];
}

type Row = MessageActionRowComponent[];

/** A message's rows of controls from the bottom up, which is the end that a chat holds still. */
function rowsOf({ components }: Message): Row[] {
  const rows: Row[] = [];
  for (const outer of components)
    for (const part of outer.type === ComponentType.Container ? outer.components : [outer])
      if (part.type === ComponentType.ActionRow) rows.push(part.components);
  return rows.reverse();
}

function controlOf(control: MessageActionRowComponent): Control {
  const { emoji, label } = control.type === ComponentType.Button ? control : { emoji: null, label: null };
  const isLeast = (emoji ? 2 : 0) + (label?.length ?? 0) <= 3;
  return { id: control.customId, face: `${emoji?.name} ${label}`, width: isLeast ? "" : `${!emoji} ${label}` };
}

function tapOf({ message, customId, createdTimestamp: at }: MessageComponentInteraction): Tap {
  const rows = rowsOf(message);
  const row = rows.findIndex((controls) => controls.some((control) => control.customId === customId));
  return { at, message: message.id, row, controls: rows[row]?.map(controlOf) ?? [] };
}

/** Whether the second tap hit something that the first one put under the thumb. */
function hitsWhatAppeared(first: Tap, second: Tap, { message, customId }: MessageComponentInteraction): boolean {
  if (second.message !== first.message) return message.createdTimestamp >= first.at;
  if (second.row !== first.row || second.row < 0) return false;
  const [was, is] = [first.controls, second.controls];
  const place = is.findIndex(({ id }) => id === customId);
  return is[place]?.face !== was[place]?.face || is.slice(0, place).some(({ width }, at) => width !== was[at]?.width);
}

/** Tells the second half of a double tap from a quick choice. A control that has kept its place always counts. */
export class DoubleTaps {
  /** Each person's latest, the oldest first. */
  private readonly taps = new Map<string, Tap>();

  isSlip(interaction: MessageComponentInteraction): boolean {
    const { user } = interaction;
    const tap = tapOf(interaction);
    const { at } = tap;
    const first = this.taps.get(user.id);
    const gap = at - (first?.at ?? -Infinity);
    const slip =
      first !== undefined && gap > GAP_MS.least && gap < GAP_MS.most && hitsWhatAppeared(first, tap, interaction);
    this.taps.delete(user.id);
    // A thumb that goes on drumming has still chosen nothing.
    this.taps.set(user.id, slip ? { ...first, at: tap.message === first.message ? at : first.at } : tap);
    for (const [person, old] of this.taps) {
      if (Math.abs(at - old.at) < GAP_MS.most) break;
      this.taps.delete(person);
    }
    return slip;
  }
}
