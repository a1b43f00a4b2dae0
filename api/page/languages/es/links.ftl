### Model-translated from ../en/links.ftl, which has the notes.

no-such-puzzle = Acertijo desconocido
check-the-address = Revisa la dirección
link-mistake = Este enlace tiene un error; avisa a quien te lo envió.
link-unknown-name = «{ $name }» no es ninguno de estos: { $names }.
link-twice = Incluye «{ $name }» dos veces.
link-missing = Falta «{ $name }».
link-no-puzzle = No incluye «puzzle».
link-not-json = Su «puzzle» está cortado o no es JSON.
link-before-hash = «{ $name }» va al final, como en #/water-sort/daily?code=my-site.
link-no-section = Después de #/ va stall, water-sort, jugs o hypercups.
link-no-place = Después de «{ $section }/» va daily, daily/AAAA-MM-DD, make o custom?puzzle=JSON.
link-no-order = Ese pedido no está en mi menú. Después de «{ $section }/» va un número de 1 a { $most }, carnival, daily, daily/AAAA-MM-DD, make o custom.
link-other-rules = Cualquier otra regla va en «{ $section }/custom?puzzle=JSON».
link-beside-puzzle = Pon «{ $name }» dentro de «puzzle», no al lado.
link-out-of-range = «{ $name }» debe ser un número entero de { $least } a { $most }.
link-generator = «generator» debe ser 1 o 2.
link-carnival-generator = Para la feria, «generator» debe ser 2.
link-sealed = «sealed» debe ser true o false.
link-time-zone = «time_zone» debe ser un nombre como Europe/Madrid.
