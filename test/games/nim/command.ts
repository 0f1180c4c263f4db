import { GameCommand } from "../../../src/chat/tables/game-command.ts";
import { nim, TEXTS } from "./game.ts";

const command = new GameCommand(nim);

export const nimCommand = command.build(TEXTS.words("nim"), command.inChannel({ options: [], read: () => null }));
