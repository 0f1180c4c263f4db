import { counted } from "../../../texts/unconverted.ts";
import type { NtrisTexts } from "./en.ts";

export const es: NtrisTexts = {
  sizes: {
    1: "Monominós (1)",
    2: "Dominós (2)",
    3: "Trominós (3)",
    4: "Tetrominós (4)",
    5: "Pentominós (5)",
    6: "Hexominós (6)",
    7: "Heptominós (7)",
    mixed: "Tamaños mezclados",
  },
  tempos: { chat: "ritmo de chat", relaxed: "ritmo tranquilo", arcade: "arcade" },
  next: "Sigue:",
  gameOver: "### Fin de la partida",
  buttons: { drop: "Soltar", ranking: "Mejores puntuaciones" },
  stats: {
    lines: (count) => counted(count, "línea", "líneas"),
    level: (level) => `nivel ${level}`,
    final: (score, lines, level, time) =>
      `⭐ Puntos **${score}** · Líneas **${lines}**\n📶 Nivel **${level}** · Tiempo **${time}**`,
  },
  status: {
    ready: "▶️ El reloj arranca al primer toque.",
    paused: "⏸️ **En pausa.** Mueve para seguir.",
    lineUp: "🚦 Prepara tu primera pieza.",
    howTo: "🧩 Gira, elige columna y suelta.",
    inMoves: (count) => `en ${counted(count, "jugada", "jugadas")}`,
    warning: (when) => `⚠️ **Modo rápido** ${when}`,
    fast: (when) => `⚡ **¡Rápido!** Acaba ${when}`,
    cleared: (lines) => `✨ ¡${counted(lines, "línea completa", "líneas completas")}!`,
    bonus: (lines) => `🎉 ${lines} líneas: ¡+200 y una vida!`,
    lifeLost: "💔 Una vida menos; vuelve tu tablero.",
  },
  race: {
    title: "Carrera",
    starts: (when) => `⏱️ **Salida ${when}**`,
    ends: (when) => `⏱️ Fin ${when}`,
    place: (place, racers) => `**${place}.º**/${racers}`,
    out: "sin sitio",
    youAreOut: "Te quedaste sin sitio. Tus puntos cuentan hasta el final de la carrera.",
    won: (names, count) => `🏆 **¡${names} ${count === 1 ? "gana la carrera" : "comparten la victoria"}!**`,
  },
  arcade: {
    open: "Jugar en el navegador",
    getLink: "Obtener mi enlace",
    invitation: "Esta partida va a toda velocidad en tu navegador y se guarda mientras juegas.",
    yoursOnly: (hours) => `No compartas el enlace: quien lo tenga juega en tu nombre. Dura ${hours} horas.`,
    off: "Quien aloja este bot no ha activado el arcade. Puedes jugar a ritmo de chat o tranquilo.",
    unserved:
      "⚠️ Este bot ya no ofrece el arcade. Ríndete, en **Más**, para conservar los puntos y empezar otra partida.",
  },
  alt: {
    stack: (heights) => `El tablero. Altura de sus columnas, desde la izquierda: ${heights}.`,
    piece: (from, to, row) => `La pieza ocupa las columnas ${from} a ${to}, en la fila ${row} desde arriba.`,
    race: (boards) =>
      `Los ${boards} tableros de la carrera, cada uno bajo la marca de su jugador. Sigue la clasificación.`,
  },
  refusals: {
    noRoom: "La pieza no tiene sitio para eso.",
    out: "Tu partida ha terminado.",
    countdown: "Las piezas no bajan hasta la salida.",
    noPause: "Esta partida no tiene un reloj que puedas pausar.",
    wrongTempo: "Esa jugada no es de este ritmo.",
    disordered: "Esas jugadas están desordenadas.",
    aheadOfTime: "Esas jugadas llevan más tiempo del que ha pasado.",
  },
  rules: {
    basics: "Cómo jugar",
    scoring: "Puntos y vidas",
    tempos: "Ritmos",
    goal: "Encaja las piezas que caen. Las filas completas desaparecen, y la partida acaba cuando una pieza nueva no cabe.",
    pictureKey:
      "La sombra hueca marca dónde caería la pieza. Junto al tablero: la pieza siguiente, puntos, líneas, nivel y vidas.",
    textKey: ({ falling, shadow, locked }) =>
      `\`${falling}\` es la pieza, \`${shadow}\` dónde caería y \`${locked}\` lo que ya está fijo. \`~ x5 ~\` son 5 filas vacías.`,
    steps: [
      "1. **Gira** la pieza: ↻, 180° o ↺.",
      "2. Toca un **número** para llevar su borde izquierdo a esa columna, o muévela con ⬅️ ➡️ ⬇️.",
      "3. Pulsa **Soltar**. No hace falta esperar entre estos toques.",
    ],
    start: (solo, race) =>
      `${solo} empieza tu propia partida, con piezas de 1 a 7 celdas o mezcladas. ${race} abre una carrera de 2 a 5 jugadores.`,
    details: (level) => [
      "- **Puntos:** 10 por cada fila que baja una pieza y 100 por cada línea.",
      "- **Premio:** con una pieza de n celdas, completa n o n−1 líneas a la vez (al menos 2) y gana 200 más y una vida.",
      "- **Niveles:** uno más cada 9 líneas, y las piezas caen más deprisa.",
      "- **Modo rápido:** los últimos 5 segundos de cada 25. Al empezar se guardan tu tablero, tus puntos y tus líneas.",
      "- **Vidas:** empiezas con 3. Quedarte sin sitio en modo rápido cuesta una y recupera lo guardado. Quedarte sin sitio a velocidad normal, o perder la última vida, acaba la partida.",
      `- **Récords:** cada tamaño y ritmo tiene su clasificación. Una partida en solitario que llega al nivel ${level} cuenta como victoria.`,
    ],
    tempoList: [
      "- **Chat:** las piezas caen a un cuarto de la velocidad del arcade. Se pausa solo tras 10 segundos sin tocar nada.",
      "- **Tranquilo:** sin reloj. La pieza baja una fila por jugada, o 3 en modo rápido, que son 5 jugadas de cada 25.",
      "- **Arcade:** a toda velocidad en tu navegador, con teclado o pantalla táctil, si quien aloja el bot lo ha activado.",
      "- **Carrera:** todos reciben las mismas piezas durante 3 minutos a ritmo de chat, sin pausa. Gana quien más puntos haga.",
    ],
  },
};
