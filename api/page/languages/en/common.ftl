### What every puzzle shares: the header and footer, the tools, and failed requests.

## The language

# Its own name for itself, in the switch.
language-name = English
# The locale whose plurals, numbers and lists it uses.
language-locale = en-GB
language-switch = Language

## How whole sentences, and the parts of a spoken label, follow each other

join-sentences = { $first } { $second }
join-clauses = { $first }; { $second }
join-details = { $first }, { $second }
# Makes a sentence of a heading.
full-stop = { $heading }.

## The header and the footer

page-description = Sort juice, measure with jugs and turn hypercups.
tabs = Puzzles
# The four tabs share one row, on a phone too.
tab-stall = Stall
tab-solve = Solve
jugs-label = Jugs
hypercups-label = Hypercups
api-docs = API docs
sound-switch = Sound
music-switch = Music
show-requests = Show the requests as curl
key-choose = choose
key-tap = tap
key-put-down = put down
key-undo = undo
key-hint = hint
key-fill = fill
key-empty = empty
from-the-api = Every puzzle comes from the Pourhouse API.
read-the-docs = Read the docs

## Tools. Four share one row, on a phone too.

tool-undo = Undo
tool-undo-key = Undo (U)
tool-restart = Restart
tool-hint = Hint
tool-hint-key = Hint (H)
tool-rules = Rules
tool-print = Print
tool-share = Share

## Dialogs

dialog-close = Close
share-copy = Copy
share-copied = Copied
share-selected = Selected
share-send = Send
zoom-in = Zoom in
zoom-out = Show all
steps-rewind = Back to the start
steps-previous = Previous step
steps-play = Play
steps-pause = Pause

## A game. $noun is "pour" in water sort and otherwise "move", for a language that has two words.

steps-first =
    { $noun ->
        [pour] Show the first pour
       *[move] Show the first move
    }
steps-next =
    { $noun ->
        [pour] Show the next pour
       *[move] Show the next move
    }
star-count =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
stars-earned =
    { $stars ->
        [one] { $stars } star.
       *[other] { $stars } stars.
    }
move-count =
    { $noun ->
        [pour]
            { $count ->
                [one] { $count } pour
               *[other] { $count } pours
            }
       *[move]
            { $count ->
                [one] { $count } move
               *[other] { $count } moves
            }
    }
move-count-of =
    { $noun ->
        [pour]
            { $limit ->
                [one] { $count } of { $limit } pour
               *[other] { $count } of { $limit } pours
            }
       *[move]
            { $limit ->
                [one] { $count } of { $limit } move
               *[other] { $count } of { $limit } moves
            }
    }
stars-for-up-to =
    { $stars ->
        [one]
            { $noun ->
                [pour]
                    { $limit ->
                        [one] { $stars } star for up to { $limit } pour
                       *[other] { $stars } star for up to { $limit } pours
                    }
               *[move]
                    { $limit ->
                        [one] { $stars } star for up to { $limit } move
                       *[other] { $stars } star for up to { $limit } moves
                    }
            }
       *[other]
            { $noun ->
                [pour]
                    { $limit ->
                        [one] { $stars } stars for up to { $limit } pour
                       *[other] { $stars } stars for up to { $limit } pours
                    }
               *[move]
                    { $limit ->
                        [one] { $stars } stars for up to { $limit } move
                       *[other] { $stars } stars for up to { $limit } moves
                    }
            }
    }
took-back =
    { $noun ->
        [pour]
            { $count ->
                [one] Took back { $count } pour.
               *[other] Took back { $count } pours.
            }
       *[move]
            { $count ->
                [one] Took back { $count } move.
               *[other] Took back { $count } moves.
            }
    }
offer-undo =
    { $noun ->
        [pour]
            { $count ->
                [one] Undo { $count } pour
               *[other] Undo { $count } pours
            }
       *[move]
            { $count ->
                [one] Undo { $count } move
               *[other] Undo { $count } moves
            }
    }
can-finish-in =
    { $noun ->
        [pour]
            { $count ->
                [one] You can finish in { $count } pour.
               *[other] You can finish in { $count } pours.
            }
       *[move]
            { $count ->
                [one] You can finish in { $count } move.
               *[other] You can finish in { $count } moves.
            }
    }
undid-restart = Here is your last try again.
undid-extra-cup = I have put the extra cup away.
play-again = Play again
welcome-back = Welcome back!
none-fewer = Nobody can do it in fewer.
fewer-possible = It can be done in { $count }.
other-tab-finished = You finished this one in another tab.
other-tab-played = You played on in another tab, and I have caught up.
other-tab-ended = That game is no longer going on in your other tab, so here is its start.

## Requests

one-moment = One moment…
try-again = Try again
trying-again = Trying again…
failure-unreachable = I could not reach the service. Check your connection.
failure-too-many = That was a lot of requests. Wait a moment.
failure-out-of-time = I ran out of time to think.
failure-busy = The service is too busy just now.
failure-status = The service could not answer (error { $status }).
failure-not-yet = That day’s puzzle is not out yet.
hint-out-of-time = I ran out of time to think. Ask me again.
check-field = Check “{ $field }”.
