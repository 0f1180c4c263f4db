## Birds. Each name, singular and plural, is also understood when typed.

species-flamingo =
    { $count ->
        [one] flamingo
       *[other] flamingos
    }
species-owl =
    { $count ->
        [one] owl
       *[other] owls
    }
species-toucan =
    { $count ->
        [one] toucan
       *[other] toucans
    }
species-duck =
    { $count ->
        [one] duck
       *[other] ducks
    }
species-parrot =
    { $count ->
        [one] parrot
       *[other] parrots
    }
species-magpie =
    { $count ->
        [one] magpie
       *[other] magpies
    }
species-warbler =
    { $count ->
        [one] reed warbler
       *[other] reed warblers
    }
species-robin =
    { $count ->
        [one] robin
       *[other] robins
    }

## What else people type for each bird, separated by commas. Never shown, and may be empty.

other-names-flamingo = flamingoes
other-names-owl = { "" }
other-names-toucan = { "" }
other-names-duck = { "" }
other-names-parrot = macaw, macaws
other-names-magpie = { "" }
other-names-warbler = warbler, warblers
other-names-robin = { "" }

## The ends of a fence, on buttons and when typed

end-left = left
end-right = right

## A table's options

rule-set-standard = Standard rules
rule-set-simplified = Simplified rules
# Follows the name of the rules.
reshuffle-on = discards are reshuffled
reshuffle-off = no reshuffle

## The table

table-fence = Fence { $number }
table-fences = Fences, from left to right
table-round = Round { $round }
table-deck = Deck: { $deck } · Discards: { $discards }
table-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
table-species = { $count }/7 species
# The sizes of a collection's two largest groups.
table-trios = trios { $best }/3 + { $second }/3
table-collection = Collection
table-hand = Hand
table-your-hand = Your hand
# Of a hand or a collection.
table-empty = empty
# $sizes is "4/6", for a small and a big flock, or just "4".
table-flock-sizes = flock { $sizes }
# Of a flock that can be flown.
table-ready = ready

## The result

# $names lists $count players.
result-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the victory!
    }
result-seven-species = Seven different species collected.
result-two-trios = Two species collected with at least three birds each.
result-fence-unfilled = There were no cards left to refill a fence, so the largest collection wins.
result-deal-short = There were too few cards left to deal, so the largest collection wins.

## The latest turns. Lower-case parts are listed after a player's name, in one sentence.

# Here and below, $birds is counted: "2 owls".
story-laid =
    { $end ->
        [left] laid { $birds } on the left of fence { $fence }
       *[right] laid { $birds } on the right of fence { $fence }
    }
story-captured = captured { $birds }
story-drew =
    { $count ->
        [one] drew { $count } card
       *[other] drew { $count } cards
    }
story-declined-draw = chose not to draw
story-flocked = flocked { $birds } to collect { $kept }
story-reshuffled = The discards became a new deck.
story-new-round = **Round { $round }: everyone has a new hand.**
story-new-hand = took 8 new cards

## A player's own panel

panel-choose-species = **Which birds will you lay?**
# Explains the first button, which reads "Owl ×2 · 3/4".
panel-legend = ×{ $held } · { $small }/{ $big }: you hold { $held }; a flock takes { $small }, a big one { $big }.
panel-legend-simplified = ×{ $held } · { $small }: you hold { $held }; a flock takes { $small }.
panel-choose-end = **Where will you lay { $birds }?**
panel-end-legend = Each button shows what you would capture. With no capture you may draw 2.
# On a button: what a lay captures.
panel-nothing = nothing
panel-other-birds = Other birds
panel-last-cards-round = ⚠️ These are your last cards: unless you capture or draw, **the round ends** and everyone gets a new hand.
panel-last-cards-hand = These are your last cards: unless you capture or draw, you take 8 new ones.
panel-ask-draw = **You captured nothing. Draw 2 cards?**
panel-draw = Draw 2
panel-no-draw = Don't draw
panel-end-round = End the round
panel-new-hand = Take 8 new cards
panel-empty-hand-round = ⚠️ Your hand is empty: if you don't draw, **the round ends**. Everyone gets a new hand, and you play again.
panel-ask-flock = **Fly a flock into your collection?**
panel-flock = { $birds } → collect { $kept }
# This and the next two are added to the label of a move.
panel-wins = wins!
panel-ends-round = ends the round
panel-may-end-round = may end the round
panel-flock-empties-round = ⚠️ That flock is your whole hand, so **the round ends**. Everyone gets a new hand, and you play again.
panel-last-deal = ⚠️ Too few cards are left for a new deal, so that **ends the game**: the largest collection wins.
panel-no-flock = Keep my cards
panel-hint = Hint
panel-play-hint = Play this

