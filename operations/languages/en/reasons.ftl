### The text of each reason, under its code. The variables are its args, with cups, jugs, layers and
### lines counted from 1. Some args bring another variable:
###
###   a list, as $cups          $cups_count
###   an amount, as $wanted     $wanted_quantity, which has its unit
###   a jug with its $ordinal   $the_jug

## Verdicts

no_solution = It is proved that no sequence of moves solves this puzzle.
no_moves =
    { $case ->
        [special_cups] No pour is possible: no cup that may receive can take a colour that another may give.
        [hidden_layers] No pour is possible, so no hidden layer can be revealed.
        [unknown_layers] No pour is possible, so no ? can be uncovered. { write-in }
        [unknown_totals] No pour is possible, so no ? can be uncovered. { taken-as-whole } { write-in }
       *[plain_cups] No pour is possible: no cup with room can take another's top colour.
    }
no_reveal =
    { $case ->
        [unknown_layers] Pours are possible, but none ever leads to uncovering a ?. { write-in }
        [unknown_totals] Pours are possible, but none ever leads to uncovering a ?. { taken-as-whole } { write-in }
       *[hidden_layers] Pours are possible, but none ever leads to a new layer.
    }
taken-as-whole = Each complete cup is taken to hold all of its colour.
write-in = Restart, and write in the layers that you have seen.
lost =
    { $case ->
        [special_cups] Some progress can still be made, but no sequence of pours finishes the board.
       *[plain_cups] Some colours can still be joined, but no sequence of pours sorts them all.
    }
loops =
    { $case ->
        [special_cups] Pours are possible, but they never join more layers, reveal one or open a lock.
       *[plain_cups] Pours are possible, but they only move the same layers back and forth.
    }
# It follows another reason's text.
upside_down = Read upside down it can be won: check which end of each cup you wrote first.
too_large =
    { $case ->
        [total] There is no room for { $wanted_quantity }: the jugs together hold only { $capacity_quantity }.
        [one_jug] There is no room for { $wanted_quantity }: { $the_jug } holds only { $capacity_quantity }.
       *[any_jug] There is no room for { $wanted_quantity }: the largest jug holds only { $capacity_quantity }.
    }
# The first two cases are of jugs, and the others of hypercups.
gcd =
    { $case ->
        [empty_jugs] Every amount these jugs can hold is a multiple of { $gcd }, the greatest common divisor of their sizes, and { $wanted } is not.
        [filled_jugs] Every amount these jugs can hold is a multiple of { $gcd }, the greatest common divisor of their sizes and contents, and { $wanted } is not.
        [like_cups] { turns-needed } A move makes { $flips } turns and a cup comes full circle in { $sides }, so the turns needed must be a multiple of the greatest common divisor, { $gcd }, and { $turns } is not.
       *[mixed_cups] { turns-needed } A move makes { $flips } turns and every cup comes full circle in a multiple of { $gcd }, so the turns needed must be a multiple of the greatest common divisor, { $gcd }, and { $turns } is not.
    }
turns-needed =
    { $turns ->
        [one] The cups need { $turns } turn in all, plus any full circles.
       *[other] The cups need { $turns } turns in all, plus any full circles.
    }
gcd_divides =
    The greatest common divisor of the { $flips ->
        [one] { $flips } flip
       *[other] { $flips } flips
    } and { $case ->
        [like_cups] the { $sides } sides
       *[mixed_cups] every cup's number of sides
    } is { $gcd }, which divides the { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } that the cups need in all. As a move can leave a cup out, that is enough.
unreachable =
    { $case ->
        [no_tap] The goal needs { $wanted_quantity }, but the jugs hold { $water_quantity } and there is no tap.
        [no_drain] The goal has room for { $wanted_quantity }, but the jugs hold { $water_quantity } and there is no drain.
        [no_last_move] Every move leaves some jug full or empty, and in the goal no jug is either.
        [goal_avoided] Every position that meets the goal is one to avoid.
        [all_allowed_tried] Every position that these jugs can reach from here without passing one to avoid was tried, and none of them meets the goal.
       *[all_tried] Every position that these jugs can reach from here was tried, and none of them meets the goal.
    }
too_few_cups =
    { $cups ->
        [one] A move must turn { $flips } different cups, but the puzzle has only { $cups } cup.
       *[other] A move must turn { $flips } different cups, but the puzzle has only { $cups } cups.
    }
lockstep = Every move turns all the cups. Cup { $cup } is on its goal side after { $first }, { $second }, { $third }, ... moves and cup { $other_cup } after { $other_first }, { $other_second }, { $other_third }, ... moves, and no number is in both lists.
in_step =
    { $moves ->
        [one] Every move turns all the cups, and after { $moves } move each is on its goal side.
       *[other] Every move turns all the cups, and after { $moves } moves each is on its goal side.
    }
finished = Every cup is already on its goal side.

## Illegal moves

