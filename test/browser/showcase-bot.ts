import { once } from "node:events";
import { createCanvas } from "@napi-rs/canvas";
import { ButtonStyle, Client, ComponentType, GatewayIntentBits, type Interaction, MessageFlags } from "discord.js";

const { IsComponentsV2, Ephemeral } = MessageFlags;

const command = (name, description, more = {}) => ({ name, description, ...more });
const subcommand = (name, description, options = []) => ({ type: 1, name, description, options });

const COMMANDS = [
  command("help", "Explain everything"),
  command("chess", "Chess", { options: [subcommand("new", "Start a game of chess")] }),
  command("show", "Show something", {
    name_localizations: { "es-ES": "mostrar" },
    integration_types: [0, 1],
    contexts: [0, 1, 2],
    options: ["text", "controls", "picture", "secret", "slow", "nothing"].map((name) =>
      subcommand(name, `Show ${name}`),
    ),
  }),
  command("order", "Order birdseed", {
    name_localizations: { "es-ES": "pedir" },
    description_localizations: { "es-ES": "Pide alpiste" },
    options: [
      { type: 3, name: "bird", description: "Who eats it", required: true, autocomplete: true },
      { type: 4, name: "bags", description: "How many", min_value: 1, max_value: 5 },
      {
        type: 3,
        name: "size",
        name_localizations: { "es-ES": "tamaño" },
        description: "How big",
        choices: [
          { name: "Small", value: "s" },
          { name: "Very large", name_localizations: { "es-ES": "Muy grande" }, value: "xl" },
        ],
      },
      { type: 6, name: "for", description: "Who gets it" },
    ],
  }),
  command("hand", "Show a private button"),
  command("link", "Link to a message", { options: [{ type: 3, name: "to", description: "Where", required: true }] }),
  command("purge", "For admins", { default_member_permissions: "32" }),
];

const text = (content) => ({ type: ComponentType.TextDisplay, content });
const row = (...components) => ({ type: ComponentType.ActionRow, components });
const button = (label, style, more = {}) => ({ type: ComponentType.Button, label, style, custom_id: label, ...more });
const label = (name, component) => ({ type: ComponentType.Label, label: name, component });
const options = (...names) => names.map((name) => ({ label: name, value: name.toLowerCase(), description: "Tasty" }));

function png(width, height, hue) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = `hsl(${hue}, 60%, 55%)`;
  context.fillRect(0, 0, width, height);
  return canvas.toBuffer("image/png");
}

const picture = (number) => ({
  flags: IsComponentsV2,
  files: [{ name: "board.png", attachment: png(900, 500, number * 70) }],
  components: [
    {
      type: ComponentType.MediaGallery,
      items: [{ media: { url: "attachment://board.png" }, description: `Board ${number}` }],
    },
    row(button("Redraw", ButtonStyle.Primary, { custom_id: `redraw ${number + 1}` })),
  ],
});

const controls = (emoji) => ({
  flags: IsComponentsV2,
  files: [
    { name: "face.png", attachment: png(128, 128, 30) },
    { name: "notes.txt", attachment: Buffer.from("seed list") },
  ],
  components: [
    {
      type: ComponentType.Container,
      accent_color: 0x00aa88,
      components: [
        {
          type: ComponentType.Section,
          components: [text("## The feeder\nEverything that a message can hold.")],
          accessory: { type: ComponentType.Thumbnail, media: { url: "attachment://face.png" }, description: "A face" },
        },
        { type: ComponentType.Separator },
        row(
          button("Form", ButtonStyle.Primary, { emoji: { id: emoji.id, name: emoji.name } }),
          button("Ping Jay", ButtonStyle.Success),
          button("Ignored", ButtonStyle.Danger),
          button("Off", ButtonStyle.Secondary, { disabled: true }),
          button("Site", ButtonStyle.Link, { custom_id: undefined, url: "https://example.com/" }),
        ),
        row({
          type: ComponentType.StringSelect,
          custom_id: "seeds",
          placeholder: "Pick two seeds",
          min_values: 2,
          max_values: 2,
          options: options("Millet", "Hemp", "Flax"),
        }),
        row({ type: ComponentType.UserSelect, custom_id: "friend", placeholder: "Pick a friend" }),
        { type: ComponentType.File, file: { url: "attachment://notes.txt" } },
      ],
    },
  ],
});

