### Model-translated from ../en/common.ftl, whose comments explain the messages.

## Joining

sentence-gap = { "" }
list-comma = 、
list-and = { $items }、{ $last }
list-or = { $items }または{ $last }

## Jugs

quantity = { $amount }{ units }
units =
    { $unit ->
        [millilitre] ミリリットル
        [gallon] ガロン
        [quart] クォート
        [pint] パイント
        [cup] カップ
       *[litre] リットル
    }
jug = { quantity }の水差し
the-jug =
    { $ordinal ->
        [0] { jug }
        [1] 1つ目の{ jug }
        [2] 2つ目の{ jug }
        [3] 3つ目の{ jug }
        [4] 4つ目の{ jug }
        [5] 5つ目の{ jug }
        [6] 6つ目の{ jug }
        [7] 7つ目の{ jug }
       *[8] 8つ目の{ jug }
    }
fill-jug = { $to }を満たす
empty-jug = { $from }を空にする
pour-jug = { $from }から{ $to }に注ぐ

## Water sort

flavour =
    { $flavour ->
        [strawberry] いちご
        [blueberry] ブルーベリー
        [lemon] レモン
        [kiwi] キウイ
        [grape] ぶどう
        [coconut] ココナッツ
        [orange] オレンジ
        [watermelon] すいか
        [cherry] さくらんぼ
        [avocado] アボカド
        [melon] メロン
        [peach] もも
        [mango] マンゴー
        [apple] りんご
        [banana] バナナ
        [pear] 洋なし
        [pineapple] パイナップル
        [tomato] トマト
        [green_apple] 青りんご
        [olive] オリーブ
        [ice] 氷
        [coffee] コーヒー
        [taro] タロイモ
        [chocolate] チョコレート
        [mint] ミント
       *[bubblegum] ガム
    }
