player = プレイヤー{ $number }
alt-place =
    { $place ->
        [1] 勝者：{ $name }
       *[other] { $place }位：{ $name }
    }
victory = 勝利！
shared-victory = 同時勝利！
no-winner = 勝者なし
sign-points = 点
cubirds-sevenSpecies = 7種類達成！
cubirds-twoTrios = トリオ2組！
cubirds-largest = 最多コレクション！
cubirds-birds = { $count }羽
cubirds-species = { $count }種類
cubirds-caption = 紙吹雪の中、勝った鳥たちが跳びはねて喜んでいます。
party-won = パーティーの主役！
party-stars = スター{ $count }個
party-coins = コイン{ $count }枚
party-caption = 表彰台でコマたちが歓声を上げています。
ntris-race = レース勝利！
ntris-level = { $time }でレベル{ $level }
sign-lines = ライン
ntris-caption = 紙吹雪の中、笑顔のミノたちが踊っています。
solitaire-solved = クリア！
solitaire-helped = アシストでクリア！
solitaire-daily = { $day }のデイリー
solitaire-practice = 練習：{ $day }
sign-moves = 手
solitaire-caption = トランプの4つのマークが、トロフィーを囲んで踊っています。
