### The words on cards, and in the previews of links.

card-level = レベル{ $number }
card-date = { $year }年{ card-month }{ $day }日
card-month = { $month }月
card-solve = 解けますか？
card-solve-in =
    { $moves }手で
    解けますか？
card-moves-made = { $moves }手
card-fewest = 最短は{ $moves }手
link-description = ジュースをそろえ、水差しで量り、ハイパーカップを回すパズルです。
