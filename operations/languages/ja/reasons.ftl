### Model-translated from ../en/reasons.ftl, whose comments explain the messages.

## Verdicts

no_solution = どんな手順でもこのパズルは解けないことが証明されています。
no_moves =
    { $case ->
        [special_cups] 注げる手がありません。注ぎ出せる色を受け取れるカップがありません。
        [hidden_layers] 注げる手がないので、隠れた層を開けません。
        [unknown_layers] 注げる手がないので、「?」を開けません。{ write-in }
        [unknown_totals] 注げる手がないので、「?」を開けません。{ taken-as-whole }{ write-in }
       *[plain_cups] 注げる手がありません。空きのあるどのカップも、ほかのカップの一番上の色を受け取れません。
    }
no_reveal =
    { $case ->
        [unknown_layers] 注ぐことはできますが、どう進めても「?」は開きません。{ write-in }
        [unknown_totals] 注ぐことはできますが、どう進めても「?」は開きません。{ taken-as-whole }{ write-in }
       *[hidden_layers] 注ぐことはできますが、どう進めても新しい層は現れません。
    }
taken-as-whole = 完成したカップには、その色がすべて入っているものとしています。
write-in = 最初からやり直して、見えた層を書き込んでください。
lost =
    { $case ->
        [special_cups] まだ少し進められますが、どんな手順でもクリアできません。
       *[plain_cups] まだまとめられる色はありますが、どんな手順でも全部はそろいません。
    }
loops =
    { $case ->
        [special_cups] 注ぐことはできますが、層がまとまることも、新しい層が現れることも、ロックが開くこともありません。
       *[plain_cups] 注ぐことはできますが、同じ層を行き来させるだけです。
    }
upside_down = 上下を逆に読むと解けます。カップの上と下のどちらから書いたか確かめてください。
too_large =
    { $case ->
        [total] { $wanted_quantity }は入りません。水差しを全部合わせても{ $capacity_quantity }までです。
        [one_jug] { $wanted_quantity }は入りません。{ $the_jug }には{ $capacity_quantity }しか入りません。
       *[any_jug] { $wanted_quantity }は入りません。一番大きい水差しでも{ $capacity_quantity }までです。
    }
gcd =
    { $case ->
        [empty_jugs] この水差しで作れる量は、大きさの最大公約数{ $gcd }の倍数だけです。{ $wanted }はその倍数ではありません。
        [filled_jugs] この水差しで作れる量は、大きさと中身の最大公約数{ $gcd }の倍数だけです。{ $wanted }はその倍数ではありません。
        [like_cups] { turns-needed }1手で{ $flips }回まわし、カップは{ $sides }回で一周するので、必要な回数は最大公約数{ $gcd }の倍数でなければなりません。{ $turns }はその倍数ではありません。
       *[mixed_cups] { turns-needed }1手で{ $flips }回まわし、どのカップも{ $gcd }の倍数の回数で一周するので、必要な回数は最大公約数{ $gcd }の倍数でなければなりません。{ $turns }はその倍数ではありません。
    }
turns-needed = 一周する分を除くと、カップは合計{ $turns }回まわす必要があります。
gcd_divides =
    1手でまわす数{ $flips }と{ $case ->
        [like_cups] 面の数{ $sides }
       *[mixed_cups] 各カップの面の数
    }の最大公約数は{ $gcd }で、必要な合計{ $turns }回はこれで割り切れます。まわさないカップを選べるので、それで十分です。
unreachable =
    { $case ->
        [no_tap] 目標には{ $wanted_quantity }が必要ですが、水差しには{ $water_quantity }しかなく、蛇口もありません。
        [no_drain] 目標に入るのは{ $wanted_quantity }までですが、水差しには{ $water_quantity }あり、流しもありません。
        [no_last_move] どの手のあとも、どれかの水差しは満杯か空になりますが、目標にはそのような水差しがありません。
        [goal_avoided] 目標を満たす状態は、すべて禁止されています。
        [all_allowed_tried] 禁止された状態を通らずにここから作れる状態をすべて調べましたが、目標を満たすものはありません。
       *[all_tried] ここから作れる状態をすべて調べましたが、目標を満たすものはありません。
    }
too_few_cups = 1手で{ $flips }個のカップをまわす必要がありますが、カップは{ $cups }個しかありません。
lockstep = 毎手すべてのカップがまわります。目標の面になるのは、カップ{ $cup }が{ $first }、{ $second }、{ $third }、…手目、カップ{ $other_cup }が{ $other_first }、{ $other_second }、{ $other_third }、…手目で、両方に共通する数はありません。
in_step = 毎手すべてのカップがまわり、{ $moves }手で全部が目標の面になります。
finished = すべてのカップがすでに目標の面になっています。

## Illegal moves

