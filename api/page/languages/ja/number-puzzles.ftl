### Model-translated from ../en/number-puzzles.ftl, which has the notes.

verdict-unsolvable = この問題は解けません
verdict-unknown = 解けるかどうかわかりませんでした
verdict-solvable = この問題は解けます
verdict-moves = { $count }手で解けます

finished-at-start = この問題は最初から完成しています。
try-anyway = 解けない問題ですが、試してみてください！
takes-moves = 最短は{ $count }手です。
takes-moves-for-stars = 最短は{ $count }手、{ $limit }手以内で星3つです。
move-made = { $number }手目：{ $deed }
stuck-from-here = ここからは解けません。
praise-alone = { $praise }！
praise-in-moves = { $count }手で{ $praise }！
stamp-daily = デイリー { $date }
stamp-solved = クリア
share-puzzle = { $title }（{ $subtitle }）

tool-watch = 解答
watch-title = 最短の手順を見る
watch-too-many = 手数が多すぎて表示できません。
watch-out-of-time = 手順を見つける時間が足りませんでした。
watch-start = 最初からの最短手順は{ $count }手です。
watch-move = { $number } / { $count }手目：{ $instruction }
watch-stop = 自分で解く

tool-graph = グラフ
graph-title = すべての局面と答えを表示
graph-too-large = 描けるのは100局面、600手までです。このパズルはそれを超えています。
graph-open-small = 小さい問題を開く
graph-shown = たどり着ける局面はこれですべてです。
graph-description = 各局面と、その1手先の局面を線で結んだ図です。最短手順があれば印が付いています。
graph-label = グラフ
graph-save = 画像を保存
graph-heading = すべての局面

tool-daily = 今日
make-title = 問題を作ってもらう
make-submit = 問題を作る
field-min-moves = 最小の手数
field-max-moves = 最大の手数
field-any = 指定なし
field-code = コード（同じ設定で同じ問題を作れます）
field-code-example = 好きな言葉（空欄も可）
