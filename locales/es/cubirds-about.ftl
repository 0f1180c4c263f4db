title = CuBirds
pitch = Captura aves de las vallas y lleva bandadas a tu colección. De 2 a 5 jugadores.
panel-label = Mi mano

## Achievements

achievement-birdwatcher = Ojo de halcón
    .goal =
        { $count ->
            [one] Gana { $count } partida con siete especies
           *[other] Gana { $count } partidas con siete especies
        }
achievement-trios = Nidos llenos
    .goal =
        { $count ->
            [one] Gana { $count } partida con dos tríos
           *[other] Gana { $count } partidas con dos tríos
        }
achievement-early = Ave madrugadora
    .goal =
        { $count ->
            [one] Gana { $count } partida normal en la primera ronda
           *[other] Gana { $count } partidas normales en la primera ronda
        }
achievement-flamingos = De color de rosa
    .goal =
        { $count ->
            [one] Reúne { $count } flamenco
           *[other] Reúne { $count } flamencos
        }
achievement-aviary = Pajarera
    .goal =
        { $count ->
            [one] Reúne { $count } ave
           *[other] Reúne { $count } aves
        }
