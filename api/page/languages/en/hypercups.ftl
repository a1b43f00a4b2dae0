### Hypercups.

hypercups-subtitle = Cups with any number of sides
hypercups-title =
    { $cups ->
        [one]
            { $sides ->
                [one] { $cups } cup of { $sides } side
               *[other] { $cups } cup of { $sides } sides
            }
       *[other]
            { $sides ->
                [one] { $cups } cups of { $sides } side
               *[other] { $cups } cups of { $sides } sides
            }
    }
hypercups-title-mixed =
    { $cups ->
        [one] { $cups } cup of up to { $sides } sides
       *[other] { $cups } cups of up to { $sides } sides
    }
hypercups-flips = turned { $flips } at a time
hypercups-too-many = My table only takes { $cups } cups of up to { $sides } sides.
hypercups-goal = Get every cup onto side { $side }, the green dot.
hypercups-goals = Get every cup onto its green dot.
hypercups-how-to-play =
    { $flips ->
        [one] Tap { $flips } cup to turn.
       *[other] Tap { $flips } cups to turn.
    }
hypercups-too-few = There are too few cups for even one move.
hypercups-pick-more = Pick { $count } more.
hypercups-praise = All turned
hypercups-turn =
    { $cups ->
        [one] Turn cup { $cups }.
       *[other] Turn cups { $cups }.
    }
hypercups-turned =
    { $cups ->
        [one] you turned cup { $cups }.
       *[other] you turned cups { $cups }.
    }
hypercups-position = The cups are on sides { $sides }.
hypercups-side = side { $side }
hypercups-cup = Cup { $cup }, on side { $side }
hypercups-cup-and-goal = Cup { $cup }, on side { $side } of { $sides }, wanted on side { $goal }

## Why ordinary cups can or cannot be turned. $parity is "even" or "odd".

hypercups-parity =
    { $cups ->
        [one]
            { $parity ->
                [even] Each cup needs an odd number of turns, so { $cups } cup needs an even total.
               *[odd] Each cup needs an odd number of turns, so { $cups } cup needs an odd total.
            }
       *[other]
            { $parity ->
                [even] Each cup needs an odd number of turns, so { $cups } cups need an even total.
               *[odd] Each cup needs an odd number of turns, so { $cups } cups need an odd total.
            }
    }
hypercups-always-even = But moves of { $flips } turns always give an even total.
hypercups-parity-met =
    { $parity ->
        [even] An even number of moves gives that, and as a move can leave a cup out, that is enough.
        [odd] An odd number of moves gives that, and as a move can leave a cup out, that is enough.
       *[any] Any number of moves gives that, and as a move can leave a cup out, that is enough.
    }

## The form

hypercups-own-title = Choose your cups
hypercups-own-submit = Can it be done?
hypercups-own-note = A move turns some cups on by one side. Each starts on side 0. An ordinary cup has two sides.
cups-label = Cups
field-flips = Flips a move
field-sides = Sides
field-goal = Goal side
