### Model-translated from ../en/number-puzzles.ftl, which has the notes.

verdict-unsolvable = Es geht nicht
verdict-unknown = Ich konnte nicht klären, ob es geht
verdict-solvable = Es geht
verdict-moves =
    { $count ->
        [one] Es geht in { $count } Zug
       *[other] Es geht in { $count } Zügen
    }

finished-at-start = Das ist schon vor dem ersten Zug gelöst.
try-anyway = Es geht nicht, aber probier es aus!
takes-moves =
    { $count ->
        [one] Es braucht { $count } Zug.
       *[other] Es braucht { $count } Züge.
    }
takes-moves-for-stars =
    { $count ->
        [one] Es braucht { $count } Zug, und bis { $limit } gibt es drei Sterne.
       *[other] Es braucht { $count } Züge, und bis { $limit } gibt es drei Sterne.
    }
move-made = Zug { $number }: { $deed }
stuck-from-here = Von hier aus geht es nicht.
praise-alone = { $praise }!
praise-in-moves =
    { $count ->
        [one] { $praise }, in { $count } Zug!
       *[other] { $praise }, in { $count } Zügen!
    }
stamp-daily = Tagesrätsel { $date }
stamp-solved = Gelöst
share-puzzle = { $title }, { $subtitle }.

tool-watch = Ansehen
watch-title = Den kürzesten Weg ansehen
watch-too-many = Das sind zu viele zum Zeigen.
watch-out-of-time = Mir ist die Zeit ausgegangen, den Weg zu finden.
watch-start =
    { $count ->
        [one] Vom Anfang an braucht der kürzeste Weg { $count } Zug.
       *[other] Vom Anfang an braucht der kürzeste Weg { $count } Züge.
    }
watch-move = Zug { $number } von { $count }: { $instruction }
watch-stop = Selbst versuchen

tool-graph = Graph
graph-title = Alle Stellungen und die Lösung zeigen
graph-too-large = Ich kann bis zu 100 Stellungen mit 600 Zügen zeichnen. Dieses Rätsel hat mehr.
graph-open-small = Ein kleines öffnen
graph-shown = Das sind alle Stellungen, zu denen Züge führen können.
graph-description = Jede Stellung, verbunden mit denen einen Zug weiter. Ein kürzester Weg ist markiert, falls es einen gibt.
graph-label = Der Graph
graph-save = Bild speichern
graph-heading = Alle Stellungen

tool-daily = Heute
make-title = Erstell mir eins
make-submit = Rätsel erstellen
field-min-moves = Züge mindestens
field-max-moves = Züge höchstens
field-any = Egal
field-code = Code (um es mit denselben Einstellungen wieder zu erstellen)
field-code-example = Ein Wort, oder leer lassen
