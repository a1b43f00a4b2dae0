### Solve my board: the steps for a level from another game.

solve-title = Solve my board
solve-subtitle = From another game
solve-caught-up = I have caught up with your other tab.

## The editor

editor-screenshot = Screenshot
editor-text = Text
editor-set-up = Set up
editor-erase = Erase
editor-add-cup = Add cup
editor-solve = Solve it
editor-board = Cups. Layers count from the bottom.
editor-place = Cup { $cup }, layer { $layer }: { $contents }
place-empty = empty
place-hidden = hidden
place-hidden-in-game = hidden in the game
place-in-doubt = in doubt
place-above-rim = above the rim
editor-set-up-cup = Set up cup { $cup }
editor-painted = Cup { $cup }, layer { $layer } is { $contents }.
editor-next-place = Now cup { $cup }, layer { $layer }.
editor-erased = Cup { $cup }, layer { $layer } is erased.
editor-blank = Give me a screenshot of your level. Or tap the colours to fill each cup from the bottom.
editor-blank-text = Type or paste the cups, and I will draw them as you go.
editor-check =
    { $count ->
        [one] { $count } cup. Tap any layer to change it.
       *[other] { $count } cups. Tap any layer to change it.
    }
editor-check-text =
    { $count ->
        [one] { $count } cup. Are they the right way up? If not, press Flip.
       *[other] { $count } cups. Are they the right way up? If not, press Flip.
    }
editor-later-board = This is the board as it is now. Change what differs, or give me a new screenshot.
editor-before-solving = Before I solve it:
editor-empty = The cups are empty. Give me a screenshot, or fill them first.
fault-overfull =
    { $count ->
        [one] Cup { $cup } has one layer too many: it holds { $capacity }. If it holds more, tap its number.
       *[other] Cup { $cup } has { $count } layers too many: it holds { $capacity }. If it holds more, tap its number.
    }
fault-hidden-top = Cup { $cup } has ? on top. Paint its top layer, or tap its number to lock it.
# $faults is a list of the three after the next.
fault-colors = The colours do not all fill their cups: { $faults }.
fault-colors-hidden = With { $count } hidden, the colours cannot all fill their cups: { $faults }.
fault-lacks = { $color } lacks { $count }
fault-too-many = { $color } has { $count } too many
fault-more = { $count } more are off

## Colours

colors-label = Colours
color-hidden = Hidden layer
color-another = Another colour
layer-count =
    { $count ->
        [one] { $count } layer
       *[other] { $count } layers
    }
color-lacks = lacks { $count }
color-too-many = has { $count } too many

## Screenshots

picture-choose = Choose a screenshot
picture-drop = or drop or paste one here
picture-title = Your screenshot
picture-enlarge = Enlarge your screenshot
picture-open = Picture
picture-reading = Looking at your picture…
picture-no-board = I could not make out the cups in that picture. You can paint them beside it.
picture-paint = Paint them
picture-painting = Tap the colours to fill each cup from the bottom, as in your picture.
picture-unreadable = This browser cannot open that as a picture. Try a PNG or a JPEG.
picture-too-large = That picture is too large for this browser. Crop it.
doubt-count = { $count } places to check.
doubt-cup = Is cup { $cup } right, with none missing beside it? Its number sets it up.
doubt-layer = Cup { $cup }, layer { $layer }: is it { $contents }? If not, tap its colour.
doubt-settled = Yes, that’s right
level-new =
    { $count ->
        [one] This is a new level. Undo brings back the last, with its { $count } learned layer.
       *[other] This is a new level. Undo brings back the last, with its { $count } learned layers.
    }
level-known =
    { $count ->
        [0] I know this level.
        [one] I know this level, and remember { $count } hidden layer.
       *[other] I know this level, and remember { $count } hidden layers.
    }
level-another = It’s another level
level-same = It’s the same

## Text

text-label = Cups, one a line (- is empty, ? is hidden)
text-flip = Flip
text-top-first = Each cup is read top first.
text-bottom-first = Each cup is read bottom first.
text-unknown-order = I cannot tell from this link which way up its cups are. Check the board.
text-unknown-rules = I cannot tell from this link whether it is water or balls. Choose under Set up.
text-against-order = The empty slots in this link are against its “order”. Check the board.

## The settings of the board

settings-done = Done
setup-pouring = The game has
setup-water = Water
setup-balls = Balls
field-capacity = Layers a cup
setup-heights-differ = They differ
setup-goal = Finished when
setup-goal-full = Every cup is complete or empty
setup-goal-unmixed = No cup is mixed, full or not
setup-goal-named = Certain colours or cups are complete
setup-goal-color = Goal colour { $number }
setup-no-color = None
setup-goal-note = Choose a colour twice if it needs two cups. For a target cup, tap its number.
setup-reveals-runs = Hidden layers of one colour appear together
setup-pours-hidden = Hidden layers pour along with their colour
setup-seals = A complete cup is sealed, even if its colour fills others too
setup-note = For locks and other special cups, tap a cup’s number.
setup-clear = Clear the board
setup-share-text = How would you sort this?

## The settings of a cup

