player = 玩家 { $number }
alt-place =
    { $place ->
        [1] 贏家：{ $name }
       *[other] 第 { $place } 名：{ $name }
    }
victory = 勝利！
shared-victory = 共同獲勝！
no-winner = 無人獲勝
sign-points = 分
cubirds-sevenSpecies = 集滿七種！
cubirds-twoTrios = 兩個三隻組！
cubirds-largest = 收集最多！
cubirds-birds = { $count } 隻鳥
cubirds-species = { $count } 種
cubirds-caption = 獲勝的小鳥在彩紙中開心蹦跳。
party-won = 派對之星！
party-stars = { $count } 顆星
party-coins = { $count } 金幣
party-caption = 棋子們在頒獎台上歡呼。
ntris-race = 對戰獲勝！
ntris-level = { $time } 達到等級 { $level }
sign-lines = 行
ntris-caption = 笑咪咪的方塊在彩紙中跳舞。
solitaire-solved = 過關！
solitaire-helped = 靠輔助過關！
solitaire-daily = { $day } 每日牌局
solitaire-practice = 練習：{ $day }
sign-moves = 步
solitaire-caption = 四種花色繞著獎盃跳舞。
