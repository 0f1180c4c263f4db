### The value is the name that people type: lower case, no spaces, at most 32 characters. A description or a choice has
### at most 100. The code reads options by their English names, so those must not change.

## The command and its subcommands

solitaire = solitaire
    .description = Play Klondike solitaire, with deals that can be won
daily = daily
    .description = Play today's deal, the same for everyone: one ranked attempt
ranking = ranking
    .description = See this server's ranking for today's deal
move = move
    .description = Move cards, by pile number or by name
turn = turn
    .description = Turn the stock, or take the waste back if it is empty
undo = undo
    .description = Take back your last move
hint = hint
    .description = See the next move of a win, or learn that there is none
switch = switch
    .description = Change how many cards you draw in this game
restart = restart
    .description = Start the same deal again; a loss once you have moved

## Options

from = from
    .description = A card such as 7s, or a pile: 1 stock, 2 waste, 3-6 foundations, 7-13 columns
to = to
    .description = The card to put it on, or a pile from 1 to 13
count = count
    .description = How many cards (default: as many as fit)
draw = draw
    .description = How many cards to turn at a time (default: 1)
    .choice-1 = 1
    .choice-3 = 3
new-draw = draw
    .description = How many cards to turn at a time (default: the other number)
    .choice-1 = 1
    .choice-3 = 3
deal = deal
    .description = Which deals (default: winnable)
    .choice-winnable = winnable
    .choice-any = any
auto = auto
    .description = Send safe cards to the foundations automatically (default: yes)
