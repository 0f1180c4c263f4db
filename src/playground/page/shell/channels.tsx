import type { VNode } from "preact";
import type { Ping, Room } from "../../protocol.ts";
import { Avatar } from "../parts/avatar.tsx";
import { PingBadge } from "../parts/badge.tsx";
import { Icon } from "../parts/icon.tsx";
import { LanguageField } from "../parts/language-field.tsx";
import { PlaceIcon } from "../parts/place.tsx";
import { useSession } from "../session.ts";

// On a phone the list is a popover. On a wide screen the style sheet keeps it in view.
const DRAWER = "channels";

export function Channels({ pings }: { pings: Ping[] }): VNode {
  const { world, channel, t, act, openChannel } = useSession();
  const section = (caption: string, holds: (room: Room) => boolean): VNode => (
    <>
      <p class="caption">{caption}</p>
      {world.channels.filter(holds).map((room) => (
        <button
          key={room.id}
          type="button"
          class={room.kind === "thread" ? "channel thread" : "channel"}
          aria-current={room.id === channel.id}
          popovertarget={DRAWER}
          popovertargetaction="hide"
          onClick={() => openChannel(room.id)}
        >
          <PlaceIcon room={room} />
          <span class="grow">{room.name}</span>
          <PingBadge count={pings.filter((ping) => ping.channel === room.id).length} />
        </button>
      ))}
    </>
  );
  return (
    <nav id={DRAWER} class="channels" popover="auto" aria-label={t("channels")}>
      <p class="brand">
        <Avatar id={world.bot.id} />
        <span>
          <b>Roost</b> <small>{t("playground")}</small>
        </span>
      </p>
      {section(t("channels"), ({ inServer, hasBot }) => inServer && hasBot)}
      {section(t("other-server"), ({ inServer, hasBot }) => inServer && !hasBot)}
      {section(t("direct-messages"), ({ inServer }) => !inServer)}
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
      <PlaceIcon room={channel} />
      <h1>{channel.name}</h1>
      <small>{t("local-only")}</small>
    </header>
  );
}

export function InstallNotice(): VNode {
  const { world, t } = useSession();
  const name = world.people.find(({ installed }) => installed)?.name ?? t("unknown");
  return <p class="notice">{t("installed-only", { name })}</p>;
}
