player = Hráč { $number }
alt-place =
    { $place ->
        [1] Vyhrává: { $name }
       *[other] { $place }. místo: { $name }
    }
victory = Vítězství!
shared-victory = Společná výhra!
no-winner = Bez vítěze
sign-points =
    { $count ->
        [one] bod
        [few] body
       *[other] bodů
    }

cubirds-sevenSpecies = Sedm druhů!
cubirds-twoTrios = Dvě trojice!
cubirds-largest = Největší sbírka!
cubirds-birds =
    { $count ->
        [one] { $count } pták
        [few] { $count } ptáci
       *[other] { $count } ptáků
    }
cubirds-species =
    { $count ->
        [one] { $count } druh
        [few] { $count } druhy
       *[other] { $count } druhů
    }
cubirds-caption = Vítězní ptáci skáčou radostí pod konfetami.

party-won = Hvězda párty!
party-stars =
    { $count ->
        [one] { $count } hvězda
        [few] { $count } hvězdy
       *[other] { $count } hvězd
    }
party-coins =
    { $count ->
        [one] { $count } mince
        [few] { $count } mince
       *[other] { $count } mincí
    }
party-caption = Figurky jásají na stupních vítězů.

ntris-race = Závod vyhrán!
ntris-level = Úroveň { $level } za { $time }
sign-lines =
    { $count ->
        [one] řada
        [few] řady
       *[other] řad
    }
ntris-caption = Usměvavé dílky tančí pod konfetami.

solitaire-solved = Vyšlo to!
solitaire-helped = Vyšlo to s pomocí!
solitaire-daily = Rozdání dne { $day }
solitaire-practice = Trénink: { $day }
sign-moves =
    { $count ->
        [one] tah
        [few] tahy
       *[other] tahů
    }
solitaire-caption = Čtyři karetní barvy tančí kolem poháru.
