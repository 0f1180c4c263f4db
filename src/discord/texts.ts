import { indexed } from "../texts/unconverted.ts";

const en = {
  outdated: (help: string): string => `That control is not in use any more. ${help} lists what I can do.`,
  failed: "Something went wrong on my side, and that may not have gone through. Your game is safe: please try again.",
  tooFast: "That is more clicks than I can follow at once. Wait a moment and try again.",
};

export const DISCORD_TEXTS = indexed<typeof en>({
  en,
  es: {
    outdated: (help) => `Ese control ya no se usa. ${help} muestra lo que sé hacer.`,
    failed: "Algo falló de mi lado y puede que eso no se haya hecho. Tu partida está a salvo: inténtalo de nuevo.",
    tooFast: "Son más clics de los que puedo atender a la vez. Espera un momento e inténtalo de nuevo.",
  },
  pt: {
    outdated: (help) => `Esse controle não é mais usado. ${help} mostra o que eu sei fazer.`,
    failed: "Algo deu errado do meu lado e talvez isso não tenha sido feito. Sua partida está salva: tente de novo.",
    tooFast: "São mais cliques do que consigo atender de uma vez. Espere um momento e tente de novo.",
  },
});
