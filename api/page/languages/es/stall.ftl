### Model-translated from ../en/stall.ftl, which has the notes.

campaign-classic = Clásico
campaign-carnival = Feria
order-classic = Pedido { $number }
order-carnival = Feria { $number }
shift-morning = Turno de mañana
shift-lunch = Turno de mediodía
shift-evening = Turno de tarde
shift-night = Turno de noche
order-daily = Especial del día
order-custom = Pedido propio
order-custom-subtitle = Desde un enlace
order-made = Pedido especial
order-made-subtitle = Hecho a medida
order-sorted-already = Este pedido ya está ordenado.
order-unsolvable = Nadie puede terminar este pedido.
order-unsolvable-with-cups = Nadie puede terminar este pedido, ni con los vasos extra que permite su enlace.
take-an-order = Tomar un pedido
next-order = Siguiente pedido

wish-juices =
    { $count ->
        [one] { $count } jugo
       *[other] { $count } jugos
    }
wish-mystery = Jugos misteriosos
wish-special = Un pedido especial
greeting-wish = ¡{ $wish }, por favor!
greeting-first = { $wish }, por favor, un sabor por vaso.
greeting-resumed = { $wish }, por favor. Tus vasos están como los dejaste.
greeting-hello = ¡Hola, soy Pip!
greeting-last-try = «Deshacer» recupera tu último intento.
greeting-served =
    { $stars ->
        [one] Ya serviste este pedido, con { $stars } estrella.
       *[other] Ya serviste este pedido, con { $stars } estrellas.
    }
greeting-par =
    { $count ->
        [one] Se puede en { $count } movimiento.
       *[other] Se puede en { $count } movimientos.
    }
greeting-par-with-cups =
    { $count ->
        [one]
            { $cups ->
                [one] Se puede en { $count } movimiento, con { $cups } vaso extra.
               *[other] Se puede en { $count } movimiento, con { $cups } vasos extra.
            }
       *[other]
            { $cups ->
                [one] Se puede en { $count } movimientos, con { $cups } vaso extra.
               *[other] Se puede en { $count } movimientos, con { $cups } vasos extra.
            }
    }
no-par = No pude calcular a tiempo el mínimo de movimientos, así que no hay estrellas.
greeting-how-to-play = Toca un vaso para levantarlo y luego otro para verter.
greeting-rules = Ojo con las reglas.
lesson-new = ¡Algo nuevo!
lesson-hidden = Una capa con ? muestra su sabor al quedar arriba.
lesson-spare = El vaso bajo es auxiliar: úsalo, pero déjalo vacío.
lesson-locked = El candado se abre al llenar un vaso con el sabor que muestra.
lesson-one-color = El vaso con etiqueta solo acepta ese sabor.
lesson-receive-only = Lo que entra en el vaso «entrada» ya no sale.

stall-goal = Llena cada vaso con un solo sabor y yo lo sirvo.
game-unsaved = Este navegador no guardará tu partida; deja la página abierta.
juices-served =
    { $colors ->
        [one] ¡Sale un jugo de { $colors }!
       *[other] ¡Salen jugos de { $colors }!
    }
juices-to-go =
    { $count ->
        [one] Falta { $count } jugo.
       *[other] Faltan { $count } jugos.
    }
none-to-go = No falta ninguno.
must-end-empty =
    { $cups ->
        [one] El vaso { $cups } debe terminar vacío.
       *[other] Los vasos { $cups } deben terminar vacíos.
    }
cup-lifted = Levantaste el vaso { $cup }, con { $color } arriba.
cup-put-down = Soltaste el vaso { $cup }.
restarted = Vasos nuevos. ¡Desde el principio!
restarted-with-undo = Vasos nuevos. «Deshacer» recupera tu partida.
tool-extra-cup = Vaso extra
extra-cup-price = Cuesta una estrella si lo usas
extra-cup-added =
    { $stars ->
        [0] Aquí tienes el vaso { $cup }. No cuesta estrellas si viertes en él.
        [1] Aquí tienes el vaso { $cup }. Cuesta una estrella si viertes en él.
        [2] Aquí tienes el vaso { $cup }. Cuesta dos estrellas si viertes en él.
       *[3] Aquí tienes el vaso { $cup }. Cuesta tres estrellas si viertes en él.
    }
