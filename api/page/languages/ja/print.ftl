### Model-translated from ../en/print.ftl, which has the notes.

print-title = ワークシート
print-form = シートを印刷
print-back = パズルに戻る
print-pupils = 人数
print-each = 1人あたりの問題数
print-a-page = 1枚分
print-code = シートコード
print-new-code = 新しいコード
print-own = このパズルだけ
print-key = 解答
print-past = 印刷履歴
print-no-code = シートコードを入力するか、「新しいコード」を押してください。
print-out-of-range = 人数は1〜100、1人あたりの問題数は1〜20か空欄にしてください。
print-too-many = 問題は全部で{ $most }問までです。数を減らしてください。
print-retired-code = このコードは以前のバージョンのもので、そのシートと解答はもう作れません。新しいシートには別のコードを選んでください。
print-own-alone = このパズルだけを印刷します。
print-share =
    { $pupils ->
        [1] 1人分、{ $count }問です。
       *[other] { $pupils }人に{ $count }問ずつ、すべて違う問題です。
    }
print-length = どれも{ $count }手で解けます。
print-lengths = どれも{ $least }〜{ $most }手で解けます。
print-any-length = 手数はさまざまで、均等に配分しています。
print-runs-over = 1人分が1ページに収まりません。
print-key-later = 後で解答を出すには、このページのアドレスを保存するか、「印刷履歴」から開いてください。
print-key-last = 解答は最後に付きます。
print-retry = 「印刷」を押すと再試行します。
print-retry-fewer = 「印刷」を押して再試行するか、問題数を減らしてください。
print-making = シートを作成しています…
print-no-puzzle = パズルを開いて、そこで「印刷」を押してください。
printed-kind =
    { $kind ->
        [jugs] 水差し
        [hypercups] ハイパーカップ
       *[water-sort] 色水ソート
    }
printed-own = { $date }：{ $kind }、自分のパズル
printed-class = { $date }：{ $kind }、コード { $code }、{ $pupils }人
