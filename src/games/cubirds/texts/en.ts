import { counted } from "../../../texts/unconverted.ts";

export const en = {
  /** One, and several. */
  species: {
    flamingo: ["flamingo", "flamingos"],
    owl: ["owl", "owls"],
    toucan: ["toucan", "toucans"],
    duck: ["duck", "ducks"],
    parrot: ["parrot", "parrots"],
    magpie: ["magpie", "magpies"],
    warbler: ["reed warbler", "reed warblers"],
    robin: ["robin", "robins"],
  },
  ends: { left: "left", right: "right" },
  ruleSets: { standard: "Standard rules", simplified: "Simplified rules" },
  reshuffle: (on: boolean): string => (on ? "discards are reshuffled" : "no reshuffle"),
  table: {
    fence: (number: number): string => `Fence ${number}`,
    fences: "Fences, from left to right",
    round: (round: number): string => `Round ${round}`,
    deck: (deck: number, discards: number): string => `Deck: ${deck} · Discards: ${discards}`,
    cards: (count: number): string => counted(count, "card", "cards"),
    species: (count: number): string => `${count}/7 species`,
    trios: (best: number, second: number): string => `trios ${best}/3 + ${second}/3`,
    collection: "Collection",
    hand: "Hand",
    yourHand: "Your hand",
    empty: "empty",
    flockSizes: (sizes: string): string => `flock ${sizes}`,
    ready: "ready",
  },
  result: {
    winners: (names: string, count: number): string => (count === 1 ? `${names} wins!` : `${names} share the victory!`),
    sevenSpecies: "Seven different species collected.",
    twoTrios: "Two species collected with at least three birds each.",
    fenceUnfilled: "There were no cards left to refill a fence, so the largest collection wins.",
    dealShort: "There were too few cards left to deal, so the largest collection wins.",
  },
  story: {
    laid: (birds: string, end: string, fence: number): string => `laid ${birds} on the ${end} of fence ${fence}`,
    captured: (birds: string): string => `captured ${birds}`,
    drew: (count: number): string => `drew ${counted(count, "card", "cards")}`,
    declinedDraw: "chose not to draw",
    flocked: (birds: string, kept: number): string => `flocked ${birds} to collect ${kept}`,
    reshuffled: "The discards became a new deck.",
    newRound: (round: number): string => `**Round ${round}: everyone has a new hand.**`,
    newHand: "took 8 new cards",
  },
  panel: {
    chooseSpecies: "**Which birds will you lay?**",
    legend: (held: number, small: number, big: number | null): string =>
      big
        ? `×${held} · ${small}/${big}: you hold ${held}; a flock takes ${small}, a big one ${big}.`
        : `×${held} · ${small}: you hold ${held}; a flock takes ${small}.`,
    chooseEnd: (birds: string): string => `**Where will you lay ${birds}?**`,
    endLegend: "Each button shows what you would capture. With no capture you may draw 2.",
    nothing: "nothing",
    otherBirds: "Other birds",
    lastCardsRound:
      "⚠️ These are your last cards: unless you capture or draw, **the round ends** and everyone gets a new hand.",
    lastCardsHand: "These are your last cards: unless you capture or draw, you take 8 new ones.",
    askDraw: "**You captured nothing. Draw 2 cards?**",
    draw: "Draw 2",
    noDraw: "Don't draw",
    endRound: "End the round",
    newHand: "Take 8 new cards",
    emptyHandRound:
      "⚠️ Your hand is empty: if you don't draw, **the round ends**. Everyone gets a new hand, and you play again.",
    askFlock: "**Fly a flock into your collection?**",
    flock: (birds: string, kept: number): string => `${birds} → collect ${kept}`,
    wins: "wins!",
    endsRound: "ends the round",
    mayEndRound: "may end the round",
    flockEmptiesRound:
      "⚠️ That flock is your whole hand, so **the round ends**. Everyone gets a new hand, and you play again.",
    lastDeal: "⚠️ Too few cards are left for a new deal, so that **ends the game**: the largest collection wins.",
    noFlock: "Keep my cards",
  },
  refusals: {
    gameOver: "The game is over.",
    notYourTurn: (name: string): string => `It is not your turn: ${name} is playing.`,
    wrongDecision: {
      lay: "First lay one species on a fence.",
      draw: "You have already laid your birds. Now draw 2 cards, or pass.",
      flock: "You have already laid your birds. Now fly a flock, or pass.",
    },
    noSuchFence: "The fences are numbered 1 to 4.",
    notInHand: (birds: string): string => `You have no ${birds} in your hand.`,
    flockTooSmall: (birds: string, held: number, needed: number): string =>
      `A flock of ${birds} takes ${needed} cards, and you hold ${held}.`,
    unknownSpecies: (typed: string, known: string): string =>
      `I don't know a bird called “${typed}”. The birds are ${known}.`,
    ambiguousSpecies: (typed: string, matches: string): string =>
      `“${typed}” fits several birds: ${matches}. Type a little more.`,
    unknownEnd: (typed: string): string => `“${typed}” is not an end of a fence. Choose left or right.`,
  },
  hint: {
    lay: (birds: string, end: string, fence: number): string => `**Lay ${birds} on the ${end} of fence ${fence}.**`,
    captures: (birds: string): string => `That captures ${birds}.`,
    capturesNothing: "It captures nothing, so you may draw 2 cards.",
    thenFlock: (birds: string): string => `Then you can flock ${birds}.`,
    closer: (birds: string, held: number, needed: number): string =>
      `You would hold ${held} of the ${needed} ${birds} for a flock.`,
    spare: "You can spare these birds: they are far from a useful flock.",
    mayEndRound: "It empties your hand, so you could end the round.",
    draw: "**Draw 2 cards.** They cost nothing, and may bring a flock closer.",
    noDraw: "**Don't draw.** A small hand is quicker to empty and swap for a new one.",
    endRound: (cards: number): string =>
      `**End the round.** The others lose their ${counted(cards, "card", "cards")}, and you play again with 8 new ones.`,
    newHand: "**Don't draw.** You get 8 new cards instead of 2.",
    flock: (birds: string): string => `**Flock ${birds}.**`,
    wins: "That wins the game!",
    newSpecies: (count: number): string => `That makes ${count} of the 7 species.`,
    trio: (count: number): string => `That makes ${count} of 3 for a trio.`,
    surplus: "That adds to your collection, and clears them from your hand.",
    waitForBig: (birds: string, needed: number): string =>
      `**Keep your cards.** With ${needed} ${birds}, a big flock collects 2.`,
    noFlock: "**Keep your cards.** They are worth more for capturing later than as a flock now.",
  },
  rules: {
    basics: "How to play",
    details: "The birds and the fine print",
    goal: "**Goal:** be the first to collect **7 species**, or **2 trios** (3 birds of one species).",
    inShort:
      "Lay birds on a fence to trap the ones in between, then hand in sets of one species, as flocks, to collect them.",
    turn: [
      "1. **Lay** all your cards of one species at either end of a fence.",
      "2. **Capture.** If that species is already on the fence, the birds in between go to your hand. If you capture nothing, you may **draw 2**.",
      "3. **Flock**, if you hold enough of one species and want to: a small flock puts 1 bird in your collection, a big flock 2. The rest are discarded.",
    ],
    example:
      "Example: a fence holds a flamingo, an owl and a parrot. You lay 2 parrots on its left, so the flamingo and the owl are caught between parrots and go to your hand. The deck then refills the fence.",
    round: "**Empty hand?** The round ends: everyone swaps their hand for 8 new cards, and you play again.",
    start: (create: string): string => `${create} opens a table. Add a computer there to play at once.`,
    bird: (name: string, cards: number, small: number, big: number): string =>
      `**${name}** · flock ${small}/${big} · ${cards} cards`,
    finePrint: [
      "- Everyone starts with 8 cards in hand and 1 in their collection.",
      "- A fence that is left with one species gets cards from the deck until it has two.",
      "- When the deck runs out, the discards are reshuffled, unless that is turned off. If a fence cannot be refilled or hands cannot be dealt, the largest collection wins.",
      "- **Simplified rules:** a flock always collects 1, only 7 species wins, and there are no rounds: with an empty hand you alone take 8 cards. No reshuffle by default.",
      "- The table shows your turn only once you have answered a flock offer, so passing on a flock stays secret.",
    ],
    credit: "CuBirds was designed by Stefan Alexander. This version is unofficial, with its own art and wording.",
  },
};

export type CuBirdsTexts = typeof en;
