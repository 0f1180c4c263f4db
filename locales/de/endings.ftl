player = Spieler { $number }
alt-place =
    { $place ->
        [1] Sieg: { $name }
       *[other] Platz { $place }: { $name }
    }
victory = Sieg!
shared-victory = Geteilter Sieg!
no-winner = Niemand gewinnt
sign-points =
    { $count ->
        [one] Punkt
       *[other] Punkte
    }

cubirds-sevenSpecies = Sieben Arten!
cubirds-twoTrios = Zwei Trios!
cubirds-largest = Größte Sammlung!
cubirds-birds =
    { $count ->
        [one] { $count } Vogel
       *[other] { $count } Vögel
    }
cubirds-species =
    { $count ->
        [one] { $count } Art
       *[other] { $count } Arten
    }
cubirds-caption = Die siegreichen Vögel hüpfen vor Freude im Konfetti.

party-won = Star der Party!
party-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
party-coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
party-caption = Die Figuren jubeln auf dem Podest.

ntris-race = Rennen gewonnen!
ntris-level = Level { $level } in { $time }
sign-lines =
    { $count ->
        [one] Reihe
       *[other] Reihen
    }
ntris-caption = Lachende Steine tanzen im Konfetti.

solitaire-solved = Gelöst!
solitaire-helped = Mit Hilfe gelöst!
solitaire-daily = Tagesblatt vom { $day }
solitaire-practice = Übung: { $day }
sign-moves =
    { $count ->
        [one] Zug
       *[other] Züge
    }
solitaire-caption = Die vier Farben tanzen um einen Pokal.
