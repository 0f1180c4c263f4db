player = Speler { $number }
alt-place =
    { $place ->
        [1] Winnaar: { $name }
       *[other] Plaats { $place }: { $name }
    }
victory = Gewonnen!
shared-victory = Gedeelde winst!
no-winner = Geen winnaar
sign-points =
    { $count ->
        [one] punt
       *[other] punten
    }

cubirds-sevenSpecies = Zeven soorten!
cubirds-twoTrios = Twee trio's!
cubirds-largest = Grootste collectie!
cubirds-birds =
    { $count ->
        [one] { $count } vogel
       *[other] { $count } vogels
    }
cubirds-species =
    { $count ->
        [one] { $count } soort
       *[other] { $count } soorten
    }
cubirds-caption = De winnende vogels springen van plezier in de confetti.

party-won = Ster van het feest!
party-stars =
    { $count ->
        [one] { $count } ster
       *[other] { $count } sterren
    }
party-coins =
    { $count ->
        [one] { $count } munt
       *[other] { $count } munten
    }
party-caption = De pionnen juichen op een podium.

ntris-race = Race gewonnen!
ntris-level = Level { $level } in { $time }
sign-lines =
    { $count ->
        [one] rij
       *[other] rijen
    }
ntris-caption = Lachende blokken dansen in de confetti.

solitaire-solved = Opgelost!
solitaire-helped = Opgelost met hulp!
solitaire-daily = Dagspel van { $day }
solitaire-practice = Oefening: { $day }
sign-moves =
    { $count ->
        [one] zet
       *[other] zetten
    }
solitaire-caption = De vier kleuren dansen om een beker.
