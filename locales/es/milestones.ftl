achievement-won1 = Sabor a victoria
    .goal =
        { $count ->
            [one] Gana { $count } partida
           *[other] Gana { $count } partidas
        }
achievement-won2 = De campeonato
    .goal = { achievement-won1.goal }
achievement-won3 = Manda en el gallinero
    .goal = { achievement-won1.goal }

achievement-points1 = Grano a grano
    .goal =
        { $count ->
            [one] Suma { $count } punto en total
           *[other] Suma { $count } puntos en total
        }
achievement-points2 = Granero lleno
    .goal = { achievement-points1.goal }
achievement-points3 = Huevos de oro
    .goal = { achievement-points1.goal }

achievement-moves1 = Primer vuelo
    .goal =
        { $count ->
            [one] Haz { $count } jugada en total
           *[other] Haz { $count } jugadas en total
        }
achievement-moves2 = Horas de vuelo
    .goal = { achievement-moves1.goal }
achievement-moves3 = Gran migración
    .goal = { achievement-moves1.goal }

achievement-bestStreak1 = Triplete
    .goal =
        { $count ->
            [one] Gana { $count } partida seguida
           *[other] Gana { $count } partidas seguidas
        }
achievement-bestStreak2 = En racha
    .goal = { achievement-bestStreak1.goal }
achievement-bestStreak3 = Imparable
    .goal = { achievement-bestStreak1.goal }
