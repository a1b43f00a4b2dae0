### Model-translated from ../en/number-puzzles.ftl, which has the notes.

verdict-unsolvable = No se puede
verdict-unknown = No pude saber si se puede
verdict-solvable = Se puede
verdict-moves =
    { $count ->
        [one] Se puede en { $count } movimiento
       *[other] Se puede en { $count } movimientos
    }

finished-at-start = Este ya está resuelto antes del primer movimiento.
try-anyway = No se puede, ¡pero inténtalo!
takes-moves =
    { $count ->
        [one] Se hace en { $count } movimiento.
       *[other] Se hace en { $count } movimientos.
    }
takes-moves-for-stars =
    { $count ->
        [one] Se hace en { $count } movimiento, y hasta { $limit } dan tres estrellas.
       *[other] Se hace en { $count } movimientos, y hasta { $limit } dan tres estrellas.
    }
move-made = Movimiento { $number }: { $deed }
stuck-from-here = Desde aquí no se puede.
praise-alone = ¡{ $praise }!
praise-in-moves =
    { $count ->
        [one] ¡{ $praise }, en { $count } movimiento!
       *[other] ¡{ $praise }, en { $count } movimientos!
    }
stamp-daily = Del día { $date }
stamp-solved = Resuelto
share-puzzle = { $title }, { $subtitle }.

tool-watch = Ver
watch-title = Ver el camino más corto
watch-too-many = Son demasiados para mostrarlos.
watch-out-of-time = Se me acabó el tiempo para encontrar el camino.
watch-start =
    { $count ->
        [one] Desde el inicio, el camino más corto lleva { $count } movimiento.
       *[other] Desde el inicio, el camino más corto lleva { $count } movimientos.
    }
watch-move = Movimiento { $number } de { $count }: { $instruction }
watch-stop = Intentarlo yo

tool-graph = Grafo
graph-title = Mostrar todas las posiciones y la solución
graph-too-large = Puedo dibujar hasta 100 posiciones, unidas por 600 movimientos. Este acertijo tiene más.
graph-open-small = Abrir uno pequeño
graph-shown = Esas son todas las posiciones a las que se puede llegar.
graph-description = Cada posición, unida a las que están a un movimiento. Si hay un camino más corto, está marcado.
graph-label = El grafo
graph-save = Guardar la imagen
graph-heading = Todas las posiciones

tool-daily = Del día
make-title = Crea uno para mí
make-submit = Crear un acertijo
field-min-moves = Mín. de movimientos
field-max-moves = Máx. de movimientos
field-any = Cualquiera
field-code = Código (para repetirlo con los mismos ajustes)
field-code-example = Una palabra, o en blanco
