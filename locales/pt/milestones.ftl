achievement-won1 = Gosto de vitória
    .goal =
        { $count ->
            [one] Vença { $count } partida
           *[other] Vença { $count } partidas
        }
achievement-won2 = De campeonato
    .goal = { achievement-won1.goal }
achievement-won3 = Manda no poleiro
    .goal = { achievement-won1.goal }

achievement-points1 = De grão em grão
    .goal =
        { $count ->
            [one] Some { $count } ponto no total
           *[other] Some { $count } pontos no total
        }
achievement-points2 = Celeiro cheio
    .goal = { achievement-points1.goal }
achievement-points3 = Ovos de ouro
    .goal = { achievement-points1.goal }

achievement-moves1 = Primeiro voo
    .goal =
        { $count ->
            [one] Faça { $count } jogada no total
           *[other] Faça { $count } jogadas no total
        }
achievement-moves2 = Horas de voo
    .goal = { achievement-moves1.goal }
achievement-moves3 = Grande migração
    .goal = { achievement-moves1.goal }

achievement-bestStreak1 = Trinca
    .goal =
        { $count ->
            [one] Vença { $count } partida seguida
           *[other] Vença { $count } partidas seguidas
        }
achievement-bestStreak2 = Pegando fogo
    .goal = { achievement-bestStreak1.goal }
achievement-bestStreak3 = Imparável
    .goal = { achievement-bestStreak1.goal }
