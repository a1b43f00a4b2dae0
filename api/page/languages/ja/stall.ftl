### Model-translated from ../en/stall.ftl, which has the notes.

campaign-classic = クラシック
campaign-carnival = カーニバル
order-classic = 注文 { $number }
order-carnival = カーニバル { $number }
shift-morning = 朝のシフト
shift-lunch = 昼のシフト
shift-evening = 夕方のシフト
shift-night = 夜のシフト
order-daily = 日替わり
order-custom = カスタム注文
order-custom-subtitle = リンクから
order-made = 特別注文
order-made-subtitle = オーダーメイド
order-sorted-already = この注文はすでに仕分け済みです。
order-unsolvable = この注文は誰にも完成させられません。
order-unsolvable-with-cups = この注文は、リンクで許された追加のカップを使っても完成させられません。
take-an-order = 注文を受ける
next-order = 次の注文

wish-juices = ジュースを{ $count }杯
wish-mystery = 謎のジュースを
wish-special = 特別注文を
greeting-wish = { $wish }お願いします！
greeting-first = { $wish }お願いします。1つのカップに1つの味です。
greeting-resumed = { $wish }お願いします。カップは前回のままです。
greeting-hello = こんにちは、ピップです！
greeting-last-try = 「戻す」で前回の続きに戻れます。
greeting-served = この注文は星{ $stars }つで提供済みです。
greeting-par = 最短は{ $count }手です。
greeting-par-with-cups = 追加のカップを{ $cups }個使って、最短{ $count }手です。
no-par = 最短手数の計算が間に合わなかったので、星は付きません。
greeting-how-to-play = カップをタップして持ち上げ、別のカップをタップして注ぎます。
greeting-rules = ルールに気をつけてください。
lesson-new = 新しい仕掛けです！
lesson-hidden = 「?」の層は、一番上に来ると味がわかります。
lesson-spare = 低いカップは予備です。使ってもいいですが、最後は空にしてください。
lesson-locked = ロックに描かれた味でカップを満たすと、ロックが外れます。
lesson-one-color = 札の付いたカップには、その味しか入りません。
lesson-receive-only = 「入れ専用」のカップに入れたものは、もう出せません。

stall-goal = カップを1つの味で満たしてください。私がお出しします。
game-unsaved = このブラウザではゲームを保存できません。ページを開いたままにしてください。
juices-served = { $colors }をお出ししました！
juices-to-go = あと{ $count }杯です。
none-to-go = これで全部です。
must-end-empty = カップ{ $cups }は最後に空にしてください。
cup-lifted = カップ{ $cup }を持ち上げました。一番上は{ $color }です。
cup-put-down = カップ{ $cup }を置きました。
restarted = 新しいカップです。最初からどうぞ！
restarted-with-undo = 新しいカップです。「戻す」で前の続きに戻れます。
tool-extra-cup = カップ追加
extra-cup-price = 使うと星が1つ減ります
extra-cup-added =
    { $stars ->
        [0] カップ{ $cup }をどうぞ。注いでも星は減りません。
        [1] カップ{ $cup }をどうぞ。注ぐと星が1つ減ります。
        [2] カップ{ $cup }をどうぞ。注ぐと星が2つ減ります。
       *[3] カップ{ $cup }をどうぞ。注ぐと星が3つ減ります。
    }
extra-cups-added = カップ{ $cups }をどうぞ。1個使うごとに星が1つ減ります。
extra-cup-small =
    { $goal ->
        [named] 小さいカップは完成に数えません。
       *[other] 小さいカップは最後に空にしてください。
    }

hint-pour =
    { $stars ->
        [1] { $color }をカップ{ $from }からカップ{ $to }に注ぎましょう。星が1つ減ります。
        [2] { $color }をカップ{ $from }からカップ{ $to }に注ぎましょう。星が2つ減ります。
        [3] { $color }をカップ{ $from }からカップ{ $to }に注ぎましょう。星が3つ減ります。
       *[0] { $color }をカップ{ $from }からカップ{ $to }に注ぎましょう。
    }
hint-guess =
    { $stars ->
        [1] 確実な手はありません。おすすめは、{ $color }をカップ{ $from }からカップ{ $to }に注ぐ手です。星が1つ減ります。
        [2] 確実な手はありません。おすすめは、{ $color }をカップ{ $from }からカップ{ $to }に注ぐ手です。星が2つ減ります。
        [3] 確実な手はありません。おすすめは、{ $color }をカップ{ $from }からカップ{ $to }に注ぐ手です。星が3つ減ります。
       *[0] 確実な手はありません。おすすめは、{ $color }をカップ{ $from }からカップ{ $to }に注ぐ手です。
    }
