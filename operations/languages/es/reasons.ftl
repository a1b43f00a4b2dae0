### Model-translated from ../en/reasons.ftl, whose comments explain the messages.

## Verdicts

no_solution = Está demostrado que ninguna secuencia de movimientos resuelve este rompecabezas.
no_moves =
    { $case ->
        [special_cups] No se puede verter: ningún vaso que pueda recibir admite un color que otro pueda dar.
        [hidden_layers] No se puede verter, así que no se puede descubrir ninguna capa oculta.
        [unknown_layers] No se puede verter, así que no se puede descubrir ningún ?. { write-in }
        [unknown_totals] No se puede verter, así que no se puede descubrir ningún ?. { taken-as-whole } { write-in }
       *[plain_cups] No se puede verter: ningún vaso con espacio admite el color de arriba de otro.
    }
no_reveal =
    { $case ->
        [unknown_layers] Se puede verter, pero nunca se llega a descubrir un ?. { write-in }
        [unknown_totals] Se puede verter, pero nunca se llega a descubrir un ?. { taken-as-whole } { write-in }
       *[hidden_layers] Se puede verter, pero nunca se llega a una capa nueva.
    }
taken-as-whole = Se supone que cada vaso completo tiene todo su color.
write-in = Reinicia y anota las capas que has visto.
lost =
    { $case ->
        [special_cups] Aún se puede avanzar algo, pero ninguna secuencia de movimientos termina el tablero.
       *[plain_cups] Aún se pueden juntar algunos colores, pero ninguna secuencia de movimientos los ordena todos.
    }
loops =
    { $case ->
        [special_cups] Se puede verter, pero nunca se juntan más capas, ni se descubre una, ni se abre un candado.
       *[plain_cups] Se puede verter, pero solo se mueven las mismas capas de un lado a otro.
    }
upside_down = Leído al revés tiene solución: comprueba qué extremo de cada vaso escribiste primero.
too_large =
    { $case ->
        [total] No hay sitio para { $wanted_quantity }: las jarras juntas solo admiten { $capacity_quantity }.
        [one_jug] No hay sitio para { $wanted_quantity }: { $the_jug } solo admite { $capacity_quantity }.
       *[any_jug] No hay sitio para { $wanted_quantity }: la jarra más grande solo admite { $capacity_quantity }.
    }
gcd =
    { $case ->
        [empty_jugs] Toda cantidad posible en estas jarras es múltiplo de { $gcd }, el máximo común divisor de sus tamaños, y { $wanted } no lo es.
        [filled_jugs] Toda cantidad posible en estas jarras es múltiplo de { $gcd }, el máximo común divisor de sus tamaños y contenidos, y { $wanted } no lo es.
        [like_cups] { turns-needed } Un movimiento hace { $flips } giros y un vaso da la vuelta completa en { $sides }, así que los giros necesarios deben ser múltiplo del máximo común divisor, { $gcd }, y { $turns } no lo es.
       *[mixed_cups] { turns-needed } Un movimiento hace { $flips } giros y cada vaso da la vuelta completa en un múltiplo de { $gcd }, así que los giros necesarios deben ser múltiplo del máximo común divisor, { $gcd }, y { $turns } no lo es.
    }
turns-needed =
    { $turns ->
        [one] Los vasos necesitan { $turns } giro en total, más las vueltas completas que sean.
       *[other] Los vasos necesitan { $turns } giros en total, más las vueltas completas que sean.
    }
gcd_divides =
    El máximo común divisor de { $flips ->
        [one] { $flips } giro
       *[other] { $flips } giros
    } por movimiento y { $case ->
        [like_cups] las { $sides } caras
       *[mixed_cups] el número de caras de cada vaso
    } es { $gcd }, que divide el total de giros necesarios, { $turns }. Como un movimiento puede dejar fuera un vaso, con eso basta.
unreachable =
    { $case ->
        [no_tap] El objetivo pide { $wanted_quantity }, pero las jarras tienen { $water_quantity } y no hay grifo.
        [no_drain] El objetivo admite { $wanted_quantity }, pero las jarras tienen { $water_quantity } y no hay desagüe.
        [no_last_move] Cada movimiento deja alguna jarra llena o vacía, y en el objetivo ninguna lo está.
        [goal_avoided] Todas las posiciones que cumplen el objetivo están prohibidas.
        [all_allowed_tried] Se probaron todas las posiciones alcanzables desde aquí sin pasar por una prohibida, y ninguna cumple el objetivo.
       *[all_tried] Se probaron todas las posiciones alcanzables desde aquí, y ninguna cumple el objetivo.
    }
