player = 玩家 { $number }
alt-place =
    { $place ->
        [1] 获胜者：{ $name }
       *[other] 第 { $place } 名：{ $name }
    }
victory = 胜利！
shared-victory = 共同获胜！
no-winner = 无人获胜
sign-points = 分
cubirds-sevenSpecies = 集齐七种！
cubirds-twoTrios = 两个三只组！
cubirds-largest = 收藏最多！
cubirds-birds = { $count } 只鸟
cubirds-species = { $count } 种
cubirds-caption = 获胜的小鸟在彩纸中欢呼雀跃。
party-won = 派对之星！
party-stars = { $count } 颗星
party-coins = { $count } 金币
party-caption = 棋子们在领奖台上欢呼。
ntris-race = 对战获胜！
ntris-level = { $time } 达到 { $level } 级
sign-lines = 行
ntris-caption = 笑眯眯的方块在彩纸中跳舞。
solitaire-solved = 通关！
solitaire-helped = 借助辅助通关！
solitaire-daily = { $day } 每日牌局
solitaire-practice = 练习：{ $day }
sign-moves = 步
solitaire-caption = 四种花色围着奖杯跳舞。
