import type { VNode } from "preact";
import type { Room } from "../../protocol.ts";
import { Icon, type IconName } from "./icon.tsx";

const ICONS: Record<Room["kind"], IconName> = {
  text: "hash",
  voice: "hash",
  thread: "thread",
  dm: "at",
  friends: "at",
  group: "group",
};

export const PlaceIcon = ({ room }: { room: Room }): VNode => <Icon name={ICONS[room.kind]} />;

export const titleOf = ({ name, inServer }: Room): string => (inServer ? `#${name}` : name);
