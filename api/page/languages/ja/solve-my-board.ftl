### Model-translated from ../en/solve-my-board.ftl, which has the notes.

solve-title = 盤面を解く
solve-subtitle = 他のゲームから
solve-caught-up = 別のタブの内容を反映しました。

editor-screenshot = 画像
editor-text = 文字
editor-set-up = 設定
editor-erase = 消す
editor-add-cup = ＋カップ
editor-solve = 解く
editor-board = カップ。層は下から数えます。
editor-place = カップ{ $cup }、{ $layer }層目：{ $contents }
place-empty = 空
place-hidden = 隠れた層
place-hidden-in-game = ゲームでは隠れています
place-in-doubt = 要確認
place-above-rim = あふれています
editor-set-up-cup = カップ{ $cup }の設定
editor-painted = カップ{ $cup }の{ $layer }層目は{ $contents }です。
editor-next-place = 次はカップ{ $cup }の{ $layer }層目です。
editor-erased = カップ{ $cup }の{ $layer }層目を消しました。
editor-blank = ステージのスクリーンショットをください。色をタップして、カップを下から埋めることもできます。
editor-blank-text = カップの中身を入力するか貼り付けてください。その場で描いていきます。
editor-check = カップは{ $count }個です。層をタップすると変更できます。
editor-check-text = カップは{ $count }個です。上下は合っていますか？逆なら「反転」を押してください。
editor-later-board = これが現在の盤面です。違うところを直すか、新しいスクリーンショットをください。
editor-before-solving = 解く前に確認です。
editor-empty = カップが空です。スクリーンショットをくださるか、先に中身を入れてください。
fault-overfull = カップ{ $cup }は{ $count }層多すぎます。入るのは{ $capacity }層です。もっと入る場合は番号をタップしてください。
fault-hidden-top = カップ{ $cup }の一番上が「?」です。色を塗るか、番号をタップしてロックを設定してください。
fault-colors = カップをちょうど満たせない色があります（{ $faults }）。
fault-colors-hidden = 隠れた層が{ $count }個では、カップをちょうど満たせない色があります（{ $faults }）。
fault-lacks = { $color }が{ $count }層不足
fault-too-many = { $color }が{ $count }層超過
fault-more = ほか{ $count }色

colors-label = 色
color-hidden = 隠れた層
color-another = ほかの色
layer-count = { $count }層
color-lacks = { $count }層不足
color-too-many = { $count }層超過

picture-choose = 画像を選ぶ
picture-drop = ドロップや貼り付けもできます
picture-title = スクリーンショット
picture-enlarge = スクリーンショットを拡大
picture-open = 画像
picture-reading = 画像を見ています…
picture-no-board = この画像からはカップを読み取れませんでした。画像を見ながら塗ることもできます。
picture-paint = 自分で塗る
picture-painting = 画像のとおりに、色をタップしてカップを下から埋めてください。
picture-unreadable = このブラウザでは画像として開けません。PNGかJPEGをお試しください。
picture-too-large = このブラウザには画像が大きすぎます。切り抜いてください。
doubt-count = 確認が{ $count }か所あります。
doubt-cup = カップ{ $cup }は合っていますか？隣に抜けはありませんか？番号から設定できます。
doubt-layer = カップ{ $cup }の{ $layer }層目は{ $contents }ですか？違う場合は正しい色をタップしてください。
doubt-settled = はい、合っています
level-new = 新しいステージです。「戻す」で、判明した{ $count }層ごと前のステージに戻れます。
level-known =
    { $count ->
        [0] このステージは知っています。
       *[other] このステージは知っています。隠れた層を{ $count }個覚えています。
    }
level-another = 別のステージです
level-same = 同じステージです

text-label = 1行に1カップ（- は空、? は隠れた層）
text-flip = 反転
text-top-first = 各カップを上から読みます。
text-bottom-first = 各カップを下から読みます。
text-unknown-order = このリンクではカップの上下がわかりません。盤面を確認してください。
text-unknown-rules = このリンクでは水かボールかわかりません。「設定」で選んでください。
text-against-order = このリンクの空きの位置が「order」と合いません。盤面を確認してください。

settings-done = 完了
setup-pouring = ゲームの種類
setup-water = 水
setup-balls = ボール
field-capacity = カップの層数
setup-heights-differ = カップごと
setup-goal = クリア条件
setup-goal-full = 全カップが完成か空
setup-goal-unmixed = 混ざったカップがない
setup-goal-named = 特定の色やカップが完成
setup-goal-color = 目標の色{ $number }
setup-no-color = なし
setup-goal-note = 2カップ必要な色は2回選びます。目標のカップは、その番号をタップして設定します。
setup-reveals-runs = 同じ色の隠れた層はまとめて現れる
setup-pours-hidden = 隠れた層も同じ色と一緒に注がれる
setup-seals = 同じ色がほかに残っていても、完成したカップは封をされる
setup-note = ロックなどの特殊なカップは、カップの番号をタップして設定します。
setup-clear = 盤面を消去
setup-share-text = あなたならどう解きますか？

