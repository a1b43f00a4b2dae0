### Model-translated from ../en/colors.ftl, which has the notes.

color-name =
    { $name ->
        [strawberry] fresa
        [blueberry] arándano
        [lemon] limón
        [kiwi] kiwi
        [grape] uva
        [coconut] coco
        [orange] naranja
        [watermelon] sandía
        [cherry] cereza
        [avocado] aguacate
        [melon] melón
        [peach] durazno
        [mango] mango
        [apple] manzana
        [banana] plátano
        [pear] pera
        [pineapple] piña
        [tomato] tomate
        [green-apple] manzana verde
        [olive] aceituna
        [ice] hielo
        [coffee] café
        [taro] taro
        [chocolate] chocolate
        [mint] menta
        [bubblegum] chicle
        [red] rojo
        [blue] azul
        [green] verde
        [yellow] amarillo
        [purple] morado
        [pink] rosa
        [brown] marrón
        [grey] gris
        [teal] turquesa
        [white] blanco
        [black] negro
        [lime] lima
        [magenta] magenta
        [cyan] cian
        [lilac] lila
        [colour] color
        [light-red] rojo claro
        [dark-red] rojo oscuro
        [light-orange] naranja claro
        [dark-orange] naranja oscuro
        [light-yellow] amarillo claro
        [dark-yellow] amarillo oscuro
        [light-green] verde claro
        [dark-green] verde oscuro
        [light-teal] turquesa claro
        [dark-teal] turquesa oscuro
        [light-blue] azul claro
        [dark-blue] azul oscuro
        [light-purple] morado claro
        [dark-purple] morado oscuro
        [light-pink] rosa claro
        [dark-pink] rosa oscuro
        [light-brown] marrón claro
        [dark-brown] marrón oscuro
        [light-olive] oliva claro
        [dark-olive] oliva oscuro
        [light-grey] gris claro
        [dark-grey] gris oscuro
        [light-white] blanco claro
        [dark-white] blanco oscuro
        [light-black] negro claro
        [dark-black] negro oscuro
       *[other] { $label }
    }
