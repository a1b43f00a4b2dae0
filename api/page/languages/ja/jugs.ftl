### Model-translated from ../en/jugs.ftl, which has the notes.

jugs-amount =
    { $unit ->
        [millilitre] { $count }ミリリットル
        [gallon] { $count }ガロン
        [quart] { $count }クォート
        [pint] { $count }パイント
        [cup] { $count }カップ
       *[litre] { $count }リットル
    }
jugs-unit =
    { $unit ->
        [millilitre] ミリリットル
        [gallon] ガロン
        [quart] クォート
        [pint] パイント
        [cup] カップ
       *[litre] リットル
    }
jugs-name =
    { $unit ->
        [millilitre] { $size }ミリリットルの水差し
        [gallon] { $size }ガロンの水差し
        [quart] { $size }クォートの水差し
        [pint] { $size }パイントの水差し
        [cup] { $size }カップの水差し
       *[litre] { $size }リットルの水差し
    }
jugs-nth-name =
    { $place ->
        [1] 1つ目の{ $jug }
        [2] 2つ目の{ $jug }
        [3] 3つ目の{ $jug }
        [4] 4つ目の{ $jug }
        [5] 5つ目の{ $jug }
        [6] 6つ目の{ $jug }
        [7] 7つ目の{ $jug }
       *[8] 8つ目の{ $jug }
    }
jugs-amount-in = { $jug }に{ $amount }
jugs-any-amounts = 水差しに好きな量

jugs-title = 水差しパズル
jugs-measure = { $amounts }を量る
jugs-measure-total = 合計{ $amounts }を量る
jugs-measure-anything = 好きな量を量る
jugs-sizes = 容量は{ $sizes }

jugs-actions =
    { $fittings ->
        [tap] 満たして、注いで
        [drain] 捨てて、注いで
        [none] 注ぎ分けて
       *[both] 満たして、捨てて、注いで
    }
jugs-until-one = どれかの水差しを{ $amount }に
jugs-until-total = 水差しの合計を{ $amount }に
jugs-until-pattern = { $pattern }が入った状態に
jugs-goal = { $actions }、{ $condition }しましょう。
jugs-goal-but-never = { $actions }、{ $condition }しましょう。ただし、{ $pattern }が入った状態は禁止です。
jugs-goal-with-rules = ルールを守りながら{ $actions }、{ $condition }しましょう。
jugs-how-to-play =
    { $fittings ->
        [tap] 水差しをタップし、次に「満たす」か別の水差しをタップします。
        [drain] 水差しをタップし、次に「捨てる」か別の水差しをタップします。
        [none] 水差しをタップし、次に別の水差しをタップします。
       *[both] 水差しをタップし、次に「満たす」「捨てる」か別の水差しをタップします。
    }
jugs-pour-rule = 片方が空か満杯になるまで注ぎます。
jugs-no-tap-rule = 蛇口がないので、新しく水を入れることはできません。
jugs-no-drain-rule = 排水口がないので、水を捨てることはできません。
jugs-avoid-rule = { $pattern }が入った状態にしてはいけません。
jugs-praise = { $amount }を量れました
jugs-praise-all = すべて量れました

jugs-fill = { $to }を満たします。
jugs-empty = { $from }を空にします。
jugs-pour = { $from }から{ $to }に注ぎます。
jugs-filled = { $to }を満たしました。
jugs-emptied = { $from }を空にしました。
jugs-poured = { $from }から{ $to }に注ぎました。
jugs-full-already = { $jug }はすでに満杯です。
jugs-empty-already = { $jug }はすでに空です。
jugs-no-tap = このパズルには蛇口がありません。
jugs-no-drain = このパズルには排水口がありません。

jugs-tap = 満たす
jugs-tap-key = 水差しを満たす（F）
jugs-drain = 捨てる
jugs-drain-key = 水差しを空にする（E）
jugs-of-size = / { $size }
jugs-goal-tag = 目標 { $count }
jugs-holds = { $jug }に{ $amount }入っています
jugs-should-hold = { $jug }に{ $amount }入っています。目標は{ $wanted }です
jugs-position = 水差しの中身は{ $amounts }です。
jugs-lifted = { $jug }を持ち上げました。
jugs-choose-to-fill = 満たす水差しを選んでください。
jugs-choose-to-empty = 空にする水差しを選んでください。
jugs-none-chosen = 何も選ばれていません。

jugs-two = 2つ
jugs-three = 3つ
jugs-own-title = 水差しと目標を自分で決める
jugs-own-submit = この問題で遊ぶ
field-unit = 単位
field-capacities = 容量
field-target = 目標
jugs-read-as = { $count }個の水差し（{ $sizes }）として読み取りました。
jugs-mixed-units = 単位が混ざっています（{ $units }）。1つの単位にそろえてください。

typed-and = と
typed-filler = の, 水差し
typed-litre = リットル, ℓ
typed-millilitre = ミリリットル, mℓ
typed-gallon = ガロン
typed-quart = クォート
typed-pint = パイント
typed-cup = カップ