## Why a move is refused

refusal-game-over = The game is over.
refusal-not-your-turn = It is not your turn: { $name } is playing.
refusal-wrong-decision-lay = First lay one species on a fence.
refusal-wrong-decision-draw = You have already laid your birds. Now draw 2 cards, or pass.
refusal-wrong-decision-flock = You have already laid your birds. Now fly a flock, or pass.
refusal-no-such-fence = The fences are numbered 1 to 4.
# Here and in the next, $species is a plural: "owls".
refusal-not-in-hand = You have no { $species } in your hand.
refusal-flock-too-small = A flock of { $species } takes { $needed } cards, and you hold { $held }.
refusal-unknown-species = I don't know a bird called “{ $typed }”. The birds are { $known }.
refusal-ambiguous-species = “{ $typed }” fits several birds: { $matches }. Type a little more.
refusal-unknown-end = “{ $typed }” is not an end of a fence. Choose left or right.

## Hints

hint-lay =
    { $end ->
        [left] **Lay { $birds } on the left of fence { $fence }.**
       *[right] **Lay { $birds } on the right of fence { $fence }.**
    }
hint-captures = That captures { $birds }.
hint-captures-nothing = It captures nothing, so you may draw 2 cards.
hint-then-flock = Then you can flock { $birds }.
# $species is a plural: "owls".
hint-closer = You would hold { $held } of the { $needed } { $species } for a flock.
hint-spare = You can spare these birds: they are far from a useful flock.
hint-may-end-round = It empties your hand, so you could end the round.
hint-draw = **Draw 2 cards.** They cost nothing, and may bring a flock closer.
hint-no-draw = **Don't draw.** A small hand is quicker to empty and swap for a new one.
hint-end-round =
    { $cards ->
        [one] **End the round.** The others lose their { $cards } card, and you play again with 8 new ones.
       *[other] **End the round.** The others lose their { $cards } cards, and you play again with 8 new ones.
    }
hint-new-hand = **Don't draw.** You get 8 new cards instead of 2.
hint-flock = **Flock { $birds }.**
hint-wins = That wins the game!
hint-new-species = That makes { $count } of the 7 species.
hint-trio = That makes { $count } of 3 for a trio.
hint-surplus = That adds to your collection, and clears them from your hand.
# $species is a plural: "owls".
hint-wait-for-big = **Keep your cards.** With { $needed } { $species }, a big flock collects 2.
hint-no-flock = **Keep your cards.** They are worth more for capturing later than as a flock now.

## The rules

rules-basics = How to play
rules-details = The birds and the fine print
rules-goal = **Goal:** be the first to collect **7 species**, or **2 trios** (3 birds of one species).
rules-in-short = Lay birds on a fence to trap the ones in between, then hand in sets of one species, as flocks, to collect them.
rules-turn =
    1. **Lay** all your cards of one species at either end of a fence.
    2. **Capture.** If that species is already on the fence, the birds in between go to your hand. If you capture nothing, you may **draw 2**.
    3. **Flock**, if you hold enough of one species and want to: a small flock puts 1 bird in your collection, a big flock 2. The rest are discarded.
rules-example = Example: a fence holds a flamingo, an owl and a parrot. You lay 2 parrots on its left, so the flamingo and the owl are caught between parrots and go to your hand. The deck then refills the fence.
rules-round = **Empty hand?** The round ends: everyone swaps their hand for 8 new cards, and you play again.
# $create is the command that opens a table.
rules-start = { $create } opens a table. Add a computer there to play at once.
rules-bird = **{ $name }** · flock { $small }/{ $big } · { $cards } cards
rules-fine-print =
    - Everyone starts with 8 cards in hand and 1 in their collection.
    - A fence that is left with one species gets cards from the deck until it has two.
    - When the deck runs out, the discards are reshuffled, unless that is turned off. If a fence cannot be refilled or hands cannot be dealt, the largest collection wins.
    - **Simplified rules:** a flock always collects 1, only 7 species wins, and there are no rounds: with an empty hand you alone take 8 cards. No reshuffle by default.
    - The table shows your turn only once you have answered a flock offer, so passing on a flock stays secret.
rules-credit = CuBirds was designed by Stefan Alexander. This version is unofficial, with its own art and wording.