too_few_cups = Un movimiento debe girar { $flips } vasos distintos, pero solo hay { $cups }.
lockstep = Cada movimiento gira todos los vasos. El vaso { $cup } está en su cara objetivo tras { $first }, { $second }, { $third }… movimientos y el vaso { $other_cup } tras { $other_first }, { $other_second }, { $other_third }…, y ningún número está en las dos listas.
in_step =
    Cada movimiento gira todos los vasos, y tras { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    } todos están en su cara objetivo.
finished = Todos los vasos están ya en su cara objetivo.

## Illegal moves

already_finished = El rompecabezas ya está resuelto.
nothing_to_undo = No hay ningún movimiento que deshacer.
no_extra_cups = Este juego no permite vasos extra.
no_boosters = Este juego no tiene potenciadores.
other_effect = El movimiento no hace lo que se indica.
same_cup = El vaso { $cup } no se puede verter en sí mismo.
cup_empty = El vaso { $cup } está vacío, así que no hay nada que verter.
cup_full = El vaso { $cup } está lleno. Vierte en un vaso con espacio.
cup_served = El vaso { $cup } ya está servido y no juega más.
never_gives = Del vaso { $cup } no se puede verter.
never_receives = En el vaso { $cup } no se puede verter.
other_color = El vaso { $from } tiene { $color } arriba y el vaso { $to } tiene { $other_color }. Vierte sobre el mismo color o en un vaso vacío.
takes_only = El vaso { $to } solo admite { $only }, y el vaso { $from } tiene { $color } arriba.
locked_by_color = El vaso { $cup } está cerrado hasta completar un vaso de { $color }.
locked_by_count =
    { $count ->
        [one] El vaso { $cup } está cerrado hasta que completes { $count } vaso.
       *[other] El vaso { $cup } está cerrado hasta que completes { $count } vasos.
    }
locked_by_color_count = El vaso { $cup } está cerrado hasta completar { $count } vasos de { $color }.
locked_by_moves =
    { $moves ->
        [one] El vaso { $cup } sigue cerrado durante { $moves } movimiento más.
       *[other] El vaso { $cup } sigue cerrado durante { $moves } movimientos más.
    }
locked_by_cups = El vaso { $cup } está cerrado hasta completar uno de estos vasos: { $cups }.
locked_by_key = El vaso { $cup } está cerrado hasta que la llave de la capa { $layer } del vaso { $key_cup } quede arriba, con ese vaso abierto.
run_too_long = Las { $layers } capas de arriba del vaso { $from } deben ir juntas, y el vaso { $to } solo tiene sitio para { $room }.
extra_cups_used =
    { $allowed ->
        [one] En este intento ya has usado { $allowed } vaso extra, y no hay más.
       *[other] En este intento ya has usado { $allowed } vasos extra, y no hay más.
    }
undo_past_booster = No se puede deshacer un movimiento anterior a un potenciador.
shuffle_changes_cups =
    { $cups ->
        [one] Al barajar, el tablero sigue teniendo { $cups } vaso.
       *[other] Al barajar, el tablero sigue teniendo { $cups } vasos.
    }
shuffle_changes_height =
    { $layers ->
        [one] El vaso { $cup } tiene { $layers } capa, y al barajar ese número no cambia.
       *[other] El vaso { $cup } tiene { $layers } capas, y al barajar ese número no cambia.
    }
shuffle_changes_color =
    { $layers ->
        [one] Hay { $layers } capa de { $color }, y al barajar ese número no cambia.
       *[other] Hay { $layers } capas de { $color }, y al barajar ese número no cambia.
    }
shuffle_changes_closed_cup = El vaso { $cup } está cerrado o servido, así que al barajar queda igual.
no_such_cup =
    { $cups ->
        [one] No existe el vaso { $cup }: hay { $cups } vaso.
       *[other] No existe el vaso { $cup }: hay { $cups } vasos.
    }