extra-cups-added = Aquí tienes los vasos { $cups }. Cada uno cuesta una estrella si lo usas.
extra-cup-small =
    { $goal ->
        [named] Un vaso pequeño nunca cuenta como completo.
       *[other] Un vaso pequeño debe terminar vacío.
    }

hint-pour =
    { $stars ->
        [1] Vierte { $color } del vaso { $from } al vaso { $to }, lo que cuesta una estrella.
        [2] Vierte { $color } del vaso { $from } al vaso { $to }, lo que cuesta dos estrellas.
        [3] Vierte { $color } del vaso { $from } al vaso { $to }, lo que cuesta tres estrellas.
       *[0] Vierte { $color } del vaso { $from } al vaso { $to }.
    }
hint-guess =
    { $stars ->
        [1] No veo un camino seguro. Mi apuesta: vierte { $color } del vaso { $from } al vaso { $to }, lo que cuesta una estrella.
        [2] No veo un camino seguro. Mi apuesta: vierte { $color } del vaso { $from } al vaso { $to }, lo que cuesta dos estrellas.
        [3] No veo un camino seguro. Mi apuesta: vierte { $color } del vaso { $from } al vaso { $to }, lo que cuesta tres estrellas.
       *[0] No veo un camino seguro. Mi apuesta: vierte { $color } del vaso { $from } al vaso { $to }.
    }
hint-sure = Puedes ganar haya lo que haya oculto.
stuck-no-moves = ¡Sin salida! No quedan movimientos.
stuck-loops = ¡Sin salida! Estos movimientos solo dan vueltas.
stuck-lost = Desde aquí no se puede terminar este pedido.
stuck-advice = Deshaz o reinicia.
stuck-cup-price = Un vaso cuesta una estrella.

result-praise =
    { $stars ->
        [3] ¡Perfecto!
        [2] ¡Bien servido!
       *[1] ¡Pedido servido!
    }
result-thanks = ¡Gracias!
result-pours =
    { $count ->
        [one] Lo lograste en { $count } movimiento.
       *[other] Lo lograste en { $count } movimientos.
    }
result-stars =
    { $stars ->
        [one]
            { $count ->
                [one] { $stars } estrella por { $count } movimiento.
               *[other] { $stars } estrella por { $count } movimientos.
            }
       *[other]
            { $count ->
                [one] { $stars } estrellas por { $count } movimiento.
               *[other] { $stars } estrellas por { $count } movimientos.
            }
    }
result-extra-cup = El vaso extra cuesta una estrella.
result-extra-cups = Cada vaso extra cuesta una estrella.
result-knowing-all = Conociendo todas las capas, se hace en { $count }.
result-for-three = Para tres estrellas, { $count } o menos.
result-sticker = ¡Un cromo nuevo para tu álbum!
result-unsaved = Este navegador no guardará tus estrellas.
stamp-served = Servido

review-short = Repasar
review-open = Repasar partida
review-title = Tus movimientos
review-pours = Movimientos
review-summary =
    { $count ->
        [one]
            { $best ->
                [one] { $best } de { $count } movimiento no se podía mejorar.
               *[other] { $best } de { $count } movimiento no se podían mejorar.
            }
       *[other]
            { $best ->
                [one] { $best } de { $count } movimientos no se podía mejorar.
               *[other] { $best } de { $count } movimientos no se podían mejorar.
            }
    }
review-luck =
    { $count ->
        [one] { $count } más fue solo mala suerte.
       *[other] { $count } más fueron solo mala suerte.
    }
