### The juice stall, where a level is an order.

## Orders

campaign-classic = Classic
campaign-carnival = Carnival
order-classic = Order { $number }
order-carnival = Carnival order { $number }
shift-morning = Morning shift
shift-lunch = Lunch shift
shift-evening = Evening shift
shift-night = Night shift
order-daily = Daily special
order-custom = Custom order
order-custom-subtitle = From a link
order-made = Special order
order-made-subtitle = Made to order
order-sorted-already = This order is sorted already.
order-unsolvable = Nobody can finish this order.
order-unsolvable-with-cups = Nobody can finish this order, even with the extra cups that its link allows.
take-an-order = Take an order
next-order = Next order

## Pip's greeting. $wish is one of the first three.

wish-juices =
    { $count ->
        [one] { $count } juice
       *[other] { $count } juices
    }
wish-mystery = Mystery juices
wish-special = A special order
greeting-wish = { $wish }, please!
greeting-first = { $wish }, please, one flavour a cup.
greeting-resumed = { $wish }, please. Your cups are as you left them.
greeting-hello = Hello, I'm Pip!
greeting-last-try = Undo brings back your last try.
greeting-served =
    { $stars ->
        [one] You have served this order, for { $stars } star.
       *[other] You have served this order, for { $stars } stars.
    }
greeting-par =
    { $count ->
        [one] It can be done in { $count } pour.
       *[other] It can be done in { $count } pours.
    }
greeting-par-with-cups =
    { $count ->
        [one]
            { $cups ->
                [one] It can be done in { $count } pour, with { $cups } extra cup.
               *[other] It can be done in { $count } pour, with { $cups } extra cups.
            }
       *[other]
            { $cups ->
                [one] It can be done in { $count } pours, with { $cups } extra cup.
               *[other] It can be done in { $count } pours, with { $cups } extra cups.
            }
    }
no-par = I could not work out the fewest pours in time, so there are no stars.
greeting-how-to-play = Tap a cup to lift it, then another to pour.
greeting-rules = Mind the rules.
lesson-new = Something new!
lesson-hidden = A layer marked ? shows its flavour once it is on top.
lesson-spare = The short cup is a spare: borrow it, but leave it empty.
lesson-locked = The padlock opens when you fill a cup with the flavour on it.
lesson-one-color = The cup with a tag takes only that flavour.
lesson-receive-only = What goes into the “in only” cup never comes out.

## During a game

stall-goal = Fill each cup with one flavour, and I will serve it.
game-unsaved = This browser will not save your game, so keep the page open.
juices-served =
    { $colors ->
        [one] { $colors } is served!
       *[other] { $colors } are served!
    }
juices-to-go =
    { $count ->
        [one] { $count } juice to go.
       *[other] { $count } juices to go.
    }
none-to-go = None to go.
must-end-empty =
    { $cups ->
        [one] Cup { $cups } must end empty.
       *[other] Cups { $cups } must end empty.
    }
cup-lifted = Lifted cup { $cup }, with { $color } on top.
cup-put-down = Put cup { $cup } down.
restarted = Fresh cups. From the top!
restarted-with-undo = Fresh cups. Undo brings your game back.
tool-extra-cup = Extra cup
extra-cup-price = Costs one star if you use it
extra-cup-added =
    { $stars ->
        [0] Here is cup { $cup }. It costs no star if you pour into it.
        [1] Here is cup { $cup }. It costs one star if you pour into it.
        [2] Here is cup { $cup }. It costs two stars if you pour into it.
       *[3] Here is cup { $cup }. It costs three stars if you pour into it.
    }
extra-cups-added = Here are cups { $cups }. Each costs one star if you use it.
extra-cup-small =
    { $goal ->
        [named] A small cup never counts as complete.
       *[other] A small cup must end empty.
    }

## Hints. $stars is what the pour costs.

hint-pour =
    { $stars ->
        [1] Pour { $color } from cup { $from } into cup { $to }, which costs one star.
        [2] Pour { $color } from cup { $from } into cup { $to }, which costs two stars.
        [3] Pour { $color } from cup { $from } into cup { $to }, which costs three stars.
       *[0] Pour { $color } from cup { $from } into cup { $to }.
    }
hint-guess =
    { $stars ->
        [1] I see no sure way. My best guess: pour { $color } from cup { $from } into cup { $to }, which costs one star.
        [2] I see no sure way. My best guess: pour { $color } from cup { $from } into cup { $to }, which costs two stars.
        [3] I see no sure way. My best guess: pour { $color } from cup { $from } into cup { $to }, which costs three stars.
       *[0] I see no sure way. My best guess: pour { $color } from cup { $from } into cup { $to }.
    }
hint-sure = You can win whatever is hidden.
stuck-no-moves = Stuck! No pour is left.
stuck-loops = Stuck! These pours only go round in circles.
stuck-lost = This order cannot be finished from here.
stuck-advice = Undo or restart.
stuck-cup-price = A cup costs one star.