same_jug = No puedes verter { $the_jug } en sí misma. Elige dos jarras distintas.
jug_empty = No puede salir nada de { $the_jug }: ya está vacía.
jug_full = No cabe nada más en { $the_jug }: ya está llena.
no_tap = Aquí no hay grifo. Vierte desde otra jarra.
no_drain = Aquí no hay desagüe. Vierte en otra jarra.
no_such_jug =
    { $jugs ->
        [one] No existe la jarra { $jug }: hay { $jugs } jarra.
       *[other] No existe la jarra { $jug }: hay { $jugs } jarras.
    }
avoided = Eso llevaría a una posición prohibida.
wrong_number_turned =
    { $flips ->
        [one] Un movimiento debe girar exactamente { $flips } vaso, pero este gira { $turned }.
       *[other] Un movimiento debe girar exactamente { $flips } vasos, pero este gira { $turned }.
    }
cup_turned_twice = Un movimiento no puede girar dos veces el vaso { $cup }.

## Mistakes in values and settings

missing_value = Falta un valor.
wrong_value = Este valor no se puede usar aquí.
unknown_name = Un rompecabezas no tiene ese ajuste.
number_too_large = Ese número es demasiado grande.
conflict = El rompecabezas indica dos cosas incompatibles.
not_a_whole_number = «{ $value }» no es un número entero de 0 en adelante.
out_of_range = { $value } está fuera del intervalo. Escribe un número de { $least } a { $most }.
backwards_range = El mínimo, { $least }, es mayor que el máximo, { $most }. Intercámbialos.
no_such_length = Ningún rompecabezas así lleva ese número de movimientos. Los más cercanos llevan { $below } y { $above }.
none_so_long = Ningún rompecabezas así lleva tantos movimientos. El más largo lleva { $longest }.
none_so_short = Ningún rompecabezas así lleva tan pocos movimientos. El más corto lleva { $shortest }.
no_such_puzzle = No se encontró ningún rompecabezas con estos ajustes. Prueba con otros más amplios.
no_such_date = Esa fecha no existe en el calendario.
not_yet = El rompecabezas de este día aún no ha salido.
no_pupils = Una ficha necesita al menos un alumno.
sheet_too_large = La ficha sería demasiado grande. Pide menos rompecabezas o más pequeños.
code_too_long = Un código tiene como máximo { $most } caracteres.
too_many_puzzles = Una ficha puede tener como máximo { $most } rompecabezas en total.
answer_too_long = Su solución es demasiado larga para imprimirla: el límite es de { $most } movimientos.
too_few_puzzles = Hay menos de { $needed } rompecabezas así. Pide menos.

## Mistakes in a board's text

nested_brackets = En la línea { $line }, «{ $excerpt }» tiene corchetes dentro de un vaso. Escribe cada color con un solo nombre.
unclosed_bracket = En la línea { $line }, «{ $excerpt }» tiene un corchete sin cerrar. Ciérralo.
outside_brackets = En la línea { $line }, «{ $excerpt }» queda fuera de los corchetes de los vasos. Quítalo o ponlo entre corchetes.
skipped_number = En la línea { $line }, «{ $excerpt }» no sigue la numeración de los vasos. Numéralos todos, en orden.
missing_number = En la línea { $line }, «{ $excerpt }» no tiene número. Numera todos los vasos o ninguno.
one_cup = En la línea { $line }, «{ $excerpt }» se lee como un solo vaso. Pon / entre los vasos y escribe - para uno vacío.
title = El texto hasta la línea { $line } («{ $excerpt }») parece un título, no vasos. Quítalo.
header = La primera línea parece un encabezado. Quítala o pon / entre los vasos.
cups_like_layers = Estos vasos se repiten como si fueran capas. Escribe juntas las capas de cada vaso.
unclear_text = Puede que parte de este texto no sean capas. Escribe solo los vasos, en una línea, como ABAB/BA/-.
stray_separator = No hay nada donde iría el vaso { $cup }. Escribe - para un vaso vacío o quita el separador.
gap = El vaso { $cup } tiene un hueco bajo el líquido. Ciérralo o lee los vasos al revés.
several_boards = El texto tiene varios tableros: cada una de sus { $count } líneas o bloques es uno. Escribe uno cada vez.
other_format = Esto es un archivo { $format }, no un tablero. Escribe solo los vasos de un nivel.
uneven_padding = Con su relleno, los vasos tienen { $heights } huecos de alto. Indica la altura de cada vaso, o quita el relleno y escribe - para un vaso vacío.
unnamed_padding = { $label } solo aparece donde irían los huecos vacíos. Si representa uno, escribe - en su lugar.

