### What jugs and hypercups share.

## Headings, so without a full stop

verdict-unsolvable = It cannot be done
verdict-unknown = I could not tell if it can be done
verdict-solvable = It can be done
verdict-moves =
    { $count ->
        [one] It can be done in { $count } move
       *[other] It can be done in { $count } moves
    }

## Playing

finished-at-start = This one is finished before the first move.
try-anyway = It cannot be done, but try!
takes-moves =
    { $count ->
        [one] It takes { $count } move.
       *[other] It takes { $count } moves.
    }
takes-moves-for-stars =
    { $count ->
        [one] It takes { $count } move, and up to { $limit } earn three stars.
       *[other] It takes { $count } moves, and up to { $limit } earn three stars.
    }
# $deed is a sentence such as jugs-filled.
move-made = Move { $number }: { $deed }
stuck-from-here = It cannot be done from here.
# $praise is a heading such as hypercups-praise.
praise-alone = { $praise }!
praise-in-moves =
    { $count ->
        [one] { $praise }, in { $count } move!
       *[other] { $praise }, in { $count } moves!
    }
stamp-daily = Daily { $date }
stamp-solved = Solved
share-puzzle = { $title } { $subtitle }.

## Watching

tool-watch = Watch
watch-title = Watch the shortest way
watch-too-many = That is too many to show.
watch-out-of-time = I ran out of time to find the way.
watch-start =
    { $count ->
        [one] From the start, the shortest way takes { $count } move.
       *[other] From the start, the shortest way takes { $count } moves.
    }
# $instruction is a sentence such as jugs-fill.
watch-move = Move { $number } of { $count }: { $instruction }
watch-stop = Try it myself

## The graph

tool-graph = Graph
graph-title = Show every position, and the answer
graph-too-large = I can draw up to 100 positions, joined by 600 moves. This puzzle has more.
graph-open-small = Open a small one
graph-shown = Those are all the positions that moves can lead to.
graph-description = Each position, joined to those one move on. A shortest way, if any, is marked.
graph-label = The graph
graph-save = Save the picture
graph-heading = Every position

## Making a puzzle

tool-daily = Daily
make-title = Make one for me
make-submit = Make a puzzle
field-min-moves = Fewest moves
field-max-moves = Most moves
field-any = Any
field-code = Code (to make it again with the same settings)
field-code-example = Any word, or leave it blank
