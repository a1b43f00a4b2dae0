### Model-translated from ../en/hypercups.ftl, which has the notes.

hypercups-subtitle = 面がいくつもあるカップ
hypercups-title = { $sides }面のカップ{ $cups }個
hypercups-title-mixed = 最大{ $sides }面のカップ{ $cups }個
hypercups-flips = 一度に{ $flips }個回す
hypercups-too-many = テーブルに載るのは{ $sides }面までのカップ{ $cups }個までです。
hypercups-goal = すべてのカップを面{ $side }（緑の点）に合わせましょう。
hypercups-goals = すべてのカップをそれぞれの緑の点に合わせましょう。
hypercups-how-to-play = 回すカップを{ $flips }個タップします。
hypercups-too-few = カップが足りず、1手も動かせません。
hypercups-pick-more = あと{ $count }個選んでください。
hypercups-praise = すべてそろいました
hypercups-turn = カップ{ $cups }を回します。
hypercups-turned = カップ{ $cups }を回しました。
hypercups-position = カップの面は{ $sides }です。
hypercups-side = 面{ $side }
hypercups-cup = カップ{ $cup }、現在は面{ $side }
hypercups-cup-and-goal = カップ{ $cup }、全{ $sides }面、現在は面{ $side }、目標は面{ $goal }

hypercups-parity =
    { $parity ->
        [even] どのカップも奇数回回す必要があるので、{ $cups }個では合計が偶数回になります。
       *[odd] どのカップも奇数回回す必要があるので、{ $cups }個では合計が奇数回になります。
    }
hypercups-always-even = しかし1手で{ $flips }個回すと、合計は必ず偶数になります。
hypercups-parity-met =
    { $parity ->
        [even] 手数が偶数ならそうなります。1手で回さないカップも選べるので、それで十分です。
        [odd] 手数が奇数ならそうなります。1手で回さないカップも選べるので、それで十分です。
       *[any] 何手でもそうなります。1手で回さないカップも選べるので、それで十分です。
    }

hypercups-own-title = カップを自分で決める
hypercups-own-submit = 解けるか調べる
hypercups-own-note = 1手でいくつかのカップを1面ずつ回します。どれも面0から始まります。普通のカップは2面です。
cups-label = カップ
field-flips = 回す数
field-sides = 面の数
field-goal = 目標面
