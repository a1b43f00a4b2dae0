### Model-translated from ../en/common.ftl, which has the notes.

language-name = 日本語
language-locale = ja
language-switch = 言語

join-sentences = { $first }{ $second }
join-clauses = { $first }。{ $second }
join-details = { $first }、{ $second }
full-stop = { $heading }。

page-description = ジュースを仕分け、水差しで量り、ハイパーカップを回しましょう。
tabs = パズル
tab-stall = 屋台
tab-solve = 解く
jugs-label = 水差し
hypercups-label = ハイパーカップ
api-docs = APIドキュメント
sound-switch = 効果音
music-switch = 音楽
show-requests = リクエストをcurlで表示
key-choose = 選ぶ
key-tap = タップ
key-put-down = 置く
key-undo = 戻す
key-hint = ヒント
key-fill = 満たす
key-empty = 捨てる
from-the-api = パズルはすべてPourhouse APIが作っています。
read-the-docs = ドキュメント

tool-undo = 戻す
tool-undo-key = 戻す（U）
tool-restart = やり直す
tool-hint = ヒント
tool-hint-key = ヒント（H）
tool-rules = ルール
tool-print = 印刷
tool-share = 共有

dialog-close = 閉じる
share-copy = コピー
share-copied = コピーしました
share-selected = 選択しました
share-send = 送る
zoom-in = 拡大
zoom-out = 全体を表示
steps-rewind = 最初に戻る
steps-previous = 前の手
steps-play = 再生
steps-pause = 一時停止

steps-first = 最初の手を見る
steps-next = 次の手を見る
star-count = 星{ $stars }つ
stars-earned = 星{ $stars }つです。
move-count = { $count }手
move-count-of = { $count } / { $limit }手
stars-for-up-to = { $limit }手以内で星{ $stars }つ
took-back = { $count }手戻しました。
offer-undo = { $count }手戻す
can-finish-in = あと{ $count }手でクリアできます。
undid-restart = 前回の続きに戻しました。
undid-extra-cup = 追加のカップを片付けました。
play-again = もう一度
welcome-back = おかえりなさい！
none-fewer = これが最短です。
fewer-possible = 最短は{ $count }手です。
other-tab-finished = 別のタブでクリアしました。
other-tab-played = 別のタブで進めた分を反映しました。
other-tab-ended = 別のタブのゲームが終わったので、最初の状態に戻しました。

one-moment = 少々お待ちください…
try-again = 再試行
trying-again = 再試行しています…
failure-unreachable = サービスに接続できませんでした。通信環境を確認してください。
failure-too-many = リクエストが多すぎます。少しお待ちください。
failure-out-of-time = 考える時間が足りませんでした。
failure-busy = ただいまサービスが混み合っています。
failure-status = サービスが応答できませんでした（エラー{ $status }）。
failure-not-yet = その日のパズルはまだ公開されていません。
hint-out-of-time = 考える時間が足りませんでした。もう一度聞いてください。
check-field = 「{ $field }」を確認してください。
