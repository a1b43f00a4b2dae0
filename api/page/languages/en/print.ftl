### The choices above a worksheet. The sheet itself comes from the service.

print-title = Worksheet
print-form = Print a sheet
print-back = Back to the puzzle
print-pupils = Pupils
print-each = Puzzles each
print-a-page = A page
print-code = Sheet code
print-new-code = New code
print-own = Only my puzzle
print-key = Answer key
print-past = Printed before
print-no-code = Type a sheet code, or press New code.
print-out-of-range = Give 1 to 100 pupils, and 1 to 20 puzzles each or no number.
print-too-many = A sheet takes up to { $most } puzzles in all. Choose fewer.
print-retired-code = That code is from an earlier version of this page, whose sheets and key I cannot make again. For new sheets, choose another code.
print-own-alone = Your puzzle alone.
print-share =
    { $count ->
        [one]
            { $pupils ->
                [one] { $count } puzzle for one pupil.
               *[other] { $count } puzzle for each of { $pupils } pupils, all different.
            }
       *[other]
            { $pupils ->
                [one] { $count } puzzles for one pupil.
               *[other] { $count } puzzles for each of { $pupils } pupils, all different.
            }
    }
print-length =
    { $count ->
        [one] Each takes { $count } move.
       *[other] Each takes { $count } moves.
    }
print-lengths = Each takes { $least } to { $most } moves.
print-any-length = They are of any length, shared out evenly.
print-runs-over = A pupil's puzzles run over one page.
print-key-later = For the key later, keep this page's address, or find it under Printed before.
print-key-last = The key comes last.
print-retry = Press Print to try again.
print-retry-fewer = Press Print to try again, or choose fewer puzzles.
print-making = Making the sheet…
print-no-puzzle = Open a puzzle, and press Print there.
printed-kind =
    { $kind ->
        [jugs] jugs
        [hypercups] hypercups
       *[water-sort] water sort
    }
printed-own = { $date }: { $kind }, your puzzle
printed-class =
    { $pupils ->
        [one] { $date }: { $kind }, code { $code }, { $pupils } pupil
       *[other] { $date }: { $kind }, code { $code }, { $pupils } pupils
    }