cup-capacity = 入る層の数
cup-ways = 注ぐ向き
cup-way-both = 両方
cup-way-in = 入れ専用
cup-way-out = 出し専用
cup-way-shut = どちらも不可
cup-takes-only = 専用の色
cup-no-limit = 制限なし
cup-spare = 最後は空にする
cup-takes-any = どの色の上にも注げる
cup-target = 目標：完成させるカップ
cup-hidden-layers = ゲームで最初は隠れている層
cup-add-before = 前に追加
cup-add-after = 後ろに追加
cup-remove = 削除
lock-field = ロックが外れる条件
lock-by-none = ロックなし
lock-by-color = ある色が完成する
lock-by-completed = 一定数のカップが完成する
lock-by-cups = 特定のカップが完成する
lock-by-key = 鍵が出る
lock-by-moves = 一定の手数を動かす
lock-field-moves = 残りの手数
lock-field-color = その色
lock-field-color-cups = カップの数
lock-field-count = 個数
lock-field-cup = そのカップ
lock-field-other-cup = または
lock-no-cup = なし
lock-field-key-cup = 鍵のあるカップ
lock-field-key-layer = 下から何層目か

step-board = 盤面
step-back = 前へ
step-other = 別の手
step-next = 次へ
step-cancel = キャンセル
step-check = 盤面を確認
step-thinking = 考えています…
step-out-of-time = 時間が足りませんでした。解けるかどうかはわかりません。
step-pour =
    { $piece ->
        [ball] { $number }手目：{ $load }をカップ{ $from }からカップ{ $to }に移します。
       *[layer] { $number }手目：{ $load }をカップ{ $from }からカップ{ $to }に注ぎます。
    }
step-pour-of =
    { $piece ->
        [ball] { $number } / { $total }手目：{ $load }をカップ{ $from }からカップ{ $to }に移します。
       *[layer] { $number } / { $total }手目：{ $load }をカップ{ $from }からカップ{ $to }に注ぎます。
    }
step-chance = 勝率{ $percent }
step-sure = 必ず勝てます
sure-to-win = 何が隠れていても、この手順で勝てます。
step-restarted = 最初からです。「前へ」で取り消せます。
step-add-cups = ゲームでカップ{ $cups }を追加してください。
step-shuffle = カップ{ $cups }をシャッフルしてこの並びにしてください。違う並びになったら「盤面」を押します。
plan-all-known = すべての層がわかりました。あと{ $count }手です。
plan-from-here = ここからあと{ $count }手です。
plan-shortest = 最短で{ $count }手です。
plan-found = { $count }手の手順を見つけました。もっと短い手順があるかもしれません。
finish-already = この盤面はすでに完成しています。
finish-uncounted =
    { $goal ->
        [named] 目標達成です！
       *[other] 完成です！
    }
finish-counted =
    { $goal ->
        [named] { $count }手で目標達成です！
       *[other] { $count }手で完成です！
    }
finish-another = 別の盤面
step-which-pour = 注いだ元のカップ、次に注いだ先のカップをタップしてください。
step-which-receiver = カップ{ $cup }からですね。次に注いだ先のカップをタップしてください。
step-before-edit = 変更前の盤面です。「次へ」で変更後を表示します。
step-go-on = ここから続ける

question-color = カップ{ $cup }に何が現れましたか？その色をタップしてください。新しい色は＋です。
question-count =
    { $piece ->
        [ball] 現れたボールの数
       *[layer] 現れた層の数
    }
question-moved = 隠れた層も一緒に注がれるゲームがあります。全部で何層動きましたか？
correct-fewer = もっと少ない
correct-more = もっと動いた
correct-color = { $color }ではない

lost-try = 今回はもうクリアできません。
lost-remembered = 隠れた層を{ $count }個覚えています。
lost-nothing-to-uncover = ここからはどの「?」も開けられません。
lost-board = この盤面は解けません。
lost-no-moves = もう注げる手がありません。
lost-is-it-right = 盤面は合っていますか？
lost-is-it-upright = 上下は合っていますか？
lost-ways-out = { $ways }で続けられます。
way-restart = やり直し
way-extra-cup = カップの追加
way-shuffle = シャッフル
offer-restart = 最初からやり直す
offer-first-board = 最初の盤面に戻る
offer-shuffle = カップ{ $cup }をシャッフル
offer-flip = 反転する
offer-check = 確認する
lost-ask-for-start = ゲームでステージをやり直してください。そのあとスクリーンショットをくださるか、色を塗ってください。
