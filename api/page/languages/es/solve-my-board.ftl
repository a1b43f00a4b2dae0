### Model-translated from ../en/solve-my-board.ftl, which has the notes.

solve-title = Resolver mi tablero
solve-subtitle = De otro juego
solve-caught-up = Me puse al día con tu otra pestaña.

editor-screenshot = Captura
editor-text = Texto
editor-set-up = Ajustes
editor-erase = Borrar
editor-add-cup = + Vaso
editor-solve = Resolver
editor-board = Vasos. Las capas se cuentan desde abajo.
editor-place = Vaso { $cup }, capa { $layer }: { $contents }
place-empty = vacía
place-hidden = oculta
place-hidden-in-game = oculta en el juego
place-in-doubt = en duda
place-above-rim = por encima del borde
editor-set-up-cup = Ajustar el vaso { $cup }
editor-painted = Vaso { $cup }, capa { $layer }: { $contents }.
editor-next-place = Ahora, vaso { $cup }, capa { $layer }.
editor-erased = Borraste la capa { $layer } del vaso { $cup }.
editor-blank = Dame una captura de tu nivel. O toca los colores para llenar cada vaso desde abajo.
editor-blank-text = Escribe o pega los vasos y los iré dibujando.
editor-check =
    { $count ->
        [one] { $count } vaso. Toca una capa para cambiarla.
       *[other] { $count } vasos. Toca una capa para cambiarla.
    }
editor-check-text =
    { $count ->
        [one] { $count } vaso. ¿Están al derecho? Si no, pulsa «Invertir».
       *[other] { $count } vasos. ¿Están al derecho? Si no, pulsa «Invertir».
    }
editor-later-board = Así está el tablero ahora. Cambia lo que difiera o dame otra captura.
editor-before-solving = Antes de resolverlo:
editor-empty = Los vasos están vacíos. Dame una captura o llénalos primero.
fault-overfull =
    { $count ->
        [one] Al vaso { $cup } le sobra una capa: su capacidad es { $capacity }. Si caben más, toca su número.
       *[other] Al vaso { $cup } le sobran { $count } capas: su capacidad es { $capacity }. Si caben más, toca su número.
    }
fault-hidden-top = El vaso { $cup } tiene ? arriba. Pinta su capa superior o toca su número para ponerle candado.
fault-colors = No todos los colores llenan sus vasos: { $faults }.
fault-colors-hidden =
    { $count ->
        [one] Con { $count } capa oculta, no todos los colores pueden llenar sus vasos: { $faults }.
       *[other] Con { $count } capas ocultas, no todos los colores pueden llenar sus vasos: { $faults }.
    }
fault-lacks =
    { $count ->
        [one] falta { $count } de { $color }
       *[other] faltan { $count } de { $color }
    }
fault-too-many =
    { $count ->
        [one] sobra { $count } de { $color }
       *[other] sobran { $count } de { $color }
    }
fault-more = otros { $count } no cuadran

colors-label = Colores
color-hidden = Capa oculta
color-another = Otro color
layer-count =
    { $count ->
        [one] { $count } capa
       *[other] { $count } capas
    }
color-lacks =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
color-too-many =
    { $count ->
        [one] sobra { $count }
       *[other] sobran { $count }
    }

picture-choose = Elegir una captura
picture-drop = o suéltala o pégala aquí
picture-title = Tu captura
picture-enlarge = Ampliar tu captura
picture-open = Imagen
picture-reading = Mirando tu imagen…
picture-no-board = No pude distinguir los vasos en esa imagen. Puedes pintarlos al lado.
picture-paint = Pintarlos
picture-painting = Toca los colores para llenar cada vaso desde abajo, como en tu imagen.
picture-unreadable = Este navegador no puede abrir eso como imagen. Prueba con PNG o JPEG.
picture-too-large = Esa imagen es demasiado grande para este navegador. Recórtala.
doubt-count = { $count } lugares por revisar.
doubt-cup = ¿Está bien el vaso { $cup } y no falta ninguno al lado? Su número abre sus ajustes.
doubt-layer = Vaso { $cup }, capa { $layer }: ¿{ $contents }? Si no, toca su color.
doubt-settled = Sí, así es
level-new =
    { $count ->
        [one] Este es un nivel nuevo. «Deshacer» recupera el anterior, con { $count } capa descubierta.
       *[other] Este es un nivel nuevo. «Deshacer» recupera el anterior, con { $count } capas descubiertas.
    }
