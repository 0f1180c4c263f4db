import { once } from "node:events";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Client, MessageFlags, REST } from "discord.js";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { MAX_PEOPLE, MAX_SAVED_MESSAGES } from "../../src/playground/limits.ts";
import { type Playground, startPlayground } from "../../src/playground/playground.ts";

let dataFolder: string;
let playground: Playground;

beforeEach(async () => {
  dataFolder = await mkdtemp(join(tmpdir(), "roost-"));
  playground = await startPlayground({ port: 0, dataFolder });
});

afterEach(async () => {
  await playground.close();
  await rm(dataFolder, { recursive: true });
});

const guild = () => playground.discord.guilds[0];
const idOf = (name) => guild().people.find((person) => person.name === name).id;
const say = (words) => ({ type: "say", channel: guild().channels[0].id, text: words });

async function ask(path, headers = {}, body = undefined) {
  const sent = request(playground.url, { path, method: body === undefined ? "GET" : "POST", headers }).end(body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function act(name, action, headers = { origin: playground.url }) {
  const body = JSON.stringify({ person: idOf(name), action });
  return ask("/actions", { "content-type": "application/json", ...headers }, body);
}

async function watch(name, headers = { origin: playground.url }) {
  const socket = new WebSocket(`${playground.url}/events?person=${idOf(name)}`, { headers });
  const received = [];
  socket.on("message", (data) => received.push(String(data)));
  await once(socket, "message");
  return { socket, heard: () => received.join("\n") };
}

describe("other websites", () => {
  test("cannot frame the page or make it load anything", async () => {
    const { status, headers } = await ask("/");
    expect(status).toBe(200);
    expect(new URL(playground.url).hostname).toBe("127.0.0.1");
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'.*frame-ancestors 'none'/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|http/);
    expect(headers["cross-origin-resource-policy"]).toBe("same-origin");
  });

  test.each(["example.com", "localhost.example.com", "127.0.0.1.example.com:80"])("are refused as %s", async (host) => {
    const headers = { host, origin: `http://${host}` };
    expect((await ask("/", { host })).status).toBe(403);
    expect((await act("Ava", say("hi"), headers)).status).toBe(403);
    await expect(watch("Ava", headers)).rejects.toThrow("403");
  });

  test.each([{ origin: "https://example.com" }, { origin: "http://127.0.0.1:1" }, { origin: "null" }, {}])(
    "cannot act or listen with %o",
    async (headers) => {
      expect((await act("Ava", say("hi"), headers)).status).toBe(403);
      await expect(watch("Ava", headers)).rejects.toThrow("403");
      expect(guild().channels[0].messages).toEqual([]);
    },
  );

  test("while the page's own origin works under the name localhost", async () => {
    const host = `localhost:${new URL(playground.url).port}`;
    expect((await act("Ava", say("hi"), { host, origin: `http://${host}` })).status).toBe(200);
  });
});

test("a plugin's routes and sockets share the Host check, and nothing else", async () => {
  const arcade = async (app) => {
    const sockets = new WebSocketServer({ noServer: true });
    app.post("/arcade", async () => "played");
    app.server.on("upgrade", (request, socket, head) => {
      if (request.url === "/arcade") sockets.handleUpgrade(request, socket, head, (player) => player.close(4000));
    });
  };
  await playground.close();
  playground = await startPlayground({ port: 0, dataFolder, plugins: [arcade] });
  const { body, headers } = await ask("/arcade", {}, "");
  expect([body, headers["content-security-policy"]]).toEqual(["played", undefined]);
  expect((await ask("/arcade", { host: "example.com" }, "")).status).toBe(403);

  const connect = (headers) => once(new WebSocket(`${playground.url}/arcade`, { headers }), "close");
  expect((await connect({}))[0]).toBe(4000);
  await expect(connect({ host: "example.com" })).rejects.toThrow("403");
  await expect(watch("Ava", {})).rejects.toThrow("403");
});

test("bad input is refused with its cause, and changes nothing", async () => {
  const refusal = async (action) => {
    const { status, body } = await act("Jay", action);
    return `${status} ${JSON.parse(body).message}`;
  };
  expect(await refusal(say("x".repeat(2001)))).toMatch(/^400.*2000.*action.text/s);
  expect(await refusal(say("x".repeat(200_000)))).toMatch(/^413.*too large/);
  expect(await refusal({ ...say("hi"), channel: "1".repeat(18) })).toBe("400 There is no such channel.");
  expect(await refusal({ type: "fly" })).toMatch(/^400.*action.type/s);
  expect(await refusal({ type: "editPerson", profile: { name: " ", locale: "en-US", admin: true } })).toMatch(/^400/);
  expect(guild().channels[0].messages).toEqual([]);

  await act("Ava", say("mine"));
  const [{ id }] = guild().channels[0].messages;
  expect(await refusal({ type: "delete", message: id })).toMatch(/^400 Only an admin/);
  expect((await ask("/../../main.js")).status).toBeGreaterThanOrEqual(400);
  expect((await ask("/media/nothing")).status).toBe(404);

  const { socket } = await watch("Jay");
  socket.send("pages only listen");
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("a private message reaches only its person's connections", async () => {
  const bot = new Client({ intents: [], rest: { api: playground.apiUrl } });
  bot.on("interactionCreate", (interaction) =>
    interaction.reply({ content: `three owls for <@${idOf("Wren")}>`, flags: MessageFlags.Ephemeral }),
  );
  await Promise.all([once(bot, "clientReady"), bot.login(playground.token)]);
  await bot.application.commands.set([{ name: "hand", description: "Your hand" }]);
  const [jay, ava] = [await watch("Jay"), await watch("Ava")];

  await act("Jay", { type: "command", channel: guild().channels[0].id, name: "hand", options: {} });
  await act("Jay", say("all done"));
  await expect.poll(ava.heard).toContain("all done");
  await expect.poll(jay.heard).toContain("three owls");
  expect(ava.heard()).not.toMatch(/three owls|"type":"pings"/);
  expect((await watch("Ava")).heard()).not.toContain("three owls");
  expect((await watch("Jay")).heard()).toContain("three owls");
  await bot.destroy();
});

test("ids, people and the server's language outlive a restart", async () => {
  const profile = { name: "Kea", locale: "pt-BR", admin: true };
  await act("Ava", { type: "addPerson", profile });
  await act("Jay", { type: "editPerson", profile: { ...profile, name: "Blue Jay" } });
  await act("Ava", { type: "setServerLocale", locale: "es-ES" });
  const describeServer = () => ({
    guild: [guild().id, guild().locale],
    channels: guild().channels.map(({ id, name }) => [id, name]),
    people: guild().people.map((person) => [person.id, person.name, person.locale, guild().isAdmin(person)]),
  });
  const before = describeServer();
  expect(before.people).toHaveLength(6);
  await restart();
  expect(describeServer()).toEqual(before);
});

test("a DM reaches only its own people", async () => {
  const [jay, wren] = [await watch("Jay"), await watch("Wren")];
  const { id } = JSON.parse(jay.heard()).world.channels.find(({ kind }) => kind === "friends");
  await act("Ava", { ...say("between us"), channel: id });
  await act("Ava", say("all done"));
  await expect.poll(wren.heard).toContain("all done");
  await expect.poll(jay.heard).toContain("between us");
  expect(wren.heard() + (await watch("Wren")).heard()).not.toContain("between us");
  expect((await act("Wren", { ...say("hi"), channel: id })).body).toContain("no such channel");
});

async function restart() {
  await playground.close();
  playground = await startPlayground({ port: 0, dataFolder });
}

test("the bot can edit its message after a restart, while deleted and damaged ones stay gone", async () => {
  const rest = () => new REST({ api: playground.apiUrl }).setToken(playground.token);
  const route = `/channels/${guild().channels[0].id}/messages` as const;
  const files = [{ name: "notes.txt", data: "seeds" }];
  const posted = await rest().post(route, { body: { content: "Table" }, files });
  const [deleted, damaged] = ["one", "two", "three"].map((words) => guild().people[0].say(guild().channels[0], words));
  playground.discord.deleteMessage(deleted);
  await writeFile(join(dataFolder, "playground-messages", `${damaged.id}.json`), "{");
  await restart();
  await rest().patch(`${route}/${posted.id}`, { body: { content: "Edited" } });
  await restart();
  expect(guild().channels[0].messages.map(({ content }) => content)).toEqual(["Edited", "three"]);
  expect((await ask(`/media${new URL(posted.attachments[0].url).pathname}`)).body).toBe("seeds");
});

test("only the latest messages are kept", async () => {
  const { channels, people } = guild();
  for (let count = 0; count <= MAX_SAVED_MESSAGES; count++) people[0].say(channels[count % 4], `Line ${count}`);
  await restart();
  expect(await readdir(join(dataFolder, "playground-messages"))).toHaveLength(MAX_SAVED_MESSAGES);
  expect(guild().channels[0].messages[0].content).toBe("Line 4");
});

test("the number of people is limited", async () => {
  const add = () => act("Ava", { type: "addPerson", profile: { name: "Kea", locale: "en-US", admin: false } });
  for (let count = guild().people.length; count < MAX_PEOPLE; count++) expect((await add()).status).toBe(200);
  expect((await add()).body).toContain(`at most ${MAX_PEOPLE} people`);
});

test("a busy port and a damaged file are reported", async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ port, dataFolder })).rejects.toMatchObject({ code: "EADDRINUSE" });
  await writeFile(join(dataFolder, "playground-people.json"), "{");
  await expect(startPlayground({ port: 0, dataFolder })).rejects.toThrow(/playground-people.json is damaged/);
});