already_finished = このパズルはすでにクリアしています。
nothing_to_undo = 戻せる手がありません。
no_extra_cups = このゲームではカップを追加できません。
no_boosters = このゲームにお助けアイテムはありません。
other_effect = この手の結果が、書かれている内容と違います。
same_cup = カップ{ $cup }から同じカップには注げません。
cup_empty = カップ{ $cup }は空なので、注ぐものがありません。
cup_full = カップ{ $cup }は満杯です。空きのあるカップに注いでください。
cup_served = カップ{ $cup }は提供済みで、もう使えません。
never_gives = カップ{ $cup }からは注げません。
never_receives = カップ{ $cup }には注げません。
other_color = カップ{ $from }の一番上は{ $color }、カップ{ $to }は{ $other_color }です。同じ色の上か、空のカップに注いでください。
takes_only = カップ{ $to }に入るのは{ $only }だけですが、カップ{ $from }の一番上は{ $color }です。
locked_by_color = カップ{ $cup }は、{ $color }のカップが完成するまでロックされています。
locked_by_count = カップ{ $cup }は、カップを{ $count }個完成させるまでロックされています。
locked_by_color_count = カップ{ $cup }は、{ $color }のカップが{ $count }個完成するまでロックされています。
locked_by_moves = カップ{ $cup }は、あと{ $moves }手ロックされています。
locked_by_cups = カップ{ $cup }は、カップ{ $cups }のどれかが完成するまでロックされています。
locked_by_key = カップ{ $cup }は、カップ{ $key_cup }が開いていて、その{ $layer }層目の鍵が一番上に来るまでロックされています。
run_too_long = カップ{ $from }の上の{ $layers }層はまとめて動かす必要がありますが、カップ{ $to }の空きは{ $room }層だけです。
extra_cups_used = 追加できるカップ{ $allowed }個は、もう使いました。
undo_past_booster = お助けアイテムを使う前の手は戻せません。
shuffle_changes_cups = シャッフルしても、カップは{ $cups }個のままです。
shuffle_changes_height = カップ{ $cup }には{ $layers }層あり、シャッフルしてもその数は変わりません。
shuffle_changes_color = { $color }は{ $layers }層あり、シャッフルしてもその数は変わりません。
shuffle_changes_closed_cup = カップ{ $cup }はロック中か提供済みなので、シャッフルでは変わりません。
no_such_cup = カップ{ $cup }はありません。カップは{ $cups }個です。
same_jug = { $the_jug }から同じ水差しには注げません。別の水差しを選んでください。
jug_empty = { $the_jug }はすでに空なので、何も出せません。
jug_full = { $the_jug }はすでに満杯なので、もう入りません。
no_tap = このパズルに蛇口はありません。ほかの水差しから注いでください。
no_drain = このパズルに流しはありません。ほかの水差しに注いでください。
no_such_jug = 水差し{ $jug }はありません。水差しは{ $jugs }個です。
avoided = その手では禁止された状態になります。
wrong_number_turned = 1手でまわすカップはちょうど{ $flips }個ですが、この手は{ $turned }個です。
cup_turned_twice = 1手でカップ{ $cup }を2回まわすことはできません。

## Mistakes in values and settings

missing_value = 値が足りません。
wrong_value = この値はここでは使えません。
unknown_name = パズルにそのような設定はありません。
number_too_large = その数は大きすぎます。
conflict = パズルに、両立しない指定が2つあります。
not_a_whole_number = 「{ $value }」は0以上の整数ではありません。
out_of_range = { $value }は範囲外です。{ $least }から{ $most }までの数にしてください。
backwards_range = 最小の{ $least }が最大の{ $most }を超えています。入れ替えてください。
no_such_length = その手数のパズルはありません。近いのは{ $below }手と{ $above }手です。
none_so_long = そこまで手数の多いパズルはありません。最長は{ $longest }手です。
none_so_short = そこまで手数の少ないパズルはありません。最短は{ $shortest }手です。
no_such_puzzle = この設定のパズルは見つかりませんでした。条件を広げてください。
no_such_date = その日付はカレンダーにありません。
not_yet = この日のパズルはまだ公開されていません。
no_pupils = プリントには生徒が1人以上必要です。
sheet_too_large = プリントが大きくなりすぎます。パズルを減らすか、小さくしてください。
code_too_long = コードは{ $most }文字までです。
too_many_puzzles = プリントに入るパズルは全部で{ $most }問までです。
answer_too_long = 答えが長すぎて印刷できません。上限は{ $most }手です。
too_few_puzzles = そのようなパズルは{ $needed }問もありません。数を減らしてください。

## Mistakes in a board's text

