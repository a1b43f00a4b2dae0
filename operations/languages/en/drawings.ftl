### The words in drawings, and their descriptions for screen readers.

## Any puzzle

drawing-title = { $kind }: { $task }
step-start = Start
step-numbered = { $number }. { $caption }
# A step's caption, as a sentence of the description.
step-sentence = { $caption }.
add-the-extra-cup = Add the extra cup
add-extra-cups =
    { $count ->
        [one] Add { $count } extra cup
       *[other] Add { $count } extra cups
    }
step-shuffle = Shuffle
step-uncover = Uncover the hidden layers
step-undo = An undo leaves layers revealed
after-moves =
    { $moves ->
        [one] After { $moves } move.
       *[other] After { $moves } moves.
    }
finished-in =
    { $moves ->
        [0] Already finished.
        [one] Finished in { $moves } move.
       *[other] Finished in { $moves } moves.
    }

## Water sort

water-sort-title = Water sort
sort-flavours = Sort { $flavours }{ pace }.
separate-flavours = Separate { $flavours }{ pace }. Cups need not be full.
# $cups is a list of cups-of-flavour and target-cups.
complete-cups = Complete { $cups }{ pace }.
pace =
    { $rules ->
        [ball] , one ball at a time
       *[water] { "" }
    }
the-flavours = the flavours
counted-flavours =
    { $count ->
        [one] { $count } flavour
       *[other] { $count } flavours
    }
cups-of-flavour =
    { $count ->
        [one] a cup of { $color }
       *[other] { $count } cups of { $color }
    }
target-cups =
    { $count ->
        [one] cup { $cups }
       *[other] cups { $cups }
    }
pour-cup = Pour cup { $from } into cup { $to }
move-ball = Move a ball from cup { $from } to cup { $to }
layers-from-the-bottom = Layers are listed from the bottom.
cup-with-contents = Cup { $cup }, for { $layers }: { $contents }.
counted-layers =
    { $count ->
        [one] { $count } layer
       *[other] { $count } layers
    }
contents-empty = empty
contents-served = served, { $color }
contents-complete = complete, { $color }
layer-hidden = hidden
layer-hidden-but-shown = hidden { $color }
note-hidden = A layer marked ? is hidden until it is uncovered.
note-whole-runs = Like layers that lie together pour only if all of them fit.
note-others-mixed = The other cups may stay mixed.
note-sealed = A complete cup is sealed, and gives no more.
# $rule is one of the messages below that begin with rule-.
note-on-cups =
    { $count ->
        [one] Cup { $cups }: { $rule }.
       *[other] Cups { $cups }: { $rule }.
    }
rule-lock-color =
    { $count ->
        [one] locked until a cup of { $color } is complete
       *[other] locked until { $count } cups of { $color } are complete
    }
rule-lock-count =
    { $count ->
        [one] locked until any cup is complete
       *[other] locked until { $count } cups are complete
    }
rule-lock-moves =
    { $moves ->
        [one] locked until { $moves } more pour is made
       *[other] locked until { $moves } more pours are made
    }
rule-lock-key = locked until the key in cup { $cup }, layer { $layer }, is uncovered
# $cups is a list with "or".
rule-lock-cups = locked until cup { $cups } is complete
rule-never-gives = nothing is poured out
rule-never-receives = nothing is poured in
rule-only = for { $color } only
rule-never-complete = never counts as complete
rule-ends-empty = must end empty
rule-takes-any = any flavour may be poured onto any other
# A tag stands under a cup, in the room of 8 letters. That for one colour has room for 5.
tag-in-only = in only
tag-out-only = out only
tag-shut = shut
tag-only = only
tag-spare = spare
tag-any = any
tag-target = target
# A sign above the board, in the room of 11 letters.
goal-unmixed = unmixed

## Jugs

jugs-title = Water jugs
measure = Measure { quantity }.
hold-in-all = Hold { quantity } in all.
end-with = End with these { units }: { $amounts }.
# One of the $amounts or $positions, for a jug that may hold anything.
any-amount = any
without-tap = There is no tap.
without-drain = There is no drain.
without-tap-or-drain = There is no tap or drain.
avoid-positions = No move may leave the jugs holding { $positions }.
jug-is-empty = The { jug } is empty.
jug-holds = The { jug } holds { $held }.

## Hypercups

hypercups-title = Hypercups
# $cups is counted-cups or counted-cups-of-sides.
bring-to-side = Bring { $cups } to side { $side }, turning { $flips } at a time.
bring-to-goals = Bring { $cups } to their goals, turning { $flips } at a time.
counted-cups =
    { $count ->
        [one] { $count } cup
       *[other] { $count } cups
    }
counted-cups-of-sides = { counted-cups } of { $sides } sides
cup-label = cup { $cup }
goal-label = goal { $side }
sides-label = { $sides } sides
# $state is side-and-goal.
cup-on-side = Cup { $first }: { $state }.
cups-on-side = Cups { $first } to { $last }: { $state }.
side-and-goal = side { $side }, goal { $goal }, { sides-label }
turn-cups =
    { $count ->
        [one] Turn cup { $cups }
       *[other] Turn cups { $cups }
    }

## State graphs

graph-title = { $kind }, state graph: { $task }
graph-size =
    { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }, joined by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
graph-no-goal = No goal can be reached.
graph-path =
    { $moves ->
        [0] The start is a goal.
        [one] The thick line is a shortest path, of { $moves } move.
       *[other] The thick line is a shortest path, of { $moves } moves.
    }
# $state is jugs-state or hypercups-state.
graph-key = A box gives { $state }. A goal has a tick. A line with no arrow goes both ways. The numbers in the margin are moves from the start.
graph-position = A position gives { $state }.
jugs-state = the { units } in jugs of sizes { $sizes }
hypercups-state = the side that each cup shows
graph-start-label = start
graph-start = Start: { $position }.
# $positions is joined by graph-path-link.
graph-shortest-path = Shortest path: { $positions }.
graph-path-link = { " to " }
graph-goals = Goals: { $positions }.
