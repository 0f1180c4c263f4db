import type { VNode } from "preact";
import type { Ping } from "../../protocol.ts";
import { Avatar } from "../parts/avatar.tsx";
import { PingBadge } from "../parts/badge.tsx";
import { Icon } from "../parts/icon.tsx";
import { LanguageField } from "../parts/language-field.tsx";
import { useSession } from "../session.ts";

// On a phone the list is a popover. On a wide screen the style sheet keeps it in view.
const DRAWER = "channels";

export function Channels({ pings }: { pings: Ping[] }): VNode {
  const { world, channel, t, act, openChannel } = useSession();
  return (
    <nav id={DRAWER} class="channels" popover="auto" aria-label={t("channels")}>
      <p class="brand">
        <Avatar id={world.bot.id} />
        <span>
          <b>Roost</b> <small>{t("playground")}</small>
        </span>
      </p>
      <p class="caption">{t("channels")}</p>
      {world.channels.map(({ id, name, isThread }) => (
        <button
          key={id}
          type="button"
          class={isThread ? "channel thread" : "channel"}
          aria-current={id === channel.id}
          popovertarget={DRAWER}
          popovertargetaction="hide"
          onClick={() => openChannel(id)}
        >
          <Icon name={isThread ? "thread" : "hash"} />
          <span class="grow">{name}</span>
          <PingBadge count={pings.filter((ping) => ping.channel === id).length} />
        </button>
      ))}
      <footer>
        <LanguageField
          label={t("server-language")}
          hint={t("server-language-hint")}
          value={world.locale}
          onChange={(locale) => act({ type: "setServerLocale", locale })}
        />
      </footer>
    </nav>
  );
}

export function ChannelHeader({ pings }: { pings: Ping[] }): VNode {
  const { channel, t } = useSession();
  return (
    <header class="top">
      <button type="button" class="icon-button" aria-label={t("channels")} popovertarget={DRAWER}>
        <Icon name="menu" />
        <PingBadge count={pings.filter((ping) => ping.channel !== channel.id).length} />
      </button>
      <Icon name={channel.isThread ? "thread" : "hash"} />
      <h1>{channel.name}</h1>
      <small>{t("local-only")}</small>
    </header>
  );
}