nested_brackets = { $line }行目の「{ $excerpt }」は、カップの中に括弧があります。色はそれぞれ1つの名前で書いてください。
unclosed_bracket = { $line }行目の「{ $excerpt }」は、括弧が閉じていません。閉じてください。
outside_brackets = { $line }行目の「{ $excerpt }」は、カップの括弧の外にあります。消すか、括弧に入れてください。
skipped_number = { $line }行目の「{ $excerpt }」は、カップの番号が続いていません。すべてのカップに順番に番号を付けてください。
missing_number = { $line }行目の「{ $excerpt }」に番号がありません。番号はすべてのカップに付けるか、どれにも付けないでください。
one_cup = { $line }行目の「{ $excerpt }」は1つのカップとして読まれます。カップの間に / を入れ、空のカップは - と書いてください。
title = { $line }行目までの「{ $excerpt }」は、カップではなくタイトルのようです。消してください。
header = 最初の行は見出しのようです。消すか、カップの間に / を入れてください。
cups_like_layers = カップが層のように繰り返されています。1つのカップの層は続けて書いてください。
unclear_text = 層ではない文字が含まれているようです。ABAB/BA/- のように、カップだけを1行で書いてください。
stray_separator = カップ{ $cup }の位置に何もありません。空のカップなら - と書き、そうでなければ区切りを消してください。
gap = カップ{ $cup }は、液体の下に空きがあります。詰めるか、上下を逆にして読んでください。
several_boards = 盤面が複数あります。{ $count }個の行またはまとまりが、それぞれ1つの盤面です。1つずつ入力してください。
other_format = これは盤面ではなく{ $format }ファイルです。1つのレベルのカップだけを入力してください。
uneven_padding = 空きの記号を含めると、カップの高さが{ $heights }とばらばらです。各カップの高さを指定するか、空きの記号を省いて空のカップを - と書いてください。
unnamed_padding = { $label }は空きのはずの場所にしかありません。空きの意味なら、代わりに - と書いてください。

## Mistakes in a board

no_cups = カップがありません。
no_free_slot = どのカップにも空きがなく、注げません。空のカップを追加してください。文字で書くときは1つにつき - を1つ書きます。
too_many_cups = カップが多すぎます。上限は{ $most }個です。
too_many_layers = カップ{ $cup }の層が多すぎます。上限は{ $most }層です。
label_too_long = カップ{ $cup }の色の名前が長すぎます。上限は{ $most }文字です。
too_many_colors = { $color }で色が多すぎます。上限は{ $most }色です。
not_one_for_each_cup = カップは{ $cups }個ですが、高さは{ $heights }個指定されています。
cup_overfull = カップ{ $cup }には{ $layers }層ありますが、{ $capacity }層しか入りません。
extra_layer = { $color }が1つ多すぎます。{ where-to-look }を確かめてください。
missing_layer = { $color }が1つ足りないようです。{ where-to-look }を確かめてください。
mislabelled_layer = { $color }は{ $layers }層、{ $other_color }は{ $other_layers }層あります。{ $color }の1つは{ $other_color }の間違いのようです。{ where-to-look }を確かめてください。
where-to-look = カップ{ $cups }
uneven_colors = どの色もカップをちょうど満たす必要があります。{ $colors }の層を数えてください。
other_capacity = 色の数は{ $capacity }層のカップに合います。カップに何層入るか確かめてください。
unknown_layer = 「?」の層がありますが、ここではすべての色がわかっている必要があります。
unknown_on_top = カップ{ $cup }の一番上が「?」ですが、開いているカップの一番上は見えるはずです。色を入力するか、カップをロックするか、上下を逆にして読んでください。
uneven_total = 「?」も含めて{ $layers }層あり、{ $capacity }層のカップをちょうど満たせません。抜けている層や余分な層を探してください。
too_few_unknown = 見えている色にはカップが{ $needed }個必要ですが、層は全部で{ $filled }個分しかありません。色を確かめてください。
cannot_be_hidden = カップ{ $cup }の{ $layer }層目は隠せません。隠せるのは一番上より下の層だけです。
no_such_layer = カップ{ $cup }に{ $layer }層目はありません。
no_such_color = 「{ $color }」の層はありません。
unclear_lock = ロックを開ける条件は、ちょうど1つにしてください。

## Screenshots

bad_picture = 完全なPNG、JPEG、WebPの画像ではありません。スクリーンショットを保存し直してください。
picture_too_large = 画像が大きすぎます。切り抜くか、縮小してください。
no_board = この画像から盤面を見つけられませんでした。カップを手で入力してください。

## Mistakes in jugs and hypercups

no_jugs = 水差しがありません。
no_goal = 量る目標がありません。
too_many_jugs = 水差しは{ $most }個までです。
too_many_avoided = 禁止する状態は{ $most }個までです。
not_one_for_each_jug = 水差しは{ $jugs }個ですが、量は{ $amounts }個指定されています。
jug_overfull = 水差し{ $jug }に入るのは{ $capacity_quantity }までなので、{ $amount }は入りません。
no_flips = 1手で少なくとも1個のカップをまわす必要があります。
no_such_side = { $sides }面のカップに面{ $side }はありません。最後の面は{ $last }です。
