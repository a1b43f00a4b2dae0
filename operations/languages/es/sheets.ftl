### Model-translated from ../en/sheets.ftl, whose comments explain the messages.

## A pupil's page

sheet-number = Ficha { $number }
pupils-name = Nombre
pupils-date = Fecha
set-mark = Serie { $set }
page-number = página { $page } de { $pages }
puzzle-number = Rompecabezas { $number }
continued = continuación
star-limits = ★★★ hasta { $three } mov. · ★★ hasta { $two }
moves-made = Mov.
may-be-impossible = Alguno puede ser imposible. Si lo es, di por qué.
water-sort-instructions =
    { $rules ->
        [ball] En un movimiento pasas la bola de arriba de un vaso a un vaso vacío, o sobre una bola del mismo sabor si hay sitio.
        [whole_run] En un movimiento viertes el sabor de arriba de un vaso en un vaso vacío o sobre el mismo sabor. Pasa todo lo que esté junto arriba, así que debe caber entero.
       *[water] En un movimiento viertes el sabor de arriba de un vaso en un vaso vacío o sobre el mismo sabor. Pasa todo lo que esté junto arriba, mientras quepa.
    } { $goal ->
        [unmixed] No dejes ningún vaso con más de un sabor
        [named] Un vaso lleno de un sabor está completo. Completa los vasos pedidos
       *[full] Deja cada vaso vacío o lleno de un solo sabor
    }, con el mínimo de movimientos. Escribe un movimiento del vaso 1 al 3 como 1 → 3.
jugs-instructions = Las jarras no tienen marcas. En un movimiento puedes llenar una del todo en el grifo, vaciarla en el desagüe o verterla en otra hasta que la primera quede vacía o la segunda llena. Para medir una cantidad, consíguela en una jarra. Usa el mínimo de movimientos. Tras cada uno, anota lo que tienen, como (5, 0).
hypercups-instructions = En un movimiento giras justo los vasos que se piden, cada uno un punto en sentido horario. Tras su última cara, un vaso vuelve a la cara 0. Lleva cada vaso a la cara marcada con un aro, con el mínimo de movimientos. Anota en cada uno los vasos que giras, como «1 2 4» o «todos menos 3».

## The answer key

key-title = { $kind }: soluciones
key-introduction = Estas soluciones solo valen para las páginas con «{ set-mark }». Son las más cortas; puede haber otras.
water-sort-key-note = «1 → 3» es del vaso 1 al vaso 3.
jugs-key-note = Entre paréntesis va lo que tienen las jarras después.
hypercups-key-note = Cada movimiento indica los vasos que se giran.
jugs-key-sizes = Jarras: { $sizes }.
key-source = Código { $code }. Para repetir esta ficha, pide a Pourhouse { $address }
key-addresses = La dirección bajo cada solución vuelve a dar ese rompecabezas.
key-impossible = Imposible
key-length =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