already_finished = The puzzle is already finished.
nothing_to_undo = There is no move to take back.
no_extra_cups = This game allows no extra cup.
no_boosters = This game has no boosters.
other_effect = The move does not do what it is said to do.
same_cup = Cup { $cup } cannot be poured into itself.
cup_empty = Cup { $cup } is empty, so there is nothing to pour.
cup_full = Cup { $cup } is full. Pour into a cup that has room.
cup_served = Cup { $cup } is served and takes no further part.
never_gives = Nothing is poured out of cup { $cup }.
never_receives = Nothing is poured into cup { $cup }.
other_color = Cup { $from } has { $color } on top and cup { $to } has { $other_color }. Pour onto the same colour or into an empty cup.
takes_only = Cup { $to } takes only { $only }, and cup { $from } has { $color } on top.
locked_by_color = Cup { $cup } is locked until a cup of { $color } is complete.
locked_by_count =
    { $count ->
        [one] Cup { $cup } is locked until you complete { $count } cup.
       *[other] Cup { $cup } is locked until you complete { $count } cups.
    }
locked_by_color_count = Cup { $cup } is locked until { $count } cups of { $color } are complete.
locked_by_moves =
    { $moves ->
        [one] Cup { $cup } is locked for { $moves } more pour.
       *[other] Cup { $cup } is locked for { $moves } more pours.
    }
locked_by_cups = Cup { $cup } is locked until one of these cups is complete: { $cups }.
locked_by_key = Cup { $cup } is locked until the key in layer { $layer } of cup { $key_cup } is on top, with that cup open.
run_too_long = The { $layers } layers on top of cup { $from } must move together, and cup { $to } has room for only { $room }.
extra_cups_used =
    { $allowed ->
        [one] This attempt has already used its { $allowed } extra cup.
       *[other] This attempt has already used its { $allowed } extra cups.
    }
undo_past_booster = A move before a booster cannot be undone.
shuffle_changes_cups =
    { $cups ->
        [one] A shuffle keeps the board's { $cups } cup.
       *[other] A shuffle keeps the board's { $cups } cups.
    }
shuffle_changes_height =
    { $layers ->
        [one] Cup { $cup } has { $layers } layer, and a shuffle keeps that number.
       *[other] Cup { $cup } has { $layers } layers, and a shuffle keeps that number.
    }
shuffle_changes_color =
    { $layers ->
        [one] The board has { $layers } layer of { $color }, and a shuffle keeps that number.
       *[other] The board has { $layers } layers of { $color }, and a shuffle keeps that number.
    }
shuffle_changes_closed_cup = Cup { $cup } is locked or served, so a shuffle leaves it as it is.
no_such_cup =
    { $cups ->
        [one] There is no cup { $cup }: the puzzle has { $cups } cup.
       *[other] There is no cup { $cup }: the puzzle has { $cups } cups.
    }
same_jug = You cannot pour { $the_jug } into itself. Choose two different jugs.
jug_empty = Nothing can come out of { $the_jug }: it is already empty.
jug_full = Nothing more fits in { $the_jug }: it is already full.
no_tap = This puzzle has no tap. Pour from another jug instead.
no_drain = This puzzle has no drain. Pour into another jug instead.
no_such_jug =
    { $jugs ->
        [one] There is no jug { $jug }: the puzzle has { $jugs } jug.
       *[other] There is no jug { $jug }: the puzzle has { $jugs } jugs.
    }
avoided = That would lead to a position to avoid.
wrong_number_turned =
    { $flips ->
        [one] A move must turn exactly { $flips } cup, but this one turns { $turned }.
       *[other] A move must turn exactly { $flips } cups, but this one turns { $turned }.
    }
cup_turned_twice = A move cannot turn cup { $cup } twice.

## Mistakes in values and settings

missing_value = A value is missing.
wrong_value = This value cannot be used here.
unknown_name = A puzzle has no such setting.
number_too_large = That number is far too large.
conflict = The puzzle gives two things that cannot go together.
not_a_whole_number = “{ $value }” is not a whole number of 0 or more.
out_of_range = { $value } is out of range. Give a number from { $least } to { $most }.
backwards_range = The least, { $least }, is above the most, { $most }. Swap them.
no_such_length = No such puzzle takes that many moves. The nearest take { $below } and { $above }.
none_so_long = No such puzzle takes so many moves. The longest takes { $longest }.
none_so_short = No such puzzle takes so few moves. The shortest takes { $shortest }.
no_such_puzzle = No puzzle with these settings was found. Try wider ones.
no_such_date = That is no date in the calendar.
not_yet = This day's puzzle is not out yet.
no_pupils = A sheet needs at least one pupil.
sheet_too_large = The sheet would be too large. Ask for fewer or smaller puzzles.
code_too_long = A code has at most { $most } characters.
too_many_puzzles = A sheet can have at most { $most } puzzles in all.
answer_too_long = Its answer is too long to print: the limit is { $most } moves.
too_few_puzzles = There are fewer than { $needed } such puzzles. Ask for fewer.