level-known =
    { $count ->
        [0] Conozco este nivel.
        [one] Conozco este nivel y recuerdo { $count } capa oculta.
       *[other] Conozco este nivel y recuerdo { $count } capas ocultas.
    }
level-another = Es otro nivel
level-same = Es el mismo

text-label = Un vaso por línea (- es vacío, ? es oculto)
text-flip = Invertir
text-top-first = Cada vaso se lee desde arriba.
text-bottom-first = Cada vaso se lee desde abajo.
text-unknown-order = Con este enlace no sé en qué sentido van sus vasos. Revisa el tablero.
text-unknown-rules = Con este enlace no sé si es agua o bolas. Elígelo en «Ajustes».
text-against-order = Los huecos de este enlace contradicen su «order». Revisa el tablero.

settings-done = Listo
setup-pouring = El juego tiene
setup-water = Agua
setup-balls = Bolas
field-capacity = Capas por vaso
setup-heights-differ = Varían
setup-goal = Termina cuando
setup-goal-full = Todo vaso está completo o vacío
setup-goal-unmixed = Ningún vaso está mezclado
setup-goal-named = Ciertos colores o vasos están completos
setup-goal-color = Color meta { $number }
setup-no-color = Ninguno
setup-goal-note = Elige un color dos veces si necesita dos vasos. Para un vaso meta, toca su número.
setup-reveals-runs = Las capas ocultas de un color aparecen juntas
setup-pours-hidden = Las capas ocultas se vierten junto con su color
setup-seals = Un vaso completo se sella, aunque su color llene otros
setup-note = Para candados y otros vasos especiales, toca el número de un vaso.
setup-clear = Vaciar el tablero
setup-share-text = ¿Cómo ordenarías esto?

cup-capacity = Capas que caben
cup-ways = Se vierte
cup-way-both = Entra y sale
cup-way-in = Solo entra
cup-way-out = Solo sale
cup-way-shut = Ninguno
cup-takes-only = Solo acepta
cup-no-limit = Sin límite
cup-spare = Debe terminar vacío
cup-takes-any = Acepta cualquier color sobre otro
cup-target = Meta: hay que completarlo
cup-hidden-layers = Capas que el juego oculta al principio
cup-add-before = Añadir antes
cup-add-after = Añadir después
cup-remove = Quitar
lock-field = El candado se abre si
lock-by-none = Sin candado
lock-by-color = Se completa un color
lock-by-completed = Se completan varios vasos
lock-by-cups = Se completa cierto vaso
lock-by-key = Se descubre una llave
lock-by-moves = Se hacen varios movimientos
lock-field-moves = Movimientos que faltan
lock-field-color = Ese color
lock-field-color-cups = Vasos de ese color
lock-field-count = Cuántos
lock-field-cup = Ese vaso
lock-field-other-cup = O este
lock-no-cup = Ninguno
lock-field-key-cup = Vaso de la llave
lock-field-key-layer = Su capa, desde abajo

step-board = Tablero
step-back = Atrás
step-other = Otro
step-next = Seguir
step-cancel = Cancelar
step-check = Revisar el tablero
step-thinking = A ver…
step-out-of-time = Se me acabó el tiempo. Puede que tenga solución o puede que no.
step-pour =
    { $piece ->
        [ball] Paso { $number }: mueve { $load } del vaso { $from } al vaso { $to }.
       *[layer] Paso { $number }: vierte { $load } del vaso { $from } al vaso { $to }.
    }
