### Model-translated from ../en/common.ftl, which has the notes.

language-name = Español
language-locale = es
language-switch = Idioma

join-sentences = { $first } { $second }
join-clauses = { $first }; { $second }
join-details = { $first }, { $second }
full-stop = { $heading }.

page-description = Ordena jugos, mide con jarras y gira hipervasos.
tabs = Acertijos
tab-stall = Puesto
tab-solve = Resolver
jugs-label = Jarras
hypercups-label = Hipervasos
api-docs = Docs de la API
sound-switch = Sonido
music-switch = Música
show-requests = Ver las peticiones en curl
key-choose = elegir
key-tap = tocar
key-put-down = soltar
key-undo = deshacer
key-hint = pista
key-fill = llenar
key-empty = vaciar
from-the-api = Todo viene de la API de Pourhouse.
read-the-docs = Documentación

tool-undo = Deshacer
tool-undo-key = Deshacer (U)
tool-restart = Reiniciar
tool-hint = Pista
tool-hint-key = Pista (H)
tool-rules = Reglas
tool-print = Imprimir
tool-share = Compartir

dialog-close = Cerrar
share-copy = Copiar
share-copied = Copiado
share-selected = Seleccionado
share-send = Enviar
zoom-in = Ampliar
zoom-out = Ver todo
steps-rewind = Volver al inicio
steps-previous = Paso anterior
steps-play = Reproducir
steps-pause = Pausar

steps-first = Ver el primero
steps-next = Ver el siguiente
star-count =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
stars-earned =
    { $stars ->
        [one] { $stars } estrella.
       *[other] { $stars } estrellas.
    }
move-count = { $count } mov.
move-count-of = { $count } de { $limit } mov.
stars-for-up-to =
    { $stars ->
        [one]
            { $limit ->
                [one] { $stars } estrella con un máximo de { $limit } movimiento
               *[other] { $stars } estrella con un máximo de { $limit } movimientos
            }
       *[other]
            { $limit ->
                [one] { $stars } estrellas con un máximo de { $limit } movimiento
               *[other] { $stars } estrellas con un máximo de { $limit } movimientos
            }
    }
took-back =
    { $count ->
        [one] Deshice { $count } movimiento.
       *[other] Deshice { $count } movimientos.
    }
offer-undo = Deshacer { $count } mov.
can-finish-in =
    { $count ->
        [one] Puedes terminar en { $count } movimiento.
       *[other] Puedes terminar en { $count } movimientos.
    }
undid-restart = Aquí tienes de nuevo tu último intento.
undid-extra-cup = Guardé el vaso extra.
play-again = Jugar otra vez
welcome-back = ¡Hola de nuevo!
none-fewer = Nadie puede hacerlo en menos.
fewer-possible = Se puede hacer en { $count }.
other-tab-finished = Ya lo terminaste en otra pestaña.
other-tab-played = Seguiste jugando en otra pestaña y ya me puse al día.
other-tab-ended = Esa partida ya no sigue en tu otra pestaña, así que aquí está su inicio.

one-moment = Un momento…
try-again = Reintentar
trying-again = Reintentando…
failure-unreachable = No pude conectar con el servicio. Revisa tu conexión.
failure-too-many = Fueron muchas peticiones. Espera un momento.
failure-out-of-time = Se me acabó el tiempo para pensar.
failure-busy = El servicio está muy ocupado ahora.
failure-status = El servicio no pudo responder (error { $status }).
failure-not-yet = El acertijo de ese día aún no ha salido.
hint-out-of-time = Se me acabó el tiempo. Pregúntame otra vez.
check-field = Revisa «{ $field }».
