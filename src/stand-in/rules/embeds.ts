import { z } from "zod";
import { invalid, type Path } from "../errors.ts";
import { colour, flag, link, sum, text } from "./fields.ts";

const page = link(2048, /^https?:\/\//).nullish();
const picture = link(2048, /^(https?|attachment):\/\//);

export const embed = z.strictObject({
  type: z.literal("rich").nullish(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: page,
  color: colour,
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.strictObject({ name: text(1, 256), url: page, icon_url: picture.nullish() }).nullish(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: picture.nullish() }).nullish(),
  image: z.strictObject({ url: picture }).nullish(),
  thumbnail: z.strictObject({ url: picture }).nullish(),
  fields: z
    .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: flag }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

export function checkEmbeds(embeds: readonly Embed[], at: Path): void {
  const sizes = embeds.map(({ title, description, author, footer, fields }) => {
    const texts = [title, description, author?.name, footer?.text, ...(fields ?? []).map((f) => f.name + f.value)];
    return texts.join("").length;
  });
  const empty = embeds.findIndex(({ image, thumbnail }, index) => !sizes[index] && !image && !thumbnail);
  if (empty >= 0) invalid([...at, "embeds", empty, "description"], "BASE_TYPE_REQUIRED", "This field is required");
  if (sum(sizes) > 6000) {
    invalid([...at, "embeds"], "MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000");
  }
}
