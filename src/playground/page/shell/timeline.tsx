import type { APIMessage } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Message } from "../message/message.tsx";
import { useSession } from "../session.ts";
import { Welcome } from "./welcome.tsx";

const CachedMessage = ({ message }: { message: APIMessage }): VNode =>
  useMemo(() => <Message message={message} />, [message]);

export function Timeline({ messages }: { messages: APIMessage[] }): VNode {
  const { me, t } = useSession();
  const scroller = useRef<HTMLDivElement>(null);
  const seen = useRef(new Set<string>());

  // The list is laid out from the bottom, so it follows new messages unless the reader has scrolled up.
  // An answer to the reader's own action brings them back down.
  useLayoutEffect(() => {
    const isMine = ({ author, interaction_metadata }: APIMessage): boolean =>
      (interaction_metadata?.user ?? author).id === me.id;
    if (messages.some((message) => !seen.current.has(message.id) && isMine(message))) {
      scroller.current?.scrollTo({ top: 0 });
    }
    seen.current = new Set(messages.map(({ id }) => id));
  }, [messages, me.id]);

  if (messages.length === 0) return <Welcome />;
  return (
    <div ref={scroller} class="timeline">
      <div role="log" aria-label={t("messages")}>
        {messages.map((message) => (
          <CachedMessage key={message.id} message={message} />
        ))}
      </div>
    </div>
  );
}