const FORM = {
  custom_id: "form",
  title: "Name a bird",
  components: [
    text("Choose **well**."),
    label("Nickname", { type: ComponentType.TextInput, custom_id: "nick", style: 1, min_length: 3, max_length: 8 }),
    label("Story", { type: ComponentType.TextInput, custom_id: "story", style: 2, required: false, value: "Once" }),
    label("Food", { type: ComponentType.StringSelect, custom_id: "food", options: options("Worms", "Berries") }),
  ],
};

const markdown = (emoji, { user, commandId }) =>
  [
    "# Big",
    "**bold** *slanted* ~~gone~~ `code` ||hidden|| \\*plain\\*",
    "- one\n  - inner\n- two\n\n3. third",
    "> quoted",
    "```\nlet x\n```",
    `${emoji} for ${user}, try </show picture:${commandId}> <t:${Math.floor(Date.now() / 1000) - 2}:R>`,
    "[safe](https://example.com/a) [mail](mailto:a@example.com) <b>tag</b>",
    "-# small print",
  ].join("\n");

/** A bot that uses every feature of the page. `/show slow` thinks until `finishThinking` is called. */
export async function startShowcaseBot({ apiUrl, token }, pingedId: string) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
  await Promise.all([once(client, "clientReady"), client.login(token)]);
  const emoji = await client.application.emojis.create({ name: "seed", attachment: png(128, 128, 50) });
  const thinking = [];

  async function answer(interaction: Interaction) {
    const echo = (value) => interaction.reply(`Got \`${JSON.stringify(value)}\``);
    if (interaction.isAutocomplete()) {
      const birds = ["Parrot", "Pelican", "Owl"].map((name, index) => ({ name, value: `bird-${index}` }));
      const typed = interaction.options.getFocused().toLowerCase();
      return interaction.respond(birds.filter(({ name }) => name.toLowerCase().startsWith(typed)));
    }
    if (interaction.isAnySelectMenu()) return echo(interaction.values);
    if (interaction.isModalSubmit()) return echo(interaction.fields.fields.map((field) => field.value ?? field.values));
    const [name, argument] = interaction.isButton()
      ? interaction.customId.split(" ")
      : [interaction.options.getSubcommand(false) ?? interaction.commandName];
    const answers = {
      text: () => interaction.reply({ flags: IsComponentsV2, components: [text(markdown(emoji, interaction))] }),
      controls: () => interaction.reply(controls(emoji)),
      picture: () => interaction.reply(picture(1)),
      redraw: () => interaction.update(picture(Number(argument))),
      secret: () => interaction.reply({ flags: Ephemeral, content: "The owl is in the barn" }),
      hand: () =>
        interaction.reply({
          flags: Ephemeral,
          content: "Your hand",
          components: [row(button("Ping Jay", ButtonStyle.Success))],
        }),
      link: () => {
        const url = interaction.options.getString("to");
        const jump = button("Jump", ButtonStyle.Link, { custom_id: undefined, url });
        return interaction.reply({ content: `See ${url} or [the table](${url})`, components: [row(jump)] });
      },
      slow: () => {
        thinking.push(interaction);
        return interaction.deferReply();
      },
      order: () => echo(Object.fromEntries(interaction.options.data.map((option) => [option.name, option.value]))),
      new: () => interaction.reply("Chess it is"),
      Form: () => interaction.showModal(FORM),
      Ping: () => interaction.reply(`Your turn, <@${pingedId}>`),
    };
    return answers[name]?.();
  }

  client.on("interactionCreate", answer);
  await client.application.commands.set(COMMANDS);
  return { finishThinking: () => thinking.pop().editReply("Thought about it"), stop: () => client.destroy() };
}
