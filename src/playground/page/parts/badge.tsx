import type { VNode } from "preact";
import { useSession } from "../session.ts";

export function PingBadge({ count }: { count: number }): VNode | null {
  const { t } = useSession();
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={t("pings", { count })}>
      {count}
    </span>
  );
}