## The result

result-praise =
    { $stars ->
        [3] Perfectly poured!
        [2] Nicely poured!
       *[1] Order served!
    }
result-thanks = Thank you!
result-pours =
    { $count ->
        [one] You did it in { $count } pour.
       *[other] You did it in { $count } pours.
    }
result-stars =
    { $stars ->
        [one]
            { $count ->
                [one] { $stars } star for { $count } pour.
               *[other] { $stars } star for { $count } pours.
            }
       *[other]
            { $count ->
                [one] { $stars } stars for { $count } pour.
               *[other] { $stars } stars for { $count } pours.
            }
    }
result-extra-cup = The extra cup costs a star.
result-extra-cups = Each extra cup costs a star.
result-knowing-all = Knowing every layer, it takes { $count }.
result-for-three = Three stars take { $count } or fewer.
result-sticker = A new sticker for your book!
result-unsaved = This browser will not save your stars.
stamp-served = Served

## The review

review-short = Review
review-open = Review my pours
review-title = Your pours
review-pours = Pours
review-summary =
    { $count ->
        [one] { $best } of { $count } pour could not be bettered.
       *[other] { $best } of { $count } pours could not be bettered.
    }
review-luck =
    { $count ->
        [one] { $count } more was just bad luck.
       *[other] { $count } more were just bad luck.
    }
review-out-of-time = I ran out of time to grade these pours.
review-number = Pour { $number }.
review-pour = Pour { $number }: cup { $from } into cup { $to }.
review-end = And the order is served.
review-unlucky = Bad luck: it went wrong only because of layers that you had not seen.
review-better = Better: cup { $from } into cup { $to }.
review-fatal = This one led to a dead end.
review-best = A best pour.
review-ungraded = This one has no grade.
review-cost =
    { $count ->
        [one] It cost { $count } extra pour.
       *[other] It cost { $count } extra pours.
    }

## The menu

menu-title = Orders
menu-about-carnival = Mystery layers, padlocks and trick cups. Every fifth order is a hard one.
menu-peak =
    { $peak ->
        [harder] harder
       *[hard] hard
    }
menu-not-served = not served yet
menu-begun = begun
menu-series = These are the orders of “{ $code }”, which have stars of their own.
menu-total =
    { $stars ->
        [one] The night shift never ends. You have { $stars } star.
       *[other] The night shift never ends. You have { $stars } stars.
    }
menu-earlier = Earlier
menu-later = Later
menu-number = Order number
menu-go = Go

## Stickers. Their names are on a short ribbon.

sticker-book = Sticker book
sticker-classic-morning = Early bird
sticker-classic-lunch = Big splash
sticker-classic-evening = Sundowner
sticker-classic-night = Night owl
sticker-carnival-morning = Lift-off
sticker-carnival-lunch = Joyrider
sticker-carnival-evening = Big wheel
sticker-carnival-night = Ringmaster
sticker-label =
    { $state ->
        [gold] { $name } sticker, gold
        [earned] { $name } sticker, earned
       *[missing] { $name } sticker, not earned yet
    }
sticker-orders = Orders { $first } to { $last }
sticker-to-go = { $count } to go
sticker-gold = Every star!
sticker-earned = All served
sticker-note = Finish a shift for its sticker. All its stars turn it gold.

## Carrying stars to another device

stars-keep = Keep my stars
stars-none = You have no stars here yet.
stars-link =
    { $stars ->
        [one] Open this link on any device to have your { $stars } star there too.
       *[other] Open this link on any device to have your { $stars } stars there too.
    }
stars-share-text = My Pourhouse stars
stars-safari = Keep a copy: Safari forgets a site after a week with no visit.
stars-save-file = Save them as a file
stars-open-file = Open a file of stars
stars-title = Your stars
stars-subtitle = From a link or a file
stars-damaged = That link or file is cut short, or holds no stars. Copy it again, whole.
stars-known =
    { $stars ->
        [one]
            { $orders ->
                [one] { $stars } star from { $orders } order. You have them already.
               *[other] { $stars } star from { $orders } orders. You have them already.
            }
       *[other]
            { $orders ->
                [one] { $stars } stars from { $orders } order. You have them already.
               *[other] { $stars } stars from { $orders } orders. You have them already.
            }
    }
stars-found =
    { $stars ->
        [one]
            { $orders ->
                [one] { $stars } star from { $orders } order! You keep your best for each.
               *[other] { $stars } star from { $orders } orders! You keep your best for each.
            }
       *[other]
            { $orders ->
                [one] { $stars } stars from { $orders } order! You keep your best for each.
               *[other] { $stars } stars from { $orders } orders! You keep your best for each.
            }
    }
stars-add = Add them to mine
stars-decline = No, thanks
stars-added =
    { $stars ->
        [one] You now have { $stars } star.
       *[other] You now have { $stars } stars.
    }
stars-unsaved = This browser will not save them, so keep the link.