## Mistakes in a board's text

nested_brackets = On line { $line }, “{ $excerpt }” has brackets within a cup. Write each colour as one label.
unclosed_bracket = On line { $line }, “{ $excerpt }” has a bracket that is not closed. Close it.
outside_brackets = On line { $line }, “{ $excerpt }” stands outside the cups' brackets. Remove it, or put it in brackets.
skipped_number = On line { $line }, “{ $excerpt }” does not go on with the cups' numbering. Number every cup, in order.
missing_number = On line { $line }, “{ $excerpt }” has no number. Number every cup, or none.
one_cup = On line { $line }, “{ $excerpt }” reads as one cup. Put / between cups, and write - for an empty one.
title = The text up to line { $line } (“{ $excerpt }”) looks like a title, not cups. Remove it.
header = The first line looks like a header. Remove it, or put / between the cups.
cups_like_layers = These cups repeat like layers. Write each cup's layers together.
unclear_text = Some of this text may not be layers. Write only the cups, on one line, like ABAB/BA/-.
stray_separator = Nothing stands where cup { $cup } would. Write - for an empty cup, or remove the separator.
gap = Cup { $cup } has an empty slot under liquid. Close the gap, or read the cups the other way up.
several_boards = The text holds several boards: each of its { $count } lines or blocks is one by itself. Give one at a time.
other_format = This is a { $format } file, not a board. Give only one level's cups.
uneven_padding = With their padding, the cups are written { $heights } slots high. Set each cup's height, or leave the padding out and write - for an empty cup.
unnamed_padding = { $label } lies only where empty slots would. If it stands for one, write - instead.

## Mistakes in a board

no_cups = There are no cups.
no_free_slot = No cup has a free slot, so nothing can be poured. Add the empty cups. In text, write - for each.
too_many_cups = There are too many cups. The limit is { $most }.
too_many_layers = Cup { $cup } has too many layers. The limit is { $most }.
label_too_long = A colour's name in cup { $cup } is too long. The limit is { $most } characters.
too_many_colors = { $color } is one colour too many. The limit is { $most }.
not_one_for_each_cup =
    The board gives { $heights ->
        [one] { $heights } height
       *[other] { $heights } heights
    } for { $cups ->
        [one] { $cups } cup
       *[other] { $cups } cups
    }.
cup_overfull = Cup { $cup } has { $layers } layers, but holds only { $capacity }.
extra_layer = There is one { $color } too many: look in { where-to-look }.
missing_layer = One { $color } is probably missing: look in { where-to-look }.
mislabelled_layer =
    { $color } has { $layers ->
        [one] { $layers } layer
       *[other] { $layers } layers
    } and { $other_color } has { $other_layers }. One { $color } is probably meant to be { $other_color }: look in { where-to-look }.
where-to-look =
    { $cups_count ->
        [one] cup { $cups }
       *[other] cups { $cups }
    }
uneven_colors = Each colour must fill whole cups. Count the layers of { $colors }.
other_capacity = The colours would fill cups of { $capacity }. Check how many layers a cup holds.
unknown_layer = A layer is ?, but here every colour must be known.
unknown_on_top = Cup { $cup } has ? on top, but the top of an open cup can be seen. Name its colour, lock the cup, or read the cups the other way up.
uneven_total =
    The board has { $layers ->
        [one] { $layers } layer
       *[other] { $layers } layers
    }, counting each ?, which cannot fill whole cups of { $capacity }. Look for a layer that was left out or added.
too_few_unknown =
    The colours that show need { $needed ->
        [one] { $needed } cup
       *[other] { $needed } cups
    } to fill whole cups, but all the layers fill only { $filled }. Check the colours.
cannot_be_hidden = Layer { $layer } of cup { $cup } cannot be hidden: only those under the top one can.
no_such_layer = Cup { $cup } has no place for a layer { $layer }.
no_such_color = No layer is “{ $color }”.
unclear_lock = A lock must have exactly one thing that opens it.

## Screenshots

bad_picture = This is not a whole PNG, JPEG or WebP picture. Save the screenshot again.
picture_too_large = The picture is too large. Crop it, or scale it down.
no_board = No board was found in this picture. Enter the cups by hand instead.

## Mistakes in jugs and hypercups

no_jugs = There are no jugs.
no_goal = There is nothing to measure.
too_many_jugs = There can be at most { $most } jugs.
too_many_avoided = There can be at most { $most } positions to avoid.
not_one_for_each_jug =
    The puzzle gives { $amounts ->
        [one] { $amounts } amount
       *[other] { $amounts } amounts
    } for { $jugs ->
        [one] { $jugs } jug
       *[other] { $jugs } jugs
    }.
jug_overfull = Jug { $jug } holds at most { $capacity_quantity }, so it cannot have { $amount } in it.
no_flips = A move must turn at least one cup.
no_such_side = A cup with { $sides } sides has no side { $side }: its last is { $last }.
