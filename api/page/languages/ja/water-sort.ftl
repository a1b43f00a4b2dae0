### Model-translated from ../en/water-sort.ftl, which has the notes.

cup-name = カップ{ $cup }
cup-served = カップ{ $cup }：{ $color }、提供済み
cup-sealed = カップ{ $cup }：{ $color }、封をして提供済み
cup-contents = カップ{ $cup }、上から：{ $layers }
cup-empty = カップ{ $cup }：空
cup-hidden-piece =
    { $piece ->
        [ball] 隠れたボール
       *[layer] 隠れた層
    }
cup-with-key = { $color }（鍵付き）
cup-room = 空き{ $count }
cup-complete = 完成
cup-full = 満杯

rule-target = 目標のカップです
rule-locked = { $condition }までロックされています
rule-never-gives = ここからは注げません
rule-never-receives = ここには注げません
rule-only = { $color }専用です
rule-takes-any = どの味の上にも注げます
rule-spare =
    { $goal ->
        [named] 完成には数えません
       *[other] 最後は空にします
    }

lock-moves = あと{ $count }手動かす
lock-color = { $color }のカップが{ $count }個完成する
lock-cups = カップ{ $cups }が完成する
lock-key = カップ{ $cup }の下から{ $layer }層目にある鍵が出る
lock-completed = カップが{ $count }個完成する

goal-full = どのカップも、空にするか1つの味で満たして完成させましょう。
goal-unmixed = 味の混ざったカップをなくしましょう。満杯でなくてもかまいません。
goal-named = { $wanted }を完成させましょう。
goal-cups-of = { $color }のカップ{ $count }個
goal-targets = 目標のカップ{ $cups }
goal-left = 残りは{ $wanted }です。
goal-met = すべて完成しました。

placard-goal = 目標：
placard-unmixed = 目標：混ぜない
whole-runs = まとめて注ぐ
tag-target = 目標
tag-out-only = ↑出し専用
tag-in-only = ↓入れ専用
tag-shut = ✕使用不可
tag-only = 専用
tag-any = 何でも
tag-spare = 予備

rules-of-cups = カップ{ $cups }：{ $rule }。
rules-named-goal = 1つの味で満たすとカップは完成です。ほかのカップは混ざったままでかまいません。
rules-unmixed-goal = 同じ味が複数のカップに分かれてもかまいません。
rules-balls = ボールは1個ずつ動かします。
rules-whole-runs = 一番上に続く同じ味の層は、まとめてしか動かせません。
rules-hidden = 「?」の部分は注いでも残ります。一番上に来ると正体がわかります。
rules-hidden-runs = 「?」の部分は注いでも残ります。一番上に来ると、すぐ下に続く同じ味も一緒に正体がわかります。
rules-keys = 鍵は、開いているカップでその層が一番上に来ると出ます。
rules-sealed = 完成したカップには封がされ、もう注げません。

pour-load =
    { $piece ->
        [ball] { $color }のボール{ $count }個
       *[layer] { $color }{ $count }層
    }
pour-made =
    { $piece ->
        [ball] { $load }をカップ{ $from }からカップ{ $to }に移しました。
       *[layer] { $load }をカップ{ $from }からカップ{ $to }に注ぎました。
    }
pour-revealed = カップ{ $cup }に{ $load }が現れました。
pour-unlocked = カップ{ $cups }のロックが外れました！
chance-to-win = 勝率は約{ $percent }です。
add-cups = カップを{ $count }個追加
start-over = 最初から

refused-same = カップ{ $cup }から同じカップには注げません。
refused-locked = カップ{ $cup }は、{ $condition }までロックされています。
refused-empty =
    { $piece ->
        [ball] カップ{ $cup }は空です。ボールの入ったカップを選んでください。
       *[layer] カップ{ $cup }は空です。ジュースの入ったカップを選んでください。
    }
refused-served = カップ{ $cup }は提供済みです。
refused-never-gives = カップ{ $cup }は入れる専用で、ここからは注げません。
refused-never-receives =
    { $goal ->
        [named] カップ{ $cup }には注げません。完成にも数えません。
       *[other] カップ{ $cup }には注げません。最後は空にします。
    }
refused-only = カップ{ $cup }は{ $only }専用で、{ $color }は入りません。
refused-full = カップ{ $cup }は満杯です。
refused-mismatch = { $top }の上に{ $color }は注げません！同じ味の上か、空のカップに注いでください。
refused-run-too-long = { $color }{ $count }層はまとめて動きますが、カップ{ $cup }の空きは{ $room }層だけです。
