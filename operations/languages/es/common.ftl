### Model-translated from ../en/common.ftl, whose comments explain the messages.

## Joining

sentence-gap = { " " }
list-comma = { ", " }
list-and = { $items } y { $last }
list-or = { $items } o { $last }

## Jugs

quantity =
    { $unit ->
        [millilitre] { $amount ->
            [one] { $amount } mililitro
           *[other] { $amount } mililitros
        }
        [gallon] { $amount ->
            [one] { $amount } galón
           *[other] { $amount } galones
        }
        [quart] { $amount ->
            [one] { $amount } cuarto
           *[other] { $amount } cuartos
        }
        [pint] { $amount ->
            [one] { $amount } pinta
           *[other] { $amount } pintas
        }
        [cup] { $amount ->
            [one] { $amount } taza
           *[other] { $amount } tazas
        }
       *[litre] { $amount ->
            [one] { $amount } litro
           *[other] { $amount } litros
        }
    }
units =
    { $unit ->
        [millilitre] mililitros
        [gallon] galones
        [quart] cuartos
        [pint] pintas
        [cup] tazas
       *[litre] litros
    }
jug = jarra de { quantity }
the-jug =
    { $ordinal ->
        [0] la { jug }
        [1] la primera { jug }
        [2] la segunda { jug }
        [3] la tercera { jug }
        [4] la cuarta { jug }
        [5] la quinta { jug }
        [6] la sexta { jug }
        [7] la séptima { jug }
       *[8] la octava { jug }
    }
fill-jug = Llena { $to }
empty-jug = Vacía { $from }
pour-jug = Vierte { $from } en { $to }

## Water sort

flavour =
    { $flavour ->
        [strawberry] fresa
        [blueberry] arándano
        [lemon] limón
        [kiwi] kiwi
        [grape] uva
        [coconut] coco
        [orange] naranja
        [watermelon] sandía
        [cherry] cereza
        [avocado] aguacate
        [melon] melón
        [peach] durazno
        [mango] mango
        [apple] manzana
        [banana] plátano
        [pear] pera
        [pineapple] piña
        [tomato] tomate
        [green_apple] manzana verde
        [olive] aceituna
        [ice] hielo
        [coffee] café
        [taro] taro
        [chocolate] chocolate
        [mint] menta
       *[bubblegum] chicle
    }