cup-capacity = Layers it holds
cup-ways = Pours
cup-way-both = In and out
cup-way-in = In only
cup-way-out = Out only
cup-way-shut = Neither
cup-takes-only = Takes only
cup-no-limit = No limit
cup-spare = Must end empty
cup-takes-any = Takes any colour on top of any other
cup-target = Target: the goal is to complete it
cup-hidden-layers = Layers that the game hides at first
cup-add-before = Add before
cup-add-after = Add after
cup-remove = Remove
lock-field = Locked until
lock-by-none = No lock
lock-by-color = A colour is complete
lock-by-completed = Enough cups are complete
lock-by-cups = A certain cup is complete
lock-by-key = A key is uncovered
lock-by-moves = Enough pours are made
lock-field-moves = Pours still to go
lock-field-color = That colour
lock-field-color-cups = Cups of it
lock-field-count = How many
lock-field-cup = That cup
lock-field-other-cup = Or this one
lock-no-cup = None
lock-field-key-cup = The key’s cup
lock-field-key-layer = Its layer, from the bottom

## The steps. $load is pour-load.

step-board = Board
step-back = Back
step-other = Other pour
step-next = Next
step-cancel = Cancel
step-check = Check the board
step-thinking = Let me see…
step-out-of-time = I ran out of time. It may or may not have a solution.
step-pour =
    { $piece ->
        [ball] Step { $number }: move { $load } from cup { $from } into cup { $to }.
       *[layer] Step { $number }: pour { $load } from cup { $from } into cup { $to }.
    }
step-pour-of =
    { $piece ->
        [ball] Step { $number } of { $total }: move { $load } from cup { $from } into cup { $to }.
       *[layer] Step { $number } of { $total }: pour { $load } from cup { $from } into cup { $to }.
    }
step-chance = { $percent } to win
step-sure = Sure to win
sure-to-win = These steps win, whatever is hidden.
step-restarted = From the start. Back undoes this.
step-add-cups =
    { $cups ->
        [one] Add cup { $cups } in your game.
       *[other] Add cups { $cups } in your game.
    }
step-shuffle =
    { $cups ->
        [one] Shuffle cup { $cups } to look like this. If it comes out otherwise, press Board.
       *[other] Shuffle cups { $cups } to look like this. If it comes out otherwise, press Board.
    }
plan-all-known =
    { $noun ->
        [pour]
            { $count ->
                [one] Now I know every layer: { $count } pour to go.
               *[other] Now I know every layer: { $count } pours to go.
            }
       *[move]
            { $count ->
                [one] Now I know every layer: { $count } move to go.
               *[other] Now I know every layer: { $count } moves to go.
            }
    }
plan-from-here =
    { $noun ->
        [pour]
            { $count ->
                [one] From here: { $count } pour to go.
               *[other] From here: { $count } pours to go.
            }
       *[move]
            { $count ->
                [one] From here: { $count } move to go.
               *[other] From here: { $count } moves to go.
            }
    }
plan-shortest =
    { $noun ->
        [pour]
            { $count ->
                [one] It takes { $count } pour, no fewer.
               *[other] It takes { $count } pours, no fewer.
            }
       *[move]
            { $count ->
                [one] It takes { $count } move, no fewer.
               *[other] It takes { $count } moves, no fewer.
            }
    }
plan-found =
    { $noun ->
        [pour]
            { $count ->
                [one] I found { $count } pour; fewer may do.
               *[other] I found { $count } pours; fewer may do.
            }
       *[move]
            { $count ->
                [one] I found { $count } move; fewer may do.
               *[other] I found { $count } moves; fewer may do.
            }
    }
finish-already = This board is sorted already.
finish-uncounted =
    { $goal ->
        [named] The goal is met!
       *[other] Sorted!
    }
finish-counted =
    { $goal ->
        [named]
            { $noun ->
                [pour]
                    { $count ->
                        [one] The goal is met, in { $count } pour!
                       *[other] The goal is met, in { $count } pours!
                    }
               *[move]
                    { $count ->
                        [one] The goal is met, in { $count } move!
                       *[other] The goal is met, in { $count } moves!
                    }
            }
       *[other]
            { $noun ->
                [pour]
                    { $count ->
                        [one] Sorted, in { $count } pour!
                       *[other] Sorted, in { $count } pours!
                    }
               *[move]
                    { $count ->
                        [one] Sorted, in { $count } move!
                       *[other] Sorted, in { $count } moves!
                    }
            }
    }
finish-another = Another board
step-which-pour = Tap the cup that you poured from, then the one that you poured into.
step-which-receiver = From cup { $cup }. Now tap the cup that you poured into.
step-before-edit = This is the board before you changed it. Next shows the change.
step-go-on = Go on from here

## Hidden layers that come to light

question-color = What appeared in cup { $cup }? Tap its colour, or + for a new one.
question-count =
    { $piece ->
        [ball] Balls that appeared
       *[layer] Layers that appeared
    }
question-moved = Some games pour hidden layers along. How many layers moved in all?
correct-fewer = Fewer moved
correct-more = More moved
correct-color = It wasn’t { $color }

## Dead ends

lost-try = This try is lost.
lost-remembered =
    { $count ->
        [one] I remember { $count } hidden layer.
       *[other] I remember { $count } hidden layers.
    }
lost-nothing-to-uncover = No ? can be uncovered from here.
lost-board = This board cannot be solved.
lost-no-moves = No pour is left.
lost-is-it-right = Is it right?
lost-is-it-upright = Is it the right way up?
# $ways is a choice among the next three.
lost-ways-out = You can go on with { $ways }.
way-restart = a restart
way-extra-cup = an extra cup
way-shuffle = a shuffle
offer-restart = Restart the level
offer-first-board = Back to the first board
offer-shuffle = Shuffle cup { $cup }
offer-flip = Flip it
offer-check = Check it
lost-ask-for-start = Restart the level in your game. Then give me a screenshot of it, or paint it.
