### Model-translated from ../en/sheets.ftl, whose comments explain the messages.

## A pupil's page

sheet-number = プリント{ $number }
pupils-name = 名前
pupils-date = 日付
set-mark = セット { $set }
page-number = { $page }/{ $pages }ページ
puzzle-number = 問題{ $number }
continued = つづき
star-limits = ★★★ { $three }手以内 · ★★ { $two }手以内
moves-made = 手数
may-be-impossible = 解けない問題もあるかもしれません。そのときは理由を書きましょう。
water-sort-instructions =
    { $rules ->
        [ball] 1手で、カップの一番上のボールを、空のカップか、空きのある同じフレーバーのボールの上に移します。
        [whole_run] 1手で、一番上のフレーバーを空のカップか同じフレーバーの上に注ぎます。重なった分は全部動くので、その分の空きが必要です。
       *[water] 1手で、一番上のフレーバーを空のカップか同じフレーバーの上に注ぎます。重なった分は、入るだけ全部動きます。
    }できるだけ少ない手数で、{ $goal ->
        [unmixed] どのカップも1種類だけにしましょう
        [named] 指定のカップを1種類で満杯にしましょう
       *[full] どのカップも空か、1種類で満杯にしましょう
    }。カップ1から3への手は「1 → 3」と書きます。
jugs-instructions = 水差しに目盛りはありません。1手でできるのは、蛇口で満杯にする、流しに全部捨てる、別の水差しが満杯になるか自分が空になるまで注ぐ、のどれかです。どれか1つの水差しを目標の量にしましょう。できるだけ少ない手数で解き、1手ごとに水の量を (5, 0) のように書きましょう。
hypercups-instructions = 1手で、決められた数のカップを時計回りに点1つ分ずつまわします。最後の面の次は面0に戻ります。できるだけ少ない手数で、すべてのカップを輪の付いた面にしましょう。1手ごとに、まわしたカップを「1 2 4」や「3以外」のように書きましょう。

## The answer key

key-title = { $kind }：解答
key-introduction = この解答は「{ set-mark }」と書かれたページ用です。最短の答えの一例で、ほかの答えもありえます。
water-sort-key-note = 「1 → 3」はカップ1からカップ3へという意味です。
jugs-key-note = 括弧の中は、その手のあとの水の量です。
hypercups-key-note = 各手には、まわすカップが書いてあります。
jugs-key-sizes = 水差し：{ $sizes }。
key-source = コード { $code }。このプリントをもう一度作るには、Pourhouseで次を開きます：{ $address }
key-addresses = 答えの下のアドレスで、その問題をもう一度作れます。
key-impossible = 解けません
key-length = { $moves }手
