player = Гравець { $number }
alt-place =
    { $place ->
        [1] Переможець: { $name }
       *[other] Місце { $place }: { $name }
    }
victory = Перемога!
shared-victory = Спільна перемога!
no-winner = Без переможця
sign-points =
    { $count ->
        [one] очко
        [few] очки
       *[many] очок
    }

cubirds-sevenSpecies = Сім видів!
cubirds-twoTrios = Два тріо!
cubirds-largest = Найбільша колекція!
cubirds-birds =
    { $count ->
        [one] { $count } птах
        [few] { $count } птахи
       *[many] { $count } птахів
    }
cubirds-species =
    { $count ->
        [one] { $count } вид
        [few] { $count } види
       *[many] { $count } видів
    }
cubirds-caption = Птахи-переможці стрибають від радості під конфеті.

party-won = Зірка вечірки!
party-stars =
    { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[many] { $count } зірок
    }
party-coins =
    { $count ->
        [one] { $count } монета
        [few] { $count } монети
       *[many] { $count } монет
    }
party-caption = Фішки радіють на п’єдесталі.

ntris-race = Перегони виграно!
ntris-level = Рівень { $level } за { $time }
sign-lines =
    { $count ->
        [one] лінія
        [few] лінії
       *[many] ліній
    }
ntris-caption = Усміхнені фігури танцюють під конфеті.

solitaire-solved = Складено!
solitaire-helped = Складено з допомогою!
solitaire-daily = Розклад дня { $day }
solitaire-practice = Тренування: { $day }
sign-moves =
    { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
solitaire-caption = Чотири масті танцюють довкола кубка.
