import { counted } from "../../../texts/unconverted.ts";
import type { NtrisTexts } from "./en.ts";

export const pt: NtrisTexts = {
  sizes: {
    1: "Monominós (1)",
    2: "Dominós (2)",
    3: "Triminós (3)",
    4: "Tetraminós (4)",
    5: "Pentaminós (5)",
    6: "Hexaminós (6)",
    7: "Heptaminós (7)",
    mixed: "Tamanhos misturados",
  },
  tempos: { chat: "ritmo de chat", relaxed: "ritmo tranquilo", arcade: "arcade" },
  next: "Próxima:",
  gameOver: "### Fim de jogo",
  buttons: { drop: "Soltar", ranking: "Melhores pontuações" },
  stats: {
    lines: (count) => counted(count, "linha", "linhas"),
    level: (level) => `nível ${level}`,
    final: (score, lines, level, time) =>
      `⭐ Pontos **${score}** · Linhas **${lines}**\n📶 Nível **${level}** · Tempo **${time}**`,
  },
  status: {
    ready: "▶️ O primeiro toque liga o relógio.",
    paused: "⏸️ **Em pausa.** Jogue para seguir.",
    lineUp: "🚦 Prepare a sua primeira peça.",
    howTo: "🧩 Gire, escolha a coluna e solte.",
    inMoves: (count) => `em ${counted(count, "jogada", "jogadas")}`,
    warning: (when) => `⚠️ **Modo rápido** ${when}`,
    fast: (when) => `⚡ **Rápido!** Acaba ${when}`,
    cleared: (lines) => `✨ ${counted(lines, "linha completa", "linhas completas")}!`,
    bonus: (lines) => `🎉 ${lines} linhas: +200 e uma vida!`,
    lifeLost: "💔 Menos uma vida; o tabuleiro voltou.",
  },
  race: {
    title: "Corrida",
    starts: (when) => `⏱️ **Largada ${when}**`,
    ends: (when) => `⏱️ Fim ${when}`,
    place: (place, racers) => `**${place}º**/${racers}`,
    out: "sem espaço",
    youAreOut: "Você ficou sem espaço. Seus pontos valem até o fim da corrida.",
    won: (names, count) => `🏆 **${names} ${count === 1 ? "vence a corrida" : "dividem a vitória"}!**`,
  },
  arcade: {
    open: "Jogar no navegador",
    getLink: "Pegar meu link",
    invitation: "Esta partida roda a toda velocidade no seu navegador e é salva enquanto você joga.",
    yoursOnly: (hours) => `Não compartilhe o link: quem o tiver joga no seu nome. Ele vale por ${hours} horas.`,
    off: "Quem hospeda este bot não ativou o arcade. Dá para jogar no ritmo de chat ou no tranquilo.",
    unserved:
      "⚠️ Este bot não oferece mais o arcade. Desista, em **Mais**, para guardar os pontos e começar outra partida.",
  },
  alt: {
    stack: (heights) => `O tabuleiro. Altura das colunas, a partir da esquerda: ${heights}.`,
    piece: (from, to, row) => `A peça ocupa as colunas ${from} a ${to}, na fileira ${row} a partir do topo.`,
    race: (boards) =>
      `Os ${boards} tabuleiros da corrida, cada um sob a marca do seu jogador. A classificação vem a seguir.`,
  },
  refusals: {
    noRoom: "A peça não tem espaço para isso.",
    out: "A sua partida acabou.",
    countdown: "As peças só descem depois da largada.",
    noPause: "Esta partida não tem um relógio que você possa pausar.",
    wrongTempo: "Essa jogada não é deste ritmo.",
    disordered: "Essas jogadas estão fora de ordem.",
    aheadOfTime: "Essas jogadas levam mais tempo do que passou.",
  },
  rules: {
    basics: "Como jogar",
    scoring: "Pontos e vidas",
    tempos: "Ritmos",
    goal: "Encaixe as peças que caem. As fileiras completas somem, e a partida acaba quando uma peça nova não cabe.",
    pictureKey:
      "A sombra vazada mostra onde a peça cairia. Ao lado do tabuleiro: a próxima peça, pontos, linhas, nível e vidas.",
    textKey: ({ falling, shadow, locked }) =>
      `\`${falling}\` é a peça, \`${shadow}\` onde ela cairia e \`${locked}\` o que já está fixo. \`~ x5 ~\` são 5 fileiras vazias.`,
    steps: [
      "1. **Gire** a peça: ↻, 180° ou ↺.",
      "2. Toque em um **número** para levar a borda esquerda dela até essa coluna, ou mova com ⬅️ ➡️ ⬇️.",
      "3. Toque em **Soltar**. Não precisa esperar entre esses toques.",
    ],
    start: (solo, race) =>
      `${solo} começa uma partida só sua, com peças de 1 a 7 quadrados ou misturadas. ${race} abre uma corrida de 2 a 5 jogadores.`,
    details: (level) => [
      "- **Pontos:** 10 por fileira que uma peça desce e 100 por linha.",
      "- **Bônus:** com uma peça de n quadrados, complete n ou n−1 linhas de uma vez (pelo menos 2) e ganhe mais 200 e uma vida.",
      "- **Níveis:** mais um a cada 9 linhas, e as peças caem mais depressa.",
      "- **Modo rápido:** os últimos 5 segundos de cada 25. No início, o seu tabuleiro, os pontos e as linhas são salvos.",
      "- **Vidas:** você começa com 3. Ficar sem espaço no modo rápido custa uma e traz de volta o que foi salvo. Ficar sem espaço na velocidade normal, ou perder a última vida, encerra a partida.",
      `- **Recordes:** cada tamanho e ritmo tem o seu ranking. Uma partida solo que chega ao nível ${level} conta como vitória.`,
    ],
    tempoList: [
      "- **Chat:** as peças caem a um quarto da velocidade do arcade. Pausa sozinho após 10 segundos sem toques.",
      "- **Tranquilo:** sem relógio. A peça desce uma fileira por jogada, ou 3 no modo rápido, que são 5 jogadas de cada 25.",
      "- **Arcade:** a toda velocidade no seu navegador, com teclado ou toque, se quem hospeda o bot tiver ativado.",
      "- **Corrida:** todos recebem as mesmas peças por 3 minutos no ritmo de chat, sem pausa. Vence quem fizer mais pontos.",
    ],
  },
};
