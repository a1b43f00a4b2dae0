### What answers, drawings and sheets share.

## Joining

sentence-gap = { " " }
list-comma = { ", " }
# $items is all but the last item, joined by list-comma.
list-and = { $items } and { $last }
list-or = { $items } or { $last }

## Jugs

quantity =
    { $unit ->
        [millilitre] { $amount ->
            [one] { $amount } millilitre
           *[other] { $amount } millilitres
        }
        [gallon] { $amount ->
            [one] { $amount } gallon
           *[other] { $amount } gallons
        }
        [quart] { $amount ->
            [one] { $amount } quart
           *[other] { $amount } quarts
        }
        [pint] { $amount ->
            [one] { $amount } pint
           *[other] { $amount } pints
        }
        [cup] { $amount ->
            [one] { $amount } cup
           *[other] { $amount } cups
        }
       *[litre] { $amount ->
            [one] { $amount } litre
           *[other] { $amount } litres
        }
    }
# The unit with no number.
units =
    { $unit ->
        [millilitre] millilitres
        [gallon] gallons
        [quart] quarts
        [pint] pints
        [cup] cups
       *[litre] litres
    }
# A jug that holds $amount, as a label.
jug =
    { $unit ->
        [millilitre] { $amount }-millilitre jug
        [gallon] { $amount }-gallon jug
        [quart] { $amount }-quart jug
        [pint] { $amount }-pint jug
        [cup] { $amount }-cup jug
       *[litre] { $amount }-litre jug
    }
# The same within a sentence. $ordinal is its place among jugs of its size, or 0 if it is alone.
the-jug =
    { $ordinal ->
        [0] the { jug }
        [1] the first { jug }
        [2] the second { jug }
        [3] the third { jug }
        [4] the fourth { jug }
        [5] the fifth { jug }
        [6] the sixth { jug }
        [7] the seventh { jug }
       *[8] the eighth { jug }
    }
# In the three moves, $from and $to are the-jug.
fill-jug = Fill { $to }
empty-jug = Empty { $from }
pour-jug = Pour { $from } into { $to }

## Water sort

flavour =
    { $flavour ->
        [strawberry] strawberry
        [blueberry] blueberry
        [lemon] lemon
        [kiwi] kiwi
        [grape] grape
        [coconut] coconut
        [orange] orange
        [watermelon] watermelon
        [cherry] cherry
        [avocado] avocado
        [melon] melon
        [peach] peach
        [mango] mango
        [apple] apple
        [banana] banana
        [pear] pear
        [pineapple] pineapple
        [tomato] tomato
        [green_apple] green apple
        [olive] olive
        [ice] ice
        [coffee] coffee
        [taro] taro
        [chocolate] chocolate
        [mint] mint
       *[bubblegum] bubblegum
    }
