### Boards of water sort, in the stall and in Solve my board. $piece is "layer" or "ball".

## A cup's spoken label

cup-name = Cup { $cup }
cup-served = Cup { $cup }: { $color }, served
cup-sealed = Cup { $cup }: { $color }, sealed and served
cup-contents = Cup { $cup }, from the top: { $layers }
cup-empty = Cup { $cup }: empty
cup-hidden-piece =
    { $piece ->
        [ball] a hidden ball
       *[layer] a hidden layer
    }
cup-with-key = { $color } with a key
cup-room = room for { $count }
cup-complete = complete
cup-full = full

## What is special about a cup, in its label and as the $rule of rules-of-cups

rule-target = marked as a target
rule-locked = locked until { $condition }
rule-never-gives = nothing is poured out
rule-never-receives = nothing is poured in
rule-only = for { $color } only
rule-takes-any = any flavour may go on any other
# $goal is "named" where the goal names colours or cups, which lets a spare keep its juice.
rule-spare =
    { $goal ->
        [named] never counts as complete
       *[other] must end empty
    }

## The $condition that opens a lock

lock-moves =
    { $count ->
        [one] { $count } more pour is made
       *[other] { $count } more pours are made
    }
lock-color =
    { $count ->
        [one] a cup of { $color } is complete
       *[other] { $count } cups of { $color } are complete
    }
lock-cups = cup { $cups } is complete
lock-key = the key in cup { $cup }, layer { $layer } from the bottom, is free
lock-completed =
    { $count ->
        [one] any cup is complete
       *[other] { $count } cups are complete
    }

## The goal. $wanted is a list of goal-cups-of and goal-targets.

goal-full = Leave every cup empty, or complete: full of one flavour.
goal-unmixed = Leave no cup mixed. They need not be full.
goal-named = Complete { $wanted }.
goal-cups-of =
    { $count ->
        [one] a cup of { $color }
       *[other] { $count } cups of { $color }
    }
goal-targets =
    { $cups ->
        [one] target cup { $cups }
       *[other] target cups { $cups }
    }
goal-left = Still to complete: { $wanted }.
goal-met = All are complete.

## The placard above the cups, and the tags under them, which must be very short

placard-goal = Goal:
placard-unmixed = Goal: unmixed
whole-runs = Whole runs
tag-target = target
tag-out-only = ↑ out only
tag-in-only = ↓ in only
tag-shut = ✕ shut
# After a colour's mark.
tag-only = only
tag-any = any
tag-spare = spare

## The Rules dialog

rules-of-cups =
    { $cups ->
        [one] Cup { $cups }: { $rule }.
       *[other] Cups { $cups }: { $rule }.
    }
rules-named-goal = A cup is complete when it is full of one flavour. The others may stay mixed.
rules-unmixed-goal = A flavour may end in several cups.
rules-balls = Balls move one at a time.
rules-whole-runs = The top layers of one flavour move together, or not at all.
rules-hidden = What is marked ? stays behind in a pour. It is revealed on coming to the top.
rules-hidden-runs = What is marked ? stays behind in a pour. It is revealed on coming to the top, with any of its flavour right below it.
rules-keys = A key is free once its layer is on top, in an open cup.
rules-sealed = A complete cup is sealed, and gives no more.

## Pours. $load is pour-load.

pour-load =
    { $piece ->
        [ball]
            { $count ->
                [one] { $count } ball of { $color }
               *[other] { $count } balls of { $color }
            }
       *[layer]
            { $count ->
                [one] { $count } layer of { $color }
               *[other] { $count } layers of { $color }
            }
    }
pour-made =
    { $piece ->
        [ball] Moved { $load } from cup { $from } into cup { $to }.
       *[layer] Poured { $load } from cup { $from } into cup { $to }.
    }
pour-revealed = Revealed { $load } in cup { $cup }.
pour-unlocked =
    { $cups ->
        [one] Cup { $cups } is unlocked!
       *[other] Cups { $cups } are unlocked!
    }
chance-to-win = About { $percent } to win.
add-cups =
    { $count ->
        [one] Add a cup
       *[other] Add { $count } cups
    }
start-over = Start over

## Why a pour is refused

refused-same = Cup { $cup } cannot be poured into itself.
refused-locked = Cup { $cup } is locked until { $condition }.
refused-empty =
    { $piece ->
        [ball] Cup { $cup } is empty. Lift one with a ball in it.
       *[layer] Cup { $cup } is empty. Lift one with juice in it.
    }
refused-served = Cup { $cup } is served.
refused-never-gives = Cup { $cup } only receives: nothing is poured out of it.
refused-never-receives =
    { $goal ->
        [named] Cup { $cup } takes nothing in, and never counts as complete.
       *[other] Cup { $cup } takes nothing in, and must end empty.
    }
refused-only = Cup { $cup } takes only { $only }, not { $color }.
refused-full = Cup { $cup } is full.
refused-mismatch = No { $color } on { $top }! Pour onto the same flavour or into an empty cup.
refused-run-too-long = The { $count } layers of { $color } move together, and cup { $cup } has room for only { $room }.
