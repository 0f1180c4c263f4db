title = CuBirds
# One sentence for /help and the lobby.
pitch = Capture birds from the fences, and fly flocks into your collection. For 2 to 5 players.
# The button that opens what only one player sees.
panel-label = My hand

## Achievements

achievement-birdwatcher = Birdwatcher
    .goal =
        { $count ->
            [one] Win { $count } game with seven species
           *[other] Win { $count } games with seven species
        }
achievement-trios = Full nests
    .goal =
        { $count ->
            [one] Win { $count } game with two trios
           *[other] Win { $count } games with two trios
        }
achievement-early = Early bird
    .goal =
        { $count ->
            [one] Win { $count } standard game in the first round
           *[other] Win { $count } standard games in the first round
        }
achievement-flamingos = In the pink
    .goal =
        { $count ->
            [one] Collect { $count } flamingo
           *[other] Collect { $count } flamingos
        }
achievement-aviary = Aviary
    .goal =
        { $count ->
            [one] Collect { $count } bird
           *[other] Collect { $count } birds
        }
