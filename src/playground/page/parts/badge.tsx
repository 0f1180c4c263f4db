import type { VNode } from "preact";
import { useSession } from "../session.ts";

export function PingBadge({ count }: { count: number }): VNode | null {
  const { texts } = useSession();
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={texts.pings(count)}>
      {count}
    </span>
  );
}
