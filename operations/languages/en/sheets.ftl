### The words on worksheets. A page holds as many puzzles as in English, so keep the instructions
### as short as they are here.

## A pupil's page

sheet-number = Sheet { $number }
pupils-name = Name
pupils-date = Date
# $set is a mark that pages and their key share.
set-mark = Set { $set }
page-number = page { $page } of { $pages }
puzzle-number = Puzzle { $number }
continued = continued
star-limits =
    { $three ->
        [one] ★★★ up to { $three } move · ★★ up to { $two }
       *[other] ★★★ up to { $three } moves · ★★ up to { $two }
    }
moves-made = Moves
may-be-impossible = A puzzle may be impossible. If it is, say why.
water-sort-instructions =
    { $rules ->
        [ball] In one move you take the top ball of a cup and put it into an empty cup, or onto a ball of the same flavour in a cup that has room.
        [whole_run] In one move you pour the top flavour of a cup into an empty cup, or onto the same flavour. All of it that lies together on top goes, so there must be room for it all.
       *[water] In one move you pour the top flavour of a cup into an empty cup, or onto the same flavour. All of it that lies together on top goes, as far as there is room.
    } { $goal ->
        [unmixed] Leave no cup with more than one flavour
        [named] A cup is complete when it is full of one flavour. Complete the cups asked for
       *[full] Make every cup either empty or full of one flavour
    }, in as few moves as you can. Write a move from cup 1 to cup 3 as 1 → 3.
jugs-instructions = The jugs have no marks. In one move you may fill a jug to the brim from the tap, empty a jug into the drain, or pour one jug into another until the first is empty or the second is full. To measure an amount, get it into any one jug. Use as few moves as you can. After each, write what the jugs hold, such as (5, 0).
hypercups-instructions = In one move you turn exactly the number of cups asked, each one dot clockwise. After its last side a cup comes back to side 0. Get every cup to the side marked with a ring, in as few moves as you can. Write each move as the cups that you turn, such as “1 2 4” or “all but 3”.

## The answer key

key-title = { $kind }: answer key
key-introduction = This key is only for pages marked { set-mark }. These are shortest answers; there may be others.
water-sort-key-note = “1 → 3” is from cup 1 to cup 3.
jugs-key-note = The numbers in brackets are what the jugs then hold.
hypercups-key-note = Each move lists the cups to turn.
jugs-key-sizes = Jugs: { $sizes }.
# $code and $address are markup.
key-source = Code { $code }. To make this sheet again, ask Pourhouse for { $address }
key-addresses = The address under an answer gives that puzzle again.
key-impossible = Impossible
key-length =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