hint-sure = 何が隠れていてもクリアできます。
stuck-no-moves = 行き詰まりました！もう注げません。
stuck-loops = 行き詰まりました！どう注いでも堂々巡りです。
stuck-lost = ここからはこの注文を完成させられません。
stuck-advice = 戻すか、やり直してください。
stuck-cup-price = カップ1個で星が1つ減ります。

result-praise =
    { $stars ->
        [3] 完璧です！
        [2] お見事です！
       *[1] 完成です！
    }
result-thanks = ありがとうございます！
result-pours = { $count }手でクリアしました。
result-stars = { $count }手で星{ $stars }つです。
result-extra-cup = 追加のカップで星が1つ減りました。
result-extra-cups = 追加のカップ1個につき星が1つ減ります。
result-knowing-all = すべての層がわかっていれば{ $count }手です。
result-for-three = { $count }手以内で星3つです。
result-sticker = 新しいシールを手に入れました！
result-unsaved = このブラウザでは星を保存できません。
stamp-served = 提供済み

review-short = 振り返る
review-open = 手順を振り返る
review-title = あなたの手順
review-pours = 手順
review-summary = { $count }手のうち{ $best }手が最善でした。
review-luck = ほかの{ $count }手は運が悪かっただけです。
review-out-of-time = 手順を評価する時間が足りませんでした。
review-number = { $number }手目。
review-pour = { $number }手目：カップ{ $from }からカップ{ $to }へ。
review-end = これで注文は完成です。
review-unlucky = 不運でした。まだ見えていなかった層のせいで裏目に出ました。
review-better = より良い手：カップ{ $from }からカップ{ $to }へ。
review-fatal = この手で行き詰まりました。
review-best = 最善の手です。
review-ungraded = この手は評価できませんでした。
review-cost = { $count }手余分にかかりました。

menu-title = 注文
menu-about-carnival = 謎の層、ロック、仕掛けカップが登場します。5問ごとに難問です。
menu-peak =
    { $peak ->
        [harder] 超難問
       *[hard] 難問
    }
menu-not-served = 未提供
menu-begun = プレイ中
menu-series = 「{ $code }」の注文です。星は別に数えます。
menu-total = 夜のシフトに終わりはありません。星は{ $stars }個です。
menu-earlier = 前へ
menu-later = 次へ
menu-number = 注文番号
menu-go = 開く

sticker-book = シール帳
sticker-classic-morning = 早起き
sticker-classic-lunch = 水しぶき
sticker-classic-evening = 夕焼け
sticker-classic-night = 夜ふかし
sticker-carnival-morning = 空の旅
sticker-carnival-lunch = 回転木馬
sticker-carnival-evening = 観覧車
sticker-carnival-night = 団長
sticker-label =
    { $state ->
        [gold] 「{ $name }」のシール、ゴールド
        [earned] 「{ $name }」のシール、獲得済み
       *[missing] 「{ $name }」のシール、未獲得
    }
sticker-orders = 注文 { $first }〜{ $last }
sticker-to-go = あと{ $count }件
sticker-gold = 星を全部獲得！
sticker-earned = すべて提供済み
sticker-note = シフトを終えるとシールがもらえます。星を全部集めるとゴールドになります。

stars-keep = 星を保存
stars-none = ここにはまだ星がありません。
stars-link = このリンクをほかの端末で開くと、{ $stars }個の星を引き継げます。
stars-share-text = 私のPourhouseの星
stars-safari = 控えを残してください。Safariは1週間訪れないサイトのデータを消去します。
stars-save-file = ファイルに保存
stars-open-file = 星のファイルを開く
stars-title = あなたの星
stars-subtitle = リンクかファイルから
stars-damaged = リンクかファイルが途中で切れているか、星が入っていません。全体をもう一度コピーしてください。
stars-known = 注文{ $orders }件分、{ $stars }個の星です。すべて獲得済みです。
stars-found = 注文{ $orders }件分、{ $stars }個の星です！注文ごとに良いほうの記録が残ります。
stars-add = 追加する
stars-decline = やめておく
stars-added = 星は{ $stars }個になりました。
stars-unsaved = このブラウザでは保存できないので、リンクを残しておいてください。
