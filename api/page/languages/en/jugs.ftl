### Water jugs.

## Amounts and jugs

jugs-amount =
    { $unit ->
        [millilitre]
            { $count ->
                [one] { $count } millilitre
               *[other] { $count } millilitres
            }
        [gallon]
            { $count ->
                [one] { $count } gallon
               *[other] { $count } gallons
            }
        [quart]
            { $count ->
                [one] { $count } quart
               *[other] { $count } quarts
            }
        [pint]
            { $count ->
                [one] { $count } pint
               *[other] { $count } pints
            }
        [cup]
            { $count ->
                [one] { $count } cup
               *[other] { $count } cups
            }
       *[litre]
            { $count ->
                [one] { $count } litre
               *[other] { $count } litres
            }
    }
jugs-unit =
    { $unit ->
        [millilitre] millilitres
        [gallon] gallons
        [quart] quarts
        [pint] pints
        [cup] cups
       *[litre] litres
    }
# The $jug of other messages, which give it its article.
jugs-name =
    { $unit ->
        [millilitre] { $size }-millilitre jug
        [gallon] { $size }-gallon jug
        [quart] { $size }-quart jug
        [pint] { $size }-pint jug
        [cup] { $size }-cup jug
       *[litre] { $size }-litre jug
    }
# The same, for one of several jugs of one size.
jugs-nth-name =
    { $place ->
        [1] first { $jug }
        [2] second { $jug }
        [3] third { $jug }
        [4] fourth { $jug }
        [5] fifth { $jug }
        [6] sixth { $jug }
        [7] seventh { $jug }
       *[8] eighth { $jug }
    }
# A list of these is the $pattern of other messages.
jugs-amount-in = { $amount } in the { $jug }
jugs-any-amounts = anything in the jugs

## The sign

jugs-title = Water jugs
jugs-measure = Measure { $amounts }
jugs-measure-total = Measure { $amounts } in all
jugs-measure-anything = Measure anything
jugs-sizes =
    { $sizes ->
        [one] with a jug of { $sizes }
       *[other] with jugs of { $sizes }
    }

## The goal: $actions is jugs-actions, and $condition one of the three that follow it

jugs-actions =
    { $fittings ->
        [tap] Fill and pour
        [drain] Empty and pour
        [none] Pour
       *[both] Fill, empty and pour
    }
jugs-until-one = a jug holds { $amount }
jugs-until-total = the jugs hold { $amount } between them
jugs-until-pattern = you have { $pattern }
jugs-goal = { $actions } until { $condition }.
jugs-goal-but-never = { $actions } until { $condition }, but never { $pattern }.
jugs-goal-with-rules = { $actions } until { $condition }, minding the Rules.
jugs-how-to-play =
    { $fittings ->
        [tap] Tap a jug, then Fill or another jug.
        [drain] Tap a jug, then Empty or another jug.
        [none] Tap a jug, then another jug.
       *[both] Tap a jug, then Fill, Empty or another jug.
    }
jugs-pour-rule = A pour goes on until one is empty or the other is full.
jugs-no-tap-rule = There is no tap, so no jug can be filled afresh.
jugs-no-drain-rule = There is no drain, so no water can be thrown away.
jugs-avoid-rule = No move may leave { $pattern }.
jugs-praise = That makes { $amount }
jugs-praise-all = All measured

## Moves

jugs-fill = Fill the { $to }.
jugs-empty = Empty the { $from }.
jugs-pour = Pour the { $from } into the { $to }.
jugs-filled = you filled the { $to }.
jugs-emptied = you emptied the { $from }.
jugs-poured = you poured the { $from } into the { $to }.
jugs-full-already = The { $jug } is full already.
jugs-empty-already = The { $jug } is empty already.
jugs-no-tap = This puzzle has no tap.
jugs-no-drain = This puzzle has no drain.

## Labels, on the shelf and spoken

jugs-tap = Fill
jugs-tap-key = Fill a jug (F)
jugs-drain = Empty
jugs-drain-key = Empty a jug (E)
# After the amount that a jug holds.
jugs-of-size = of { $size }
jugs-goal-tag = goal { $count }
jugs-holds = The { $jug } holds { $amount }
jugs-should-hold = The { $jug } holds { $amount }, and should hold { $wanted }
jugs-position = The jugs hold { $amounts }.
jugs-lifted = Lifted the { $jug }.
jugs-choose-to-fill = Choose a jug to fill.
jugs-choose-to-empty = Choose a jug to empty.
jugs-none-chosen = Nothing is chosen.

## Forms

jugs-two = Two
jugs-three = Three
jugs-own-title = Use my own jugs and target
jugs-own-submit = Play it
field-unit = Unit
field-capacities = Jug sizes
field-target = Target
jugs-read-as =
    { $count ->
        [one] Read as { $count } jug: { $sizes }.
       *[other] Read as { $count } jugs: { $sizes }.
    }
jugs-mixed-units = These amounts are in { $units }. Give them all in one unit.

## Words that may be typed among amounts, with commas between. English is always understood.

typed-and = and
# Those that say nothing of an amount.
typed-filler = jug, jugs
typed-litre = litre, litres
typed-millilitre = millilitre, millilitres
typed-gallon = gallon, gallons
typed-quart = quart, quarts
typed-pint = pint, pints
typed-cup = cup, cups
