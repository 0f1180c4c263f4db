player = Jogador { $number }
alt-place =
    { $place ->
        [1] Vitória de { $name }
       *[other] { $place }º lugar: { $name }
    }
victory = Vitória!
shared-victory = Vitória dividida!
no-winner = Ninguém venceu
sign-points =
    { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }

## CuBirds

cubirds-sevenSpecies = Sete espécies!
cubirds-twoTrios = Dois trios!
cubirds-largest = A maior coleção!
cubirds-birds =
    { $count ->
        [0] { $count } aves
        [one] { $count } ave
       *[other] { $count } aves
    }
cubirds-species =
    { $count ->
        [0] { $count } espécies
        [one] { $count } espécie
       *[other] { $count } espécies
    }
cubirds-caption = As aves vencedoras pulam de alegria sob confetes.

## Party

party-won = Estrela da festa!
party-stars =
    { $count ->
        [0] { $count } estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
party-coins =
    { $count ->
        [0] { $count } moedas
        [one] { $count } moeda
       *[other] { $count } moedas
    }
party-caption = Os peões comemoram em um pódio.

## N-tris

ntris-race = Corrida vencida!
ntris-level = Nível { $level } em { $time }
sign-lines =
    { $count ->
        [0] linhas
        [one] linha
       *[other] linhas
    }
ntris-caption = Peças sorridentes dançam sob confetes.

## Solitaire

solitaire-solved = Resolvido!
solitaire-helped = Resolvido com ajuda!
solitaire-daily = Desafio de { $day }
solitaire-practice = Treino: { $day }
sign-moves =
    { $count ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
solitaire-caption = Os quatro naipes dançam em volta de um troféu.
