player = Jugador { $number }
alt-place =
    { $place ->
        [1] Gana { $name }
       *[other] Puesto { $place }: { $name }
    }
victory = ¡Victoria!
shared-victory = ¡Victoria compartida!
no-winner = Nadie gana
sign-points =
    { $count ->
        [one] punto
       *[other] puntos
    }

## CuBirds

cubirds-sevenSpecies = ¡Siete especies!
cubirds-twoTrios = ¡Dos tríos!
cubirds-largest = ¡La mayor colección!
cubirds-birds =
    { $count ->
        [one] { $count } ave
       *[other] { $count } aves
    }
cubirds-species =
    { $count ->
        [one] { $count } especie
       *[other] { $count } especies
    }
cubirds-caption = Las aves ganadoras saltan de alegría bajo el confeti.

## Party

party-won = ¡Estrella de la fiesta!
party-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
party-coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
party-caption = Las fichas celebran en un podio.

## N-tris

ntris-race = ¡Carrera ganada!
ntris-level = Nivel { $level } en { $time }
sign-lines =
    { $count ->
        [one] línea
       *[other] líneas
    }
ntris-caption = Unas piezas sonrientes bailan bajo el confeti.

## Solitaire

solitaire-solved = ¡Resuelto!
solitaire-helped = ¡Resuelto con ayuda!
solitaire-daily = Reto diario del { $day }
solitaire-practice = Práctica: { $day }
sign-moves =
    { $count ->
        [one] jugada
       *[other] jugadas
    }
solitaire-caption = Los cuatro palos bailan alrededor de un trofeo.
