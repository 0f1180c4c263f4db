import { REST } from "discord.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMANDS, MESSAGES, MODALS } from "./payloads.ts";
import { button, row, scene, text, V2 } from "./scene.ts";

const unthrottled = (discord) => ({ api: discord.apiUrl, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
const outcome = (request) => request.then(() => "accepted").catch((error) => error.code);

async function sender(kind) {
  const { discord, channel, act } = await scene();
  const rest = new REST(unthrottled(discord)).setToken(discord.token);
  const callback = (type) => async (data) => {
    const { id, token } = (await act()).interaction;
    return rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false });
  };
  return {
    send: (body) => rest.post(`/channels/${channel.id}/messages`, { body }),
    reply: callback(4),
    modal: callback(9),
    commands: (body) => rest.put(`/applications/${discord.bot.id}/commands`, { body }),
  }[kind];
}

test.each([
  ["send", MESSAGES],
  ["reply", MESSAGES],
  ["modal", MODALS],
  ["commands", COMMANDS],
])("%s: each rule accepts its boundary and refuses what is past it", async (kind, cases) => {
  const send = await sender(kind);
  for (const [rule, good, bad] of cases) {
    expect.soft([await outcome(send(good)), await outcome(send(bad))], rule).toEqual(["accepted", 50035]);
  }
});

test("an empty message is refused", async () => {
  const send = await sender("send");
  for (const body of [{}, { content: " \n" }, { flags: V2, components: [] }]) {
    expect(await outcome(send(body))).toBe(50006);
  }
});

test("a damaged payload is accepted or refused, and never breaks the stand-in", async () => {
  const seeds = [...MESSAGES.map(([, body]) => ["send", body]), ...MODALS.map(([, body]) => ["modal", body])];
  seeds.push(...COMMANDS.map(([, body]) => ["commands", body]));
  const senders = { send: await sender("send"), modal: await sender("modal"), commands: await sender("commands") };
  const places = (node) =>
    Object.entries(node).flatMap(([key, child]) => [
      [node, key],
      ...(child && typeof child === "object" ? places(child) : []),
    ]);
  const property = fc.asyncProperty(
    fc.constantFrom(...seeds),
    fc.nat(),
    fc.jsonValue({ maxDepth: 1 }),
    async ([kind, seed], position, junk) => {
      const body = structuredClone(seed);
      const all = places(body);
      const [node, key] = all[position % all.length];
      node[key] = junk;
      expect(["accepted", 50035, 50006]).toContain(await outcome(senders[kind](body)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("components get the ids that they lack, and can be sent back as received", async () => {
  const { room } = await scene();
  const message = await room.send({ flags: V2, components: [text("A"), { ...text("B"), id: 1 }, row(button("go"))] });
  const edited = await message.edit({ components: message.components });
  expect(edited.components.map(({ id }) => id)).toEqual([2, 1, 3]);
});
