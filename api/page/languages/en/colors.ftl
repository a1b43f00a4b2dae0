### The built-in flavours and colours, by their names in the API. Each must differ from the others,
### since a typed board is read by them. Any other label is shown as it is.

color-name =
    { $name ->
        [strawberry] strawberry
        [blueberry] blueberry
        [lemon] lemon
        [kiwi] kiwi
        [grape] grape
        [coconut] coconut
        [orange] orange
        [watermelon] watermelon
        [cherry] cherry
        [avocado] avocado
        [melon] melon
        [peach] peach
        [mango] mango
        [apple] apple
        [banana] banana
        [pear] pear
        [pineapple] pineapple
        [tomato] tomato
        [green-apple] green apple
        [olive] olive
        [ice] ice
        [coffee] coffee
        [taro] taro
        [chocolate] chocolate
        [mint] mint
        [bubblegum] bubblegum
        [red] red
        [blue] blue
        [green] green
        [yellow] yellow
        [purple] purple
        [pink] pink
        [brown] brown
        [grey] grey
        [teal] teal
        [white] white
        [black] black
        [lime] lime
        [magenta] magenta
        [cyan] cyan
        [lilac] lilac
        [colour] colour
        [light-red] light red
        [dark-red] dark red
        [light-orange] light orange
        [dark-orange] dark orange
        [light-yellow] light yellow
        [dark-yellow] dark yellow
        [light-green] light green
        [dark-green] dark green
        [light-teal] light teal
        [dark-teal] dark teal
        [light-blue] light blue
        [dark-blue] dark blue
        [light-purple] light purple
        [dark-purple] dark purple
        [light-pink] light pink
        [dark-pink] dark pink
        [light-brown] light brown
        [dark-brown] dark brown
        [light-olive] light olive
        [dark-olive] dark olive
        [light-grey] light grey
        [dark-grey] dark grey
        [light-white] light white
        [dark-white] dark white
        [light-black] light black
        [dark-black] dark black
       *[other] { $label }
    }
