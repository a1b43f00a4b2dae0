### Model-translated from ../en/drawings.ftl, whose comments explain the messages.

## Any puzzle

drawing-title = { $kind }: { $task }
step-start = Inicio
step-numbered = { $number }. { $caption }
step-sentence = { $caption }.
add-the-extra-cup = Añade el vaso extra
add-extra-cups =
    { $count ->
        [one] Añade { $count } vaso extra
       *[other] Añade { $count } vasos extra
    }
step-shuffle = Barajar
step-uncover = Descubre las capas ocultas
step-undo = Al deshacer, las capas siguen a la vista
after-moves =
    { $moves ->
        [one] Tras { $moves } movimiento.
       *[other] Tras { $moves } movimientos.
    }
finished-in =
    { $moves ->
        [0] Ya está resuelto.
        [one] Resuelto en { $moves } movimiento.
       *[other] Resuelto en { $moves } movimientos.
    }

## Water sort

water-sort-title = Ordenar colores
sort-flavours = Ordena { $flavours }{ pace }.
separate-flavours = Separa { $flavours }{ pace }. Los vasos no tienen que quedar llenos.
complete-cups = Completa { $cups }{ pace }.
pace =
    { $rules ->
        [ball] , bola a bola
       *[water] { "" }
    }
the-flavours = los sabores
counted-flavours =
    { $count ->
        [one] { $count } sabor
       *[other] { $count } sabores
    }
cups-of-flavour =
    { $count ->
        [one] un vaso de { $color }
       *[other] { $count } vasos de { $color }
    }
target-cups =
    { $count ->
        [one] el vaso { $cups }
       *[other] los vasos { $cups }
    }
pour-cup = Vierte el vaso { $from } en el vaso { $to }
move-ball = Pasa una bola del vaso { $from } al vaso { $to }
layers-from-the-bottom = Las capas se enumeran desde abajo.
cup-with-contents = Vaso { $cup }, para { $layers }: { $contents }.
counted-layers =
    { $count ->
        [one] { $count } capa
       *[other] { $count } capas
    }
contents-empty = vacío
contents-served = servido, { $color }
contents-complete = completo, { $color }
layer-hidden = oculta
layer-hidden-but-shown = { $color } (oculta)
note-hidden = Una capa marcada con ? está oculta hasta que queda arriba.
note-whole-runs = Las capas iguales y contiguas solo se vierten si caben todas.
note-others-mixed = Los demás vasos pueden quedar mezclados.
note-sealed = Un vaso completo se sella y ya no se puede verter.
note-on-cups =
    { $count ->
        [one] Vaso { $cups }: { $rule }.
       *[other] Vasos { $cups }: { $rule }.
    }
rule-lock-color =
    { $count ->
        [one] con candado hasta completar un vaso de { $color }
       *[other] con candado hasta completar { $count } vasos de { $color }
    }
rule-lock-count =
    { $count ->
        [one] con candado hasta completar cualquier vaso
       *[other] con candado hasta completar { $count } vasos
    }
rule-lock-moves =
    { $moves ->
        [one] con candado durante { $moves } movimiento más
       *[other] con candado durante { $moves } movimientos más
    }
rule-lock-key = con candado hasta descubrir la llave del vaso { $cup }, capa { $layer }
rule-lock-cups = con candado hasta completar el vaso { $cups }
rule-never-gives = no sale nada
rule-never-receives = no entra nada
rule-only = solo para { $color }
rule-never-complete = nunca cuenta como vaso completo
rule-ends-empty = sin nada al terminar
rule-takes-any = cualquier sabor puede ir sobre otro
tag-in-only = entrada
tag-out-only = salida
tag-shut = cerrado
tag-only = solo
tag-spare = auxiliar
tag-any = todo
tag-target = meta
goal-unmixed = sin mezcla

## Jugs

jugs-title = Jarras de agua
measure = Mide { quantity }.
hold-in-all = Reúne { quantity } en total.
end-with = Termina así, en { units }: { $amounts }.
any-amount = cualquiera
without-tap = No hay grifo.
without-drain = No hay desagüe.
without-tap-or-drain = No hay grifo ni desagüe.
avoid-positions = Ningún movimiento puede dejar las jarras en { $positions }.
jug-is-empty = La { jug } está vacía.
jug-holds = La { jug } tiene { $held }.

## Hypercups

hypercups-title = Hipervasos
bring-to-side = Lleva { $cups } a la cara { $side }, girando { $flips } cada vez.
bring-to-goals = Lleva { $cups } a su objetivo, girando { $flips } cada vez.
counted-cups =
    { $count ->
        [one] { $count } vaso
       *[other] { $count } vasos
    }
counted-cups-of-sides = { counted-cups } de { $sides } caras
cup-label = vaso { $cup }
goal-label = meta { $side }
sides-label = { $sides } caras
cup-on-side = Vaso { $first }: { $state }.
cups-on-side = Vasos { $first } a { $last }: { $state }.
side-and-goal = cara { $side }, objetivo { $goal }, { sides-label }
turn-cups =
    { $count ->
        [one] Gira el vaso { $cups }
       *[other] Gira los vasos { $cups }
    }

## State graphs

graph-title = { $kind }, grafo de estados: { $task }
graph-size =
    { $positions ->
        [one] { $positions } posición
       *[other] { $positions } posiciones
    } y { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }.
graph-no-goal = No se puede llegar a ningún objetivo.
graph-path =
    { $moves ->
        [0] El inicio ya es un objetivo.
        [one] La línea gruesa es un camino más corto, de { $moves } movimiento.
       *[other] La línea gruesa es un camino más corto, de { $moves } movimientos.
    }
graph-key = Cada casilla indica { $state }. Un objetivo lleva una marca. Una línea sin flecha va en ambos sentidos. Los números del margen son movimientos desde el inicio.
graph-position = Cada posición indica { $state }.
jugs-state = el contenido, en { units }, de jarras de tamaños { $sizes }
hypercups-state = la cara que muestra cada vaso
graph-start-label = inicio
graph-start = Inicio: { $position }.
graph-shortest-path = Camino más corto: { $positions }.
graph-path-link = { " a " }
graph-goals = Objetivos: { $positions }.
