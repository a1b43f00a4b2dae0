### Model-translated from ../en/drawings.ftl, whose comments explain the messages.

## Any puzzle

drawing-title = { $kind }：{ $task }
step-start = スタート
step-numbered = { $number }. { $caption }
step-sentence = { $caption }。
add-the-extra-cup = カップを追加する
add-extra-cups = カップを{ $count }個追加する
step-shuffle = シャッフル
step-uncover = 隠れた層を開く
step-undo = 手を戻しても、開いた層は見えたまま
after-moves = { $moves }手目まで。
finished-in =
    { $moves ->
        [0] すでにクリアしています。
       *[other] { $moves }手でクリア。
    }

## Water sort

water-sort-title = 色水ソート
sort-flavours = { pace }{ $flavours }をそろえましょう。
separate-flavours = { pace }{ $flavours }を分けましょう。カップは満杯でなくてもかまいません。
complete-cups = { pace }{ $cups }を完成させましょう。
pace =
    { $rules ->
        [ball] ボールを1個ずつ動かして、
       *[water] { "" }
    }
the-flavours = フレーバー
counted-flavours = { $count }種類のフレーバー
cups-of-flavour = { $color }のカップ{ $count }個
target-cups = カップ{ $cups }
pour-cup = カップ{ $from }からカップ{ $to }に注ぐ
move-ball = ボールをカップ{ $from }からカップ{ $to }に移す
layers-from-the-bottom = 層は下から順に読み上げます。
cup-with-contents = カップ{ $cup }（{ $layers }）：{ $contents }。
counted-layers = { $count }層
contents-empty = 空
contents-served = 提供済み、{ $color }
contents-complete = 完成、{ $color }
layer-hidden = 不明
layer-hidden-but-shown = { $color }（隠れている）
note-hidden = 「?」の層は、一番上に来るまで見えません。
note-whole-runs = 重なった同じ層は、全部入るときだけ注げます。
note-others-mixed = ほかのカップは混ざったままでかまいません。
note-sealed = 完成したカップはふたが閉まり、もう注げません。
note-on-cups = カップ{ $cups }：{ $rule }。
rule-lock-color = { $color }のカップが{ $count }個完成するまでロック
rule-lock-count = カップが{ $count }個完成するまでロック
rule-lock-moves = あと{ $moves }手ロック
rule-lock-key = カップ{ $cup }の{ $layer }層目の鍵が出るまでロック
rule-lock-cups = カップ{ $cups }が完成するまでロック
rule-never-gives = 注ぎ出せません
rule-never-receives = 注ぎ入れられません
rule-only = { $color }専用
rule-never-complete = 完成には数えません
rule-ends-empty = 最後は空にします
rule-takes-any = どのフレーバーの上にも注げます
tag-in-only = 入れ専用
tag-out-only = 出し専用
tag-shut = 閉鎖
tag-only = 専用
tag-spare = 予備
tag-any = 何でも
tag-target = 目標
goal-unmixed = 混ぜない

## Jugs

jugs-title = 水差しパズル
measure = { quantity }を量りましょう。
hold-in-all = 合計を{ quantity }にしましょう。
end-with = 最後に次の量にしましょう（{ units }）：{ $amounts }。
any-amount = 任意
without-tap = 蛇口はありません。
without-drain = 流しはありません。
without-tap-or-drain = 蛇口も流しもありません。
avoid-positions = 水差しを{ $positions }にしてはいけません。
jug-is-empty = { jug }は空です。
jug-holds = { jug }には{ $held }入っています。

## Hypercups

hypercups-title = ハイパーカップ
bring-to-side = 1手に{ $flips }個ずつまわして、{ $cups }を面{ $side }にしましょう。
bring-to-goals = 1手に{ $flips }個ずつまわして、{ $cups }を目標の面にしましょう。
counted-cups = カップ{ $count }個
counted-cups-of-sides = { $sides }面の{ counted-cups }
cup-label = カップ{ $cup }
goal-label = 目標 { $side }
sides-label = { $sides }面
cup-on-side = カップ{ $first }：{ $state }。
cups-on-side = カップ{ $first }から{ $last }：{ $state }。
side-and-goal = いまは面{ $side }、目標は面{ $goal }、全{ sides-label }
turn-cups = カップ{ $cups }をまわす

## State graphs

graph-title = { $kind }の状態グラフ：{ $task }
graph-size = { $positions }個の状態が{ $moves }通りの手でつながっています。
graph-no-goal = 目標にはたどり着けません。
graph-path =
    { $moves ->
        [0] スタートがすでに目標です。
       *[other] 太い線は最短の道で、{ $moves }手です。
    }
graph-key = 箱の中は{ $state }です。目標にはチェックが付いています。矢印のない線は両方向に進めます。余白の数はスタートからの手数です。
graph-position = 各状態の数は{ $state }です。
jugs-state = 大きさ{ $sizes }の水差しに入っている量（{ units }）
hypercups-state = 各カップの面
graph-start-label = スタート
graph-start = スタート：{ $position }。
graph-shortest-path = 最短の道：{ $positions }。
graph-path-link = 、次に
graph-goals = 目標：{ $positions }。