## Mistakes in a board

no_cups = No hay vasos.
no_free_slot = Ningún vaso tiene sitio, así que no se puede verter. Añade los vasos vacíos. En texto, escribe - por cada uno.
too_many_cups = Hay demasiados vasos. El límite es { $most }.
too_many_layers = El vaso { $cup } tiene demasiadas capas. El límite es { $most }.
label_too_long = El nombre de un color del vaso { $cup } es demasiado largo. El límite es de { $most } caracteres.
too_many_colors = { $color } es un color de más. El límite es { $most }.
not_one_for_each_cup =
    El tablero da { $heights ->
        [one] { $heights } altura
       *[other] { $heights } alturas
    } para { $cups ->
        [one] { $cups } vaso
       *[other] { $cups } vasos
    }.
cup_overfull = El vaso { $cup } tiene { $layers } capas, pero solo admite { $capacity }.
extra_layer = Sobra una capa de { $color }: mira en { where-to-look }.
missing_layer = Probablemente falta una capa de { $color }: mira en { where-to-look }.
mislabelled_layer =
    { $color } tiene { $layers ->
        [one] { $layers } capa
       *[other] { $layers } capas
    } y { $other_color } tiene { $other_layers }. Probablemente una capa de { $color } debería ser de { $other_color }: mira en { where-to-look }.
where-to-look =
    { $cups_count ->
        [one] el vaso { $cups }
       *[other] los vasos { $cups }
    }
uneven_colors = Cada color debe llenar vasos enteros. Cuenta las capas de { $colors }.
other_capacity = Los colores llenarían vasos de { $capacity }. Comprueba cuántas capas caben en un vaso.
unknown_layer = Una capa es ?, pero aquí hay que conocer todos los colores.
unknown_on_top = El vaso { $cup } tiene ? arriba, pero la capa de arriba de un vaso abierto se ve. Indica su color, cierra el vaso o lee los vasos al revés.
uneven_total =
    El tablero tiene { $layers ->
        [one] { $layers } capa
       *[other] { $layers } capas
    }, contando cada ?, y eso no llena vasos enteros de { $capacity }. Busca una capa que falte o sobre.
too_few_unknown =
    Los colores a la vista necesitan { $needed ->
        [one] { $needed } vaso
       *[other] { $needed } vasos
    }, pero todas las capas solo llenan { $filled }. Revisa los colores.
cannot_be_hidden = La capa { $layer } del vaso { $cup } no puede estar oculta: solo pueden las que están bajo la de arriba.
no_such_layer = El vaso { $cup } no tiene sitio para una capa { $layer }.
no_such_color = Ninguna capa es «{ $color }».
unclear_lock = Un candado debe tener exactamente una condición que lo abra.

## Screenshots

bad_picture = Esto no es una imagen PNG, JPEG o WebP completa. Guarda la captura de nuevo.
picture_too_large = La imagen es demasiado grande. Recórtala o redúcela.
no_board = No se encontró ningún tablero en esta imagen. Introduce los vasos a mano.

## Mistakes in jugs and hypercups

no_jugs = No hay jarras.
no_goal = No hay nada que medir.
too_many_jugs = Puede haber como máximo { $most } jarras.
too_many_avoided = Puede haber como máximo { $most } posiciones prohibidas.
not_one_for_each_jug =
    El rompecabezas da { $amounts ->
        [one] { $amounts } cantidad
       *[other] { $amounts } cantidades
    } para { $jugs ->
        [one] { $jugs } jarra
       *[other] { $jugs } jarras
    }.
jug_overfull = La jarra { $jug } admite como máximo { $capacity_quantity }, así que no puede tener { $amount }.
no_flips = Un movimiento debe girar al menos un vaso.
no_such_side = Un vaso de { $sides } caras no tiene cara { $side }: la última es la { $last }.
