### Model-translated from ../en/jugs.ftl, which has the notes.

jugs-amount =
    { $unit ->
        [millilitre] { $count } Milliliter
        [gallon]
            { $count ->
                [one] { $count } Gallone
               *[other] { $count } Gallonen
            }
        [quart] { $count } Quart
        [pint] { $count } Pint
        [cup]
            { $count ->
                [one] { $count } Tasse
               *[other] { $count } Tassen
            }
       *[litre] { $count } Liter
    }
jugs-unit =
    { $unit ->
        [millilitre] Milliliter
        [gallon] Gallonen
        [quart] Quart
        [pint] Pint
        [cup] Tassen
       *[litre] Liter
    }
jugs-name =
    { $unit ->
        [millilitre] { $size }-Milliliter-Krug
        [gallon] { $size }-Gallonen-Krug
        [quart] { $size }-Quart-Krug
        [pint] { $size }-Pint-Krug
        [cup] { $size }-Tassen-Krug
       *[litre] { $size }-Liter-Krug
    }
jugs-nth-name =
    { $place ->
        [1] ersten { $jug }
        [2] zweiten { $jug }
        [3] dritten { $jug }
        [4] vierten { $jug }
        [5] fünften { $jug }
        [6] sechsten { $jug }
        [7] siebten { $jug }
       *[8] achten { $jug }
    }
jugs-amount-in = { $amount } im { $jug }
jugs-any-amounts = irgendetwas in den Krügen

jugs-title = Wasserkrüge
jugs-measure = Miss { $amounts } ab
jugs-measure-total = Miss insgesamt { $amounts } ab
jugs-measure-anything = Miss irgendetwas ab
jugs-sizes =
    { $sizes ->
        [one] mit einem Krug zu { $sizes }
       *[other] mit Krügen zu { $sizes }
    }

jugs-actions =
    { $fittings ->
        [tap] Fülle und gieße
        [drain] Leere und gieße
        [none] Gieße um
       *[both] Fülle, leere und gieße
    }
jugs-until-one = ein Krug { $amount } enthält
jugs-until-total = die Krüge zusammen { $amount } enthalten
jugs-until-pattern = du { $pattern } hast
jugs-goal = { $actions }, bis { $condition }.
jugs-goal-but-never = { $actions }, bis { $condition }. Verboten: { $pattern }.
jugs-goal-with-rules = { $actions }, bis { $condition }. Beachte die Regeln.
jugs-how-to-play =
    { $fittings ->
        [tap] Tippe auf einen Krug, dann auf „Füllen“ oder einen anderen Krug.
        [drain] Tippe auf einen Krug, dann auf „Leeren“ oder einen anderen Krug.
        [none] Tippe auf einen Krug, dann auf einen anderen Krug.
       *[both] Tippe auf einen Krug, dann auf „Füllen“, „Leeren“ oder einen anderen Krug.
    }
jugs-pour-rule = Gegossen wird, bis einer leer oder der andere voll ist.
jugs-no-tap-rule = Es gibt keinen Wasserhahn, also lässt sich kein Krug neu füllen.
jugs-no-drain-rule = Es gibt keinen Abfluss, also lässt sich kein Wasser wegschütten.
jugs-avoid-rule = Kein Zug darf { $pattern } hinterlassen.
jugs-praise = Das macht { $amount }
jugs-praise-all = Alles abgemessen

jugs-fill = Fülle den { $to }.
jugs-empty = Leere den { $from }.
jugs-pour = Gieße den { $from } in den { $to }.
jugs-filled = Du hast den { $to } gefüllt.
jugs-emptied = Du hast den { $from } geleert.
jugs-poured = Du hast den { $from } in den { $to } gegossen.
jugs-full-already = Im { $jug } ist kein Platz mehr.
jugs-empty-already = Im { $jug } ist kein Wasser.
jugs-no-tap = Dieses Rätsel hat keinen Wasserhahn.
jugs-no-drain = Dieses Rätsel hat keinen Abfluss.

jugs-tap = Füllen
jugs-tap-key = Einen Krug füllen (F)
jugs-drain = Leeren
jugs-drain-key = Einen Krug leeren (E)
jugs-of-size = von { $size }
jugs-goal-tag = Ziel { $count }
jugs-holds = { $amount } im { $jug }
jugs-should-hold = { $amount } im { $jug }, das Ziel ist { $wanted }
jugs-position = Die Krüge enthalten { $amounts }.
jugs-lifted = Du hältst den { $jug }.
jugs-choose-to-fill = Wähle einen Krug zum Füllen.
jugs-choose-to-empty = Wähle einen Krug zum Leeren.
jugs-none-chosen = Nichts ist ausgewählt.

jugs-two = Zwei
jugs-three = Drei
jugs-own-title = Eigene Krüge und eigenes Ziel
jugs-own-submit = Spielen
field-unit = Einheit
field-capacities = Kruggrößen
field-target = Ziel
jugs-read-as =
    { $count ->
        [one] Gelesen als { $count } Krug: { $sizes }.
       *[other] Gelesen als { $count } Krüge: { $sizes }.
    }
jugs-mixed-units = Diese Mengen sind in { $units } angegeben. Gib alle in einer Einheit an.

typed-and = und
typed-filler = Krug, Krüge
typed-litre = Liter, Litern
typed-millilitre = Milliliter, Millilitern
typed-gallon = Gallone, Gallonen
typed-quart = Quart
typed-pint = Pint
typed-cup = Tasse, Tassen
