### Model-translated from ../en/print.ftl, which has the notes.

print-title = Ficha de ejercicios
print-form = Imprimir una ficha
print-back = Volver al acertijo
print-pupils = Alumnos
print-each = Acertijos por alumno
print-a-page = 1 pág.
print-code = Código de ficha
print-new-code = Otro código
print-own = Solo mi acertijo
print-key = Soluciones
print-past = Impresas antes
print-no-code = Escribe un código de ficha o pulsa «Otro código».
print-out-of-range = Indica de 1 a 100 alumnos, y de 1 a 20 acertijos por alumno o ningún número.
print-too-many = Una ficha admite hasta { $most } acertijos en total. Elige menos.
print-retired-code = Ese código es de una versión anterior de esta página, cuyas fichas y soluciones ya no puedo rehacer. Para fichas nuevas, elige otro código.
print-own-alone = Solo tu acertijo.
print-share =
    { $count ->
        [one]
            { $pupils ->
                [one] { $count } acertijo para un alumno.
               *[other] { $count } acertijo para cada uno de los { $pupils } alumnos, todos distintos.
            }
       *[other]
            { $pupils ->
                [one] { $count } acertijos para un alumno.
               *[other] { $count } acertijos para cada uno de los { $pupils } alumnos, todos distintos.
            }
    }
print-length =
    { $count ->
        [one] Cada uno lleva { $count } movimiento.
       *[other] Cada uno lleva { $count } movimientos.
    }
print-lengths = Cada uno lleva de { $least } a { $most } movimientos.
print-any-length = Son de cualquier longitud, repartidos por igual.
print-runs-over = Los acertijos de un alumno ocupan más de una página.
print-key-later = Para tener luego las soluciones, guarda la dirección de esta página o búscala en «Impresas antes».
print-key-last = Las soluciones van al final.
print-retry = Pulsa «Imprimir» para reintentar.
print-retry-fewer = Pulsa «Imprimir» para reintentar, o elige menos acertijos.
print-making = Preparando la ficha…
print-no-puzzle = Abre un acertijo y pulsa allí «Imprimir».
printed-kind =
    { $kind ->
        [jugs] jarras
        [hypercups] hipervasos
       *[water-sort] ordenar colores
    }
printed-own = { $date }: { $kind }, tu acertijo
printed-class =
    { $pupils ->
        [one] { $date }: { $kind }, código { $code }, { $pupils } alumno
       *[other] { $date }: { $kind }, código { $code }, { $pupils } alumnos
    }
