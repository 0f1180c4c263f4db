player = Giocatore { $number }
alt-place =
    { $place ->
        [1] Vince: { $name }
       *[other] { $place }° posto: { $name }
    }
victory = Vittoria!
shared-victory = Vittoria condivisa!
no-winner = Nessun vincitore
sign-points =
    { $count ->
        [one] punto
       *[other] punti
    }

cubirds-sevenSpecies = Sette specie!
cubirds-twoTrios = Due tris!
cubirds-largest = Collezione più grande!
cubirds-birds =
    { $count ->
        [one] { $count } uccello
       *[other] { $count } uccelli
    }
cubirds-species = { $count } specie
cubirds-caption = Gli uccelli vincitori saltano di gioia sotto i coriandoli.

party-won = Stella della festa!
party-stars =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    }
party-coins =
    { $count ->
        [one] { $count } moneta
       *[other] { $count } monete
    }
party-caption = Le pedine esultano sul podio.

ntris-race = Gara vinta!
ntris-level = Livello { $level } in { $time }
sign-lines =
    { $count ->
        [one] linea
       *[other] linee
    }
ntris-caption = Pezzi sorridenti ballano sotto i coriandoli.

solitaire-solved = Risolto!
solitaire-helped = Risolto con aiuti!
solitaire-daily = Sfida del giorno: { $day }
solitaire-practice = Allenamento: { $day }
sign-moves =
    { $count ->
        [one] mossa
       *[other] mosse
    }
solitaire-caption = I quattro semi ballano intorno a un trofeo.
