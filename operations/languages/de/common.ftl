### Model-translated from ../en/common.ftl, whose comments explain the messages.

## Joining

sentence-gap = { " " }
list-comma = { ", " }
list-and = { $items } und { $last }
list-or = { $items } oder { $last }

## Jugs

quantity =
    { $unit ->
        [millilitre] { $amount } Milliliter
        [gallon] { $amount ->
            [one] { $amount } Gallone
           *[other] { $amount } Gallonen
        }
        [quart] { $amount } Quart
        [pint] { $amount } Pint
        [cup] { $amount ->
            [one] { $amount } Tasse
           *[other] { $amount } Tassen
        }
       *[litre] { $amount } Liter
    }
units =
    { $unit ->
        [millilitre] Milliliter
        [gallon] Gallonen
        [quart] Quart
        [pint] Pint
        [cup] Tassen
       *[litre] Liter
    }
jug = { $amount }-{ units }-Krug
the-jug =
    { $ordinal ->
        [0] den { jug }
        [1] den ersten { jug }
        [2] den zweiten { jug }
        [3] den dritten { jug }
        [4] den vierten { jug }
        [5] den fünften { jug }
        [6] den sechsten { jug }
        [7] den siebten { jug }
       *[8] den achten { jug }
    }
fill-jug = Fülle { $to }
empty-jug = Leere { $from }
pour-jug = Gieße { $from } in { $to } um

## Water sort

flavour =
    { $flavour ->
        [strawberry] Erdbeere
        [blueberry] Heidelbeere
        [lemon] Zitrone
        [kiwi] Kiwi
        [grape] Traube
        [coconut] Kokos
        [orange] Orange
        [watermelon] Wassermelone
        [cherry] Kirsche
        [avocado] Avocado
        [melon] Melone
        [peach] Pfirsich
        [mango] Mango
        [apple] Apfel
        [banana] Banane
        [pear] Birne
        [pineapple] Ananas
        [tomato] Tomate
        [green_apple] Grüner Apfel
        [olive] Olive
        [ice] Eis
        [coffee] Kaffee
        [taro] Taro
        [chocolate] Schokolade
        [mint] Minze
       *[bubblegum] Kaugummi
    }
