player = Gracz { $number }
alt-place =
    { $place ->
        [1] Wygrywa: { $name }
       *[other] { $place }. miejsce: { $name }
    }
victory = Zwycięstwo!
shared-victory = Wspólna wygrana!
no-winner = Bez zwycięzcy
sign-points =
    { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }

cubirds-sevenSpecies = Siedem gatunków!
cubirds-twoTrios = Dwie trójki!
cubirds-largest = Największa kolekcja!
cubirds-birds =
    { $count ->
        [one] { $count } ptak
        [few] { $count } ptaki
       *[many] { $count } ptaków
    }
cubirds-species =
    { $count ->
        [one] { $count } gatunek
        [few] { $count } gatunki
       *[many] { $count } gatunków
    }
cubirds-caption = Zwycięskie ptaki skaczą z radości w deszczu konfetti.

party-won = Gwiazda imprezy!
party-stars =
    { $count ->
        [one] { $count } gwiazda
        [few] { $count } gwiazdy
       *[many] { $count } gwiazd
    }
party-coins =
    { $count ->
        [one] { $count } moneta
        [few] { $count } monety
       *[many] { $count } monet
    }
party-caption = Pionki wiwatują na podium.

ntris-race = Wyścig wygrany!
ntris-level = Poziom { $level } w { $time }
sign-lines =
    { $count ->
        [one] linia
        [few] linie
       *[many] linii
    }
ntris-caption = Uśmiechnięte klocki tańczą w deszczu konfetti.

solitaire-solved = Ułożony!
solitaire-helped = Ułożony z pomocą!
solitaire-daily = Rozdanie dnia { $day }
solitaire-practice = Trening: { $day }
sign-moves =
    { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
solitaire-caption = Cztery kolory tańczą wokół pucharu.