step-pour-of =
    { $piece ->
        [ball] Paso { $number } de { $total }: mueve { $load } del vaso { $from } al vaso { $to }.
       *[layer] Paso { $number } de { $total }: vierte { $load } del vaso { $from } al vaso { $to }.
    }
step-chance = { $percent } de ganar
step-sure = Victoria segura
sure-to-win = Con estos pasos ganas, haya lo que haya oculto.
step-restarted = Desde el inicio. «Atrás» lo deshace.
step-add-cups =
    { $cups ->
        [one] Añade el vaso { $cups } en tu juego.
       *[other] Añade los vasos { $cups } en tu juego.
    }
step-shuffle =
    { $cups ->
        [one] Mezcla el vaso { $cups } hasta que se vea así. Si sale distinto, pulsa «Tablero».
       *[other] Mezcla los vasos { $cups } hasta que se vea así. Si sale distinto, pulsa «Tablero».
    }
plan-all-known =
    { $count ->
        [one] Ya conozco todas las capas: falta { $count } movimiento.
       *[other] Ya conozco todas las capas: faltan { $count } movimientos.
    }
plan-from-here =
    { $count ->
        [one] Desde aquí falta { $count } movimiento.
       *[other] Desde aquí faltan { $count } movimientos.
    }
plan-shortest =
    { $count ->
        [one] Se hace en { $count } movimiento, no menos.
       *[other] Se hace en { $count } movimientos, no menos.
    }
plan-found =
    { $count ->
        [one] Lo logré en { $count } movimiento; quizá basten menos.
       *[other] Lo logré en { $count } movimientos; quizá basten menos.
    }
finish-already = Este tablero ya está ordenado.
finish-uncounted =
    { $goal ->
        [named] ¡Meta cumplida!
       *[other] ¡Ordenado!
    }
finish-counted =
    { $goal ->
        [named]
            { $count ->
                [one] ¡Meta cumplida, en { $count } movimiento!
               *[other] ¡Meta cumplida, en { $count } movimientos!
            }
       *[other]
            { $count ->
                [one] ¡Ordenado, en { $count } movimiento!
               *[other] ¡Ordenado, en { $count } movimientos!
            }
    }
finish-another = Otro tablero
step-which-pour = Toca el vaso desde el que vertiste y luego el vaso en el que vertiste.
step-which-receiver = Desde el vaso { $cup }. Ahora toca el vaso en el que vertiste.
step-before-edit = Este es el tablero antes de tu cambio. «Seguir» muestra el cambio.
step-go-on = Seguir desde aquí

question-color = ¿Qué apareció en el vaso { $cup }? Toca su color, o + para uno nuevo.
question-count =
    { $piece ->
        [ball] Bolas que aparecieron
       *[layer] Capas que aparecieron
    }
question-moved = Algunos juegos vierten también las capas ocultas. ¿Cuántas capas se movieron en total?
correct-fewer = Se movieron menos
correct-more = Se movieron más
correct-color = No era { $color }

lost-try = Este intento está perdido.
lost-remembered =
    { $count ->
        [one] Recuerdo { $count } capa oculta.
       *[other] Recuerdo { $count } capas ocultas.
    }
lost-nothing-to-uncover = Desde aquí no se puede descubrir ningún ?.
lost-board = Este tablero no tiene solución.
lost-no-moves = No quedan movimientos.
lost-is-it-right = ¿Está bien copiado?
lost-is-it-upright = ¿Está al derecho?
lost-ways-out = Puedes seguir con { $ways }.
way-restart = un reinicio
way-extra-cup = un vaso extra
way-shuffle = una mezcla
offer-restart = Reiniciar el nivel
offer-first-board = Volver al primer tablero
offer-shuffle = Mezclar el vaso { $cup }
offer-flip = Invertirlo
offer-check = Revisarlo
lost-ask-for-start = Reinicia el nivel en tu juego. Luego dame una captura o píntalo.
