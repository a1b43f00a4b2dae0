### Mistakes in an address. The names of its parts, such as daily and puzzle, are not translated.

no-such-puzzle = No such puzzle
check-the-address = Check the address
link-mistake = This link has a mistake, so tell whoever sent it.
link-unknown-name = “{ $name }” is not one of: { $names }.
link-twice = It gives “{ $name }” twice.
link-missing = “{ $name }” is missing.
link-no-puzzle = It holds no “puzzle”.
link-not-json = Its “puzzle” is cut short, or is not JSON.
link-before-hash = “{ $name }” belongs at its end, as in #/water-sort/daily?code=my-site.
link-no-section = After #/ comes stall, water-sort, jugs or hypercups.
link-no-place = After “{ $section }/” comes daily, daily/YYYY-MM-DD, make or custom?puzzle=JSON.
link-no-order = That order is not on my menu. After “{ $section }/” comes a number from 1 to { $most }, carnival, daily, daily/YYYY-MM-DD, make or custom.
link-other-rules = Any other rule goes in “{ $section }/custom?puzzle=JSON”.
link-beside-puzzle = Put “{ $name }” inside “puzzle”, not beside it.
link-out-of-range = “{ $name }” must be a whole number from { $least } to { $most }.
link-generator = “generator” must be 1 or 2.
link-carnival-generator = “generator” must be 2 for the carnival.
link-sealed = “sealed” must be true or false.
link-time-zone = “time_zone” must be a name such as Europe/Berlin.
