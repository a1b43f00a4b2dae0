### Model-translated from ../en/common.ftl, whose comments explain the messages.

## Joining

sentence-gap = { " " }
list-comma = { ", " }
list-and = { $items } e { $last }
list-or = { $items } ou { $last }

## Jugs

quantity =
    { $unit ->
        [millilitre] { $amount ->
            [one] { $amount } mililitro
           *[other] { $amount } mililitros
        }
        [gallon] { $amount ->
            [one] { $amount } galão
           *[other] { $amount } galões
        }
        [quart] { $amount ->
            [one] { $amount } quarto
           *[other] { $amount } quartos
        }
        [pint] { $amount ->
            [one] { $amount } pinta
           *[other] { $amount } pintas
        }
        [cup] { $amount ->
            [one] { $amount } xícara
           *[other] { $amount } xícaras
        }
       *[litre] { $amount ->
            [one] { $amount } litro
           *[other] { $amount } litros
        }
    }
units =
    { $unit ->
        [millilitre] mililitros
        [gallon] galões
        [quart] quartos
        [pint] pintas
        [cup] xícaras
       *[litre] litros
    }
jug = jarra de { quantity }
the-jug =
    { $ordinal ->
        [0] { jug }
        [1] primeira { jug }
        [2] segunda { jug }
        [3] terceira { jug }
        [4] quarta { jug }
        [5] quinta { jug }
        [6] sexta { jug }
        [7] sétima { jug }
       *[8] oitava { jug }
    }
fill-jug = Encha a { $to }
empty-jug = Esvazie a { $from }
pour-jug = Despeje a { $from } na { $to }

## Water sort

flavour =
    { $flavour ->
        [strawberry] morango
        [blueberry] mirtilo
        [lemon] limão
        [kiwi] kiwi
        [grape] uva
        [coconut] coco
        [orange] laranja
        [watermelon] melancia
        [cherry] cereja
        [avocado] abacate
        [melon] melão
        [peach] pêssego
        [mango] manga
        [apple] maçã
        [banana] banana
        [pear] pera
        [pineapple] abacaxi
        [tomato] tomate
        [green_apple] maçã verde
        [olive] azeitona
        [ice] gelo
        [coffee] café
        [taro] taro
        [chocolate] chocolate
        [mint] menta
       *[bubblegum] chiclete
    }
