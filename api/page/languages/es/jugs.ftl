### Model-translated from ../en/jugs.ftl, which has the notes.

jugs-amount =
    { $unit ->
        [millilitre]
            { $count ->
                [one] { $count } mililitro
               *[other] { $count } mililitros
            }
        [gallon]
            { $count ->
                [one] { $count } galón
               *[other] { $count } galones
            }
        [quart]
            { $count ->
                [one] { $count } cuarto
               *[other] { $count } cuartos
            }
        [pint]
            { $count ->
                [one] { $count } pinta
               *[other] { $count } pintas
            }
        [cup]
            { $count ->
                [one] { $count } taza
               *[other] { $count } tazas
            }
       *[litre]
            { $count ->
                [one] { $count } litro
               *[other] { $count } litros
            }
    }
jugs-unit =
    { $unit ->
        [millilitre] mililitros
        [gallon] galones
        [quart] cuartos
        [pint] pintas
        [cup] tazas
       *[litre] litros
    }
jugs-name =
    { $unit ->
        [millilitre]
            { $size ->
                [one] jarra de { $size } mililitro
               *[other] jarra de { $size } mililitros
            }
        [gallon]
            { $size ->
                [one] jarra de { $size } galón
               *[other] jarra de { $size } galones
            }
        [quart]
            { $size ->
                [one] jarra de { $size } cuarto
               *[other] jarra de { $size } cuartos
            }
        [pint]
            { $size ->
                [one] jarra de { $size } pinta
               *[other] jarra de { $size } pintas
            }
        [cup]
            { $size ->
                [one] jarra de { $size } taza
               *[other] jarra de { $size } tazas
            }
       *[litre]
            { $size ->
                [one] jarra de { $size } litro
               *[other] jarra de { $size } litros
            }
    }
jugs-nth-name =
    { $place ->
        [1] primera { $jug }
        [2] segunda { $jug }
        [3] tercera { $jug }
        [4] cuarta { $jug }
        [5] quinta { $jug }
        [6] sexta { $jug }
        [7] séptima { $jug }
       *[8] octava { $jug }
    }
jugs-amount-in = { $amount } en la { $jug }
jugs-any-amounts = cualquier cantidad en las jarras

jugs-title = Jarras de agua
jugs-measure = Mide { $amounts }
jugs-measure-total = Mide { $amounts } en total
jugs-measure-anything = Mide lo que sea
jugs-sizes =
    { $sizes ->
        [one] con una jarra de { $sizes }
       *[other] con jarras de { $sizes }
    }

jugs-actions =
    { $fittings ->
        [tap] Llena y vierte
        [drain] Vacía y vierte
        [none] Vierte
       *[both] Llena, vacía y vierte
    }
jugs-until-one = una jarra tenga { $amount }
jugs-until-total = las jarras tengan { $amount } entre todas
jugs-until-pattern = tengas { $pattern }
jugs-goal = { $actions } hasta que { $condition }.
jugs-goal-but-never = { $actions } hasta que { $condition }, pero nunca { $pattern }.
jugs-goal-with-rules = { $actions } hasta que { $condition }, respetando las reglas.
jugs-how-to-play =
    { $fittings ->
        [tap] Toca una jarra y luego «Llenar» u otra jarra.
        [drain] Toca una jarra y luego «Vaciar» u otra jarra.
        [none] Toca una jarra y luego otra jarra.
       *[both] Toca una jarra y luego «Llenar», «Vaciar» u otra jarra.
    }
jugs-pour-rule = Se vierte hasta que una se vacía o la otra se llena.
jugs-no-tap-rule = No hay grifo, así que no se puede rellenar ninguna jarra.
jugs-no-drain-rule = No hay desagüe, así que no se puede tirar agua.
jugs-avoid-rule = Ningún movimiento puede dejar { $pattern }.
jugs-praise = Ahí tienes { $amount }
jugs-praise-all = Todo medido

jugs-fill = Llena la { $to }.
jugs-empty = Vacía la { $from }.
jugs-pour = Vierte la { $from } en la { $to }.
jugs-filled = llenaste la { $to }.
jugs-emptied = vaciaste la { $from }.
jugs-poured = vertiste la { $from } en la { $to }.
jugs-full-already = La { $jug } ya está llena.
jugs-empty-already = La { $jug } ya está vacía.
jugs-no-tap = Este acertijo no tiene grifo.
jugs-no-drain = Este acertijo no tiene desagüe.

jugs-tap = Llenar
jugs-tap-key = Llenar una jarra (F)
jugs-drain = Vaciar
jugs-drain-key = Vaciar una jarra (E)
jugs-of-size = de { $size }
jugs-goal-tag = meta { $count }
jugs-holds = La { $jug } tiene { $amount }
jugs-should-hold = La { $jug } tiene { $amount } y debe tener { $wanted }
jugs-position = Las jarras tienen { $amounts }.
jugs-lifted = Levantaste la { $jug }.
jugs-choose-to-fill = Elige una jarra para llenar.
jugs-choose-to-empty = Elige una jarra para vaciar.
jugs-none-chosen = No hay nada elegido.

jugs-two = Dos
jugs-three = Tres
jugs-own-title = Usar mis jarras y mi meta
jugs-own-submit = Jugar
field-unit = Unidad
field-capacities = Tamaños
field-target = Meta
jugs-read-as =
    { $count ->
        [one] Leído como { $count } jarra: { $sizes }.
       *[other] Leído como { $count } jarras: { $sizes }.
    }
jugs-mixed-units = Estas cantidades están en { $units }. Dalas todas en una sola unidad.

typed-and = y, e
typed-filler = jarra, jarras, de
typed-litre = litro, litros
typed-millilitre = mililitro, mililitros
typed-gallon = galón, galon, galones
typed-quart = cuarto, cuartos
typed-pint = pinta, pintas
typed-cup = taza, tazas
