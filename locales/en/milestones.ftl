### The achievements of all games together. The three tiers of each kind share a goal.

achievement-won1 = Winner
    .goal =
        { $count ->
            [one] Win { $count } game
           *[other] Win { $count } games
        }
achievement-won2 = Champion
    .goal = { achievement-won1.goal }
achievement-won3 = Ruler of the roost
    .goal = { achievement-won1.goal }

achievement-points1 = Nest egg
    .goal =
        { $count ->
            [one] Score { $count } point in total
           *[other] Score { $count } points in total
        }
achievement-points2 = Full granary
    .goal = { achievement-points1.goal }
achievement-points3 = Golden goose
    .goal = { achievement-points1.goal }

achievement-moves1 = Fledgling
    .goal =
        { $count ->
            [one] Make { $count } move in total
           *[other] Make { $count } moves in total
        }
achievement-moves2 = Frequent flyer
    .goal = { achievement-moves1.goal }
achievement-moves3 = Great migration
    .goal = { achievement-moves1.goal }

achievement-bestStreak1 = Hat trick
    .goal =
        { $count ->
            [one] Win { $count } game in a row
           *[other] Win { $count } games in a row
        }
achievement-bestStreak2 = On fire
    .goal = { achievement-bestStreak1.goal }
achievement-bestStreak3 = Unstoppable
    .goal = { achievement-bestStreak1.goal }
