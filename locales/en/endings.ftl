### The picture that ends a game, and its alt text. Nothing here is markdown.

# Drawn in place of a name in a script that no font has.
player = Player { $number }
alt-place =
    { $place ->
        [1] Winner: { $name }
       *[other] Place { $place }: { $name }
    }
victory = Victory!
shared-victory = A shared victory!
# Everyone at the table forfeited.
no-winner = No winner
sign-points =
    { $count ->
        [one] point
       *[other] points
    }

## CuBirds

cubirds-sevenSpecies = Seven species!
cubirds-twoTrios = Two trios!
cubirds-largest = Largest collection!
cubirds-birds =
    { $count ->
        [one] { $count } bird
       *[other] { $count } birds
    }
cubirds-species =
    { $count ->
        [one] { $count } species
       *[other] { $count } species
    }
cubirds-caption = The winning birds jump for joy under confetti.

## Party

party-won = Star of the party!
party-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
party-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
party-caption = The pawns cheer on a podium.

## N-tris

ntris-race = Race won!
ntris-level = Level { $level } in { $time }
sign-lines =
    { $count ->
        [one] line
       *[other] lines
    }
ntris-caption = Smiling pieces dance under confetti.

## Solitaire

solitaire-solved = Solved!
solitaire-helped = Solved with help!
solitaire-daily = Daily deal of { $day }
solitaire-practice = Practice: { $day }
sign-moves =
    { $count ->
        [one] move
       *[other] moves
    }
solitaire-caption = The four suits dance around a trophy.
