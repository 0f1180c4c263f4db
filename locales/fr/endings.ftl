player = Joueur { $number }
alt-place =
    { $place ->
        [1] Victoire : { $name }
       *[other] Place { $place } : { $name }
    }
victory = Victoire !
shared-victory = Victoire partagée !
no-winner = Personne ne gagne
sign-points =
    { $count ->
        [one] point
       *[other] points
    }

cubirds-sevenSpecies = Sept espèces !
cubirds-twoTrios = Deux trios !
cubirds-largest = Plus grande collection !
cubirds-birds =
    { $count ->
        [one] { $count } oiseau
       *[other] { $count } oiseaux
    }
cubirds-species =
    { $count ->
        [one] { $count } espèce
       *[other] { $count } espèces
    }
cubirds-caption = Les oiseaux gagnants sautent de joie sous les confettis.

party-won = Star de la fête !
party-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
party-coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
party-caption = Les pions exultent sur un podium.

ntris-race = Course gagnée !
ntris-level = Niveau { $level } en { $time }
sign-lines =
    { $count ->
        [one] ligne
       *[other] lignes
    }
ntris-caption = Des pièces souriantes dansent sous les confettis.

solitaire-solved = Réussi !
solitaire-helped = Réussi avec aide !
solitaire-daily = Donne du { $day }
solitaire-practice = Entraînement : { $day }
sign-moves =
    { $count ->
        [one] coup
       *[other] coups
    }
solitaire-caption = Pique, cœur, carreau et trèfle dansent autour d’un trophée.
