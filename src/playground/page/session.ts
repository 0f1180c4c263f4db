import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Member, Outcome, Room, World } from "../protocol.ts";
import type { Command } from "./composer/catalogue.ts";
import type { Texts } from "./texts/en.ts";

/** An action's outcome, or why it was not carried out. */
export type Result = Outcome & { problem?: string };

/** Who this tab is, where they are, and what they can do. */
export interface Session {
  me: Member;
  channel: Room;
  world: World;
  texts: Texts;
  commands: Command[];
  act(action: Action): Promise<Result>;
  /** Puts a line in the message box. */
  draft(line: string): void;
  openChannel(id: string): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext) as Session;

export async function post(person: string, action: Action, texts: Texts): Promise<Result> {
  try {
    const response = await fetch("/actions", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ person, action }),
    });
    const body = await response.json();
    if (!response.ok) return { problem: `${texts.interactionFailed}: ${body.message}` };
    if (body.unanswered) return { problem: action.type === "command" ? texts.noResponse : texts.interactionFailed };
    return body;
  } catch {
    return { problem: texts.unreachable };
  }
}

export const nameOf = ({ people, bot }: World, id: string): string | undefined =>
  [bot, ...people].find((user) => user.id === id)?.name;
