import type { APIMessage } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Message } from "../message/message.tsx";
import { useSession } from "../session.ts";
import { Welcome } from "./welcome.tsx";

const CachedMessage = ({ message, repliedTo }: Parameters<typeof Message>[0]): VNode =>
  useMemo(() => <Message message={message} repliedTo={repliedTo} />, [message, repliedTo]);

export function Timeline({ messages, sought }: { messages: APIMessage[]; sought: { id?: string } }): VNode {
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

  useLayoutEffect(() => {
    const found = sought.id ? scroller.current?.querySelector(`[data-id="${sought.id}"]`) : undefined;
    found?.scrollIntoView({ block: "start" });
    found?.animate({ backgroundColor: "#5662f066", offset: 0 }, 2000);
  }, [sought]);

  if (messages.length === 0) return <Welcome />;
  return (
    <div ref={scroller} class="timeline">
      <div role="log" aria-label={t("messages")}>
        {messages.map((message) => (
          <CachedMessage
            key={message.id}
            message={message}
            repliedTo={
              message.message_reference && messages.find(({ id }) => id === message.message_reference?.message_id)
            }
          />
        ))}
      </div>
    </div>
  );
}
