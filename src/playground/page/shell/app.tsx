import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action, Member, Room } from "../../protocol.ts";
import { textsFor } from "../../texts.ts";
import { catalogue } from "../composer/catalogue.ts";
import { Composer } from "../composer/composer.tsx";
import { type Snapshot, useConnection } from "../connection.ts";
import { Modal, type ModalData } from "../message/modal.tsx";
import { titleOf } from "../parts/place.tsx";
import { pickable, post, type Result, type Session, SessionContext } from "../session.ts";
import { ChannelHeader, Channels, InstallNotice } from "./channels.tsx";
import { People } from "./people.tsx";
import { Timeline } from "./timeline.tsx";

/** A choice kept in the address, so that each tab has its own and a reload keeps it. */
function useTabChoice(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(new URLSearchParams(location.search).get(name) ?? "");
  function choose(next: string): void {
    const address = new URL(location.href);
    address.searchParams.set(name, next);
    history.replaceState(null, "", address);
    setValue(next);
  }
  return [value, choose];
}

function Client({ state, online, become }: { state: Snapshot; online: boolean; become(id: string): void }): VNode {
  const { world, pings } = state;
  const [channelId, setChannelId] = useTabChoice("channel");
  // An object, so that following the same link again scrolls again.
  const [sought, setSought] = useState<{ id?: string }>({});
  const [line, setLine] = useState("");
  const [modal, setModal] = useState<{ person: string; data: ModalData }>();
  const input = useRef<HTMLInputElement>(null);

  const me = world.people.find(({ id }) => id === state.person) as Member;
  const channel = world.channels.find(({ id }) => id === channelId) ?? (world.channels[0] as Room);
  const t = textsFor(me.locale);

  async function act(action: Action): Promise<Result> {
    const result = await post(me.id, action, t);
    if (result.modal) setModal({ person: me.id, data: result.modal });
    return result;
  }

  function openChannel(id: string, message?: string): void {
    setChannelId(id);
    setSought({ id: message });
  }

  function draft(text: string): void {
    setLine(text);
    if (!input.current) return;
    // Set at once as well, so that the caret and the box's scroll go to the end.
    input.current.value = text;
    input.current.focus();
    input.current.scrollLeft = input.current.scrollWidth;
  }

  const myPings = pings.filter(({ person }) => person === me.id);
  const unread = myPings.some((ping) => ping.channel === channel.id);
  useEffect(() => {
    const read = (): void => {
      if (unread && !document.hidden) act({ type: "read", channel: channel.id });
    };
    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, [unread, pings, me.id, channel.id]);

  useEffect(() => {
    document.documentElement.lang = me.locale;
    document.title = `${myPings.length ? `(${myPings.length}) ` : ""}${me.name} · ${titleOf(channel)} · Roost`;
  });

  // Every message is drawn again when this changes.
  const session = useMemo<Session>(() => {
    const commands = catalogue(
      { ...pickable(world, channel), commands: world.commands.filter(({ id }) => channel.commands.includes(id)) },
      me.locale,
    );
    return { me, channel, world, t, commands, act, draft, openChannel };
  }, [me, channel, world]);
  return (
    <SessionContext.Provider value={session}>
      <Channels pings={myPings} />
      <ChannelHeader pings={myPings} />
      <People pings={pings} become={become} />
      <main>
        {!online && (
          <p class="offline" role="alert">
            {t("reconnecting")}
          </p>
        )}
        {!channel.hasBot && <InstallNotice />}
        <Timeline
          key={channel.id}
          sought={sought}
          messages={state.messages.filter((message) => message.channel_id === channel.id)}
        />
        <Composer line={line} setLine={setLine} input={input} />
      </main>
      {modal?.person === me.id && <Modal modal={modal.data} onClose={() => setModal(undefined)} />}
    </SessionContext.Provider>
  );
}

export function App(): VNode | undefined {
  const [personId, become] = useTabChoice("person");
  const { state, online } = useConnection(personId);
  return state && <Client state={state} online={online} become={become} />;
}
