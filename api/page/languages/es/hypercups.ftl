### Model-translated from ../en/hypercups.ftl, which has the notes.

hypercups-subtitle = Vasos con cualquier número de caras
hypercups-title =
    { $cups ->
        [one]
            { $sides ->
                [one] { $cups } vaso de { $sides } cara
               *[other] { $cups } vaso de { $sides } caras
            }
       *[other]
            { $sides ->
                [one] { $cups } vasos de { $sides } cara
               *[other] { $cups } vasos de { $sides } caras
            }
    }
hypercups-title-mixed =
    { $cups ->
        [one] { $cups } vaso de hasta { $sides } caras
       *[other] { $cups } vasos de hasta { $sides } caras
    }
hypercups-flips = girados de { $flips } en { $flips }
hypercups-too-many = En mi mesa solo caben { $cups } vasos de hasta { $sides } caras.
hypercups-goal = Lleva cada vaso a la cara { $side }, el punto verde.
hypercups-goals = Lleva cada vaso a su punto verde.
hypercups-how-to-play =
    { $flips ->
        [one] Toca { $flips } vaso para girar.
       *[other] Toca { $flips } vasos para girar.
    }
hypercups-too-few = No hay vasos suficientes ni para un movimiento.
hypercups-pick-more = Elige { $count } más.
hypercups-praise = Todos girados
hypercups-turn =
    { $cups ->
        [one] Gira el vaso { $cups }.
       *[other] Gira los vasos { $cups }.
    }
hypercups-turned =
    { $cups ->
        [one] giraste el vaso { $cups }.
       *[other] giraste los vasos { $cups }.
    }
hypercups-position = Los vasos están en las caras { $sides }.
hypercups-side = cara { $side }
hypercups-cup = Vaso { $cup }, en la cara { $side }
hypercups-cup-and-goal = Vaso { $cup }, en la cara { $side } de { $sides }, debe quedar en la cara { $goal }

hypercups-parity =
    { $cups ->
        [one]
            { $parity ->
                [even] Cada vaso necesita un número impar de giros, así que { $cups } vaso necesita un total par.
               *[odd] Cada vaso necesita un número impar de giros, así que { $cups } vaso necesita un total impar.
            }
       *[other]
            { $parity ->
                [even] Cada vaso necesita un número impar de giros, así que { $cups } vasos necesitan un total par.
               *[odd] Cada vaso necesita un número impar de giros, así que { $cups } vasos necesitan un total impar.
            }
    }
hypercups-always-even = Pero los movimientos de { $flips } giros siempre dan un total par.
hypercups-parity-met =
    { $parity ->
        [even] Un número par de movimientos lo da y, como un movimiento puede dejar fuera un vaso, con eso basta.
        [odd] Un número impar de movimientos lo da y, como un movimiento puede dejar fuera un vaso, con eso basta.
       *[any] Cualquier número de movimientos lo da y, como un movimiento puede dejar fuera un vaso, con eso basta.
    }

hypercups-own-title = Elige tus vasos
hypercups-own-submit = ¿Se puede?
hypercups-own-note = Un movimiento gira algunos vasos una cara. Todos empiezan en la cara 0. Un vaso normal tiene dos caras.
cups-label = Vasos
field-flips = Giros a la vez
field-sides = Caras
field-goal = Cara meta