review-out-of-time = Se me acabó el tiempo para evaluar estos movimientos.
review-number = Movimiento { $number }.
review-pour = Movimiento { $number }: del vaso { $from } al vaso { $to }.
review-end = Y el pedido está servido.
review-unlucky = Mala suerte: salió mal solo por capas que no habías visto.
review-better = Mejor: del vaso { $from } al vaso { $to }.
review-fatal = Este llevó a un callejón sin salida.
review-best = Un movimiento óptimo.
review-ungraded = Este no tiene evaluación.
review-cost =
    { $count ->
        [one] Costó { $count } movimiento de más.
       *[other] Costó { $count } movimientos de más.
    }

menu-title = Pedidos
menu-about-carnival = Capas misteriosas, candados y vasos con truco. Uno de cada cinco pedidos es difícil.
menu-peak =
    { $peak ->
        [harder] muy difícil
       *[hard] difícil
    }
menu-not-served = aún sin servir
menu-begun = empezado
menu-series = Estos son los pedidos de «{ $code }», que tienen sus propias estrellas.
menu-total =
    { $stars ->
        [one] El turno de noche nunca termina. Tienes { $stars } estrella.
       *[other] El turno de noche nunca termina. Tienes { $stars } estrellas.
    }
menu-earlier = Antes
menu-later = Después
menu-number = Número de pedido
menu-go = Ir

sticker-book = Álbum
sticker-classic-morning = Madrugador
sticker-classic-lunch = Chapuzón
sticker-classic-evening = Atardecer
sticker-classic-night = Noctámbulo
sticker-carnival-morning = Despegue
sticker-carnival-lunch = Carrusel
sticker-carnival-evening = Noria
sticker-carnival-night = Gran carpa
sticker-label =
    { $state ->
        [gold] Cromo «{ $name }», dorado
        [earned] Cromo «{ $name }», conseguido
       *[missing] Cromo «{ $name }», aún sin conseguir
    }
sticker-orders = Pedidos { $first } a { $last }
sticker-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
sticker-gold = ¡Todas las estrellas!
sticker-earned = Todos servidos
sticker-note = Termina un turno para ganar su cromo. Con todas sus estrellas se vuelve dorado.

stars-keep = Guardar estrellas
stars-none = Aún no tienes estrellas aquí.
stars-link =
    { $stars ->
        [one] Abre este enlace en cualquier dispositivo para tener allí también { $stars } estrella.
       *[other] Abre este enlace en cualquier dispositivo para tener allí también { $stars } estrellas.
    }
stars-share-text = Mis estrellas de Pourhouse
stars-safari = Guarda una copia: Safari olvida un sitio tras una semana sin visitas.
stars-save-file = Guardarlas en un archivo
stars-open-file = Abrir un archivo de estrellas
stars-title = Tus estrellas
stars-subtitle = De un enlace o un archivo
stars-damaged = Ese enlace o archivo está cortado o no tiene estrellas. Cópialo de nuevo, entero.
stars-known =
    { $stars ->
        [one]
            { $orders ->
                [one] { $stars } estrella de { $orders } pedido. Ya las tienes.
               *[other] { $stars } estrella de { $orders } pedidos. Ya las tienes.
            }
       *[other]
            { $orders ->
                [one] { $stars } estrellas de { $orders } pedido. Ya las tienes.
               *[other] { $stars } estrellas de { $orders } pedidos. Ya las tienes.
            }
    }
stars-found =
    { $stars ->
        [one]
            { $orders ->
                [one] ¡{ $stars } estrella de { $orders } pedido! Conservas tu mejor resultado en cada uno.
               *[other] ¡{ $stars } estrella de { $orders } pedidos! Conservas tu mejor resultado en cada uno.
            }
       *[other]
            { $orders ->
                [one] ¡{ $stars } estrellas de { $orders } pedido! Conservas tu mejor resultado en cada uno.
               *[other] ¡{ $stars } estrellas de { $orders } pedidos! Conservas tu mejor resultado en cada uno.
            }
    }
stars-add = Sumarlas a las mías
stars-decline = No, gracias
stars-added =
    { $stars ->
        [one] Ahora tienes { $stars } estrella.
       *[other] Ahora tienes { $stars } estrellas.
    }
stars-unsaved = Este navegador no las guardará; conserva el enlace.
