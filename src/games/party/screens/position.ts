import { type Components, gallery, type Part, seatMark, small, text } from "../../../kit/screens.ts";
import { branchPath, JUNCTIONS, PATHS, type Path, TILES, type TileId, type TileKind, tileAt } from "../board.ts";
import { pictureOf } from "../pictures/index.ts";
import { ranked, standingsOf } from "../rules/state.ts";
import { type PlayerView, STAR_PRICE } from "../types.ts";
import { type Phrases, tileCode } from "./phrases.ts";

const SYMBOLS: Record<TileKind, string> = { gain: "+", loss: "−", rest: "•", event: "?", exit: "🌀" };
const CELLS = TILES.map(({ id, kind }) => `\`${tileCode(id)}${SYMBOLS[kind]}\``);
const TILES_OF = Object.fromEntries(
  PATHS.map((path) => [path, TILES.filter((tile) => tile.path === path).map(({ id }) => id)]),
) as Record<Path, TileId[]>;

function whereabouts(say: Phrases, { tile, backwards }: PlayerView): string {
  const { twoWay, next, previous } = tileAt(tile);
  const { t } = say;
  const on = t("table-on", { tile: say.tile(tile) });
  return twoWay ? `${on}, ${t("table-towards", { tile: say.tile(backwards ? previous : next) })}` : on;
}

/** The star, the switches and the last walk, which the picture shows without words. */
function landmarks(say: Phrases): string[] {
  const { star, options, switched, walk } = say.view;
  const { t } = say;
  const settings = JUNCTIONS.map(
    (id) => `${tileCode(id)} → ${say.path(switched.includes(id) ? branchPath(id) : "main")}`,
  );
  return [
    star !== null && `⭐ ${t("table-star-at", { tile: say.tile(star) })}`,
    options.junctions === "switches" && `🔀 ${t("table-switches", { settings: settings.join(" · ") })}`,
    walk &&
      `👣 ${t("table-walked", { name: say.name(walk.seat), tiles: [walk.from, ...walk.path].map(tileCode).join(" › ") })}`,
  ].filter((line) => typeof line === "string");
}

function mapInWords(say: Phrases): Components[number] {
  const { players, star } = say.view;
  const cells = [...CELLS];
  if (star !== null) cells[star] += "⭐";
  for (const [seat, { tile }] of players.entries()) cells[tile] += seatMark(seat).emoji;
  // The island is long, and matters only to someone who is on it.
  const paths = PATHS.filter((path) => path !== "D" || players.some(({ tile }) => tileAt(tile).path === path));
  const lines = paths.flatMap((path) => [
    small(`**${say.path(path)}**: ${say.t(`table-path-${path}`)}`),
    TILES_OF[path].map((id) => cells[id]).join(" "),
  ]);
  return text(...lines, ...landmarks(say));
}

function standings(say: Phrases): Components[number] {
  const { players, round, options, star } = say.view;
  const { t } = say;
  const lines = ranked(standingsOf(players)).map((seat) => {
    const player = players[seat] as PlayerView;
    const line = `**${say.name(seat)}** · ${say.purse(player)}`;
    return say.scene.pictures ? line : `${line}\n${small(whereabouts(say, player))}`;
  });
  const starNote =
    star === null ? t("table-no-star") : t("table-star-price", { price: t("coins", { count: STAR_PRICE }) });
  const { rounds } = options;
  const roundNote = t(round === rounds ? "table-last-round" : "table-round", { round, rounds });
  return text(...lines, small(rounds > 1 ? `${roundNote} · ${starNote}` : roundNote));
}

/** The board, as a picture or in words, and the standings. */
export function positionPart(say: Phrases): Part {
  const { view, t } = say;
  const legend = text(small(t("table-legend")));
  if (!say.scene.pictures) return { components: [mapInWords(say), legend, standings(say)] };
  const picture = pictureOf(view);
  const pawns = view.players.map((player, seat) => `${say.name(seat)}: ${whereabouts(say, player)}`);
  const described = gallery(picture, `${[...pawns, ...landmarks(say)].join(". ")}.`);
  // A phone should show the whole board with the two ways, and by the third round the symbols are familiar.
  if (view.phase.type === "junction") return { components: [described], picture };
  return { components: [described, ...(view.round <= 2 ? [legend] : []), standings(say)], picture };
}
