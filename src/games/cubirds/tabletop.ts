import type { Tabletop } from "../../tables/tabletop.ts";
import { think } from "./computer/think.ts";
import { birdEmoji } from "./pictures/index.ts";
import { records } from "./records.ts";
import { type CuBirds, cubirds } from "./rules/index.ts";
import { explainMove, explainRefusal } from "./screens/advice.ts";
import { narrate } from "./screens/phrases.ts";
import { rulesPages, teaser } from "./screens/rules.ts";
import { board, panel } from "./screens/table.ts";
import { SPECIES } from "./species.ts";
import { TEXTS } from "./texts/index.ts";

export const cubirdsTabletop: Tabletop<CuBirds> = {
  id: "cubirds",
  title: { en: "CuBirds", es: "CuBirds", pt: "CuBirds" },
  pitch: {
    en: "Capture birds from the fences, and fly flocks into your collection. For 2 to 5 players.",
    es: "Captura aves de las vallas y lleva bandadas a tu colección. De 2 a 5 jugadores.",
    pt: "Capture aves das cercas e leve revoadas para a sua coleção. De 2 a 5 jogadores.",
  },
  emoji: "🐦",
  accent: 0x5db8e8,
  emojis: SPECIES.map((species) => ({ name: species, render: () => birdEmoji(species) })),
  rules: cubirds,
  panelLabel: { en: "My hand", es: "Mi mano", pt: "Minha mão" },
  records,
  computer: { think, inWorker: true, explainMove },
  describeOptions: ({ rules, reshuffle }, language) =>
    `${TEXTS[language].ruleSets[rules]} · ${TEXTS[language].reshuffle(reshuffle)}`,
  teaser,
  rulesPages,
  board,
  panel,
  reveal: board,
  narrate,
  explainRefusal,
};
