import type { VNode } from "preact";
import logo from "../logo.svg";
import { nameOf, useSession } from "../session.ts";

export function Avatar({ id }: { id: string }): VNode {
  const { world } = useSession();
  if (id === world.bot.id) return <img class="avatar" src={logo} alt="" />;
  const [initial] = new Intl.Segmenter().segment(nameOf(world, id) ?? "?");
  // Steps of 137° keep neighbours' colours far apart.
  const hue = 235 + 137 * world.people.findIndex((person) => person.id === id);
  return <span class="avatar" style={{ "--hue": hue }} data-initial={initial?.segment} aria-hidden="true" />;
}
