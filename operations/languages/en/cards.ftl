### The words on cards, and in the previews of links.

# A card's words are made small enough for the longest word to fit its column, which takes about
# 15 letters. In a language without spaces, break a long line yourself.
card-level = Level { $number }
card-date = { $day } { card-month } { $year }
card-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
card-solve = Can you solve it?
card-solve-in =
    { $moves ->
        [one] Can you do it in { $moves } move?
       *[other] Can you do it in { $moves } moves?
    }
card-moves-made =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
card-fewest =
    { $moves ->
        [one] Best possible: { $moves } move
       *[other] Best possible: { $moves } moves
    }
link-description = Sort juice, measure with jugs and turn hypercups.
