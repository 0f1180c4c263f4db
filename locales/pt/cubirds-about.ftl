title = CuBirds
pitch = Capture aves das cercas e leve revoadas para a sua coleção. De 2 a 5 jogadores.
panel-label = Minha mão

## Achievements

achievement-birdwatcher = Olho de águia
    .goal =
        { $count ->
            [one] Vença { $count } partida com sete espécies
           *[other] Vença { $count } partidas com sete espécies
        }
achievement-trios = Ninhos cheios
    .goal =
        { $count ->
            [one] Vença { $count } partida com dois trios
           *[other] Vença { $count } partidas com dois trios
        }
achievement-early = Ave madrugadora
    .goal =
        { $count ->
            [one] Vença { $count } partida normal na primeira rodada
           *[other] Vença { $count } partidas normais na primeira rodada
        }
achievement-flamingos = Tudo cor-de-rosa
    .goal =
        { $count ->
            [one] Reúna { $count } flamingo
           *[other] Reúna { $count } flamingos
        }
achievement-aviary = Viveiro
    .goal =
        { $count ->
            [one] Reúna { $count } ave
           *[other] Reúna { $count } aves
        }
