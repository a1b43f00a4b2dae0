### Model-translated from ../en/links.ftl, which has the notes.

no-such-puzzle = Desafio desconhecido
check-the-address = Confira o endereço
link-mistake = Este link tem um erro; avise quem o enviou.
link-unknown-name = “{ $name }” não é nenhum destes: { $names }.
link-twice = Ele traz “{ $name }” duas vezes.
link-missing = Falta “{ $name }”.
link-no-puzzle = Ele não traz “puzzle”.
link-not-json = O “puzzle” está cortado ou não é JSON.
link-before-hash = “{ $name }” vai no final, como em #/water-sort/daily?code=my-site.
link-no-section = Depois de #/ vem stall, water-sort, jugs ou hypercups.
link-no-place = Depois de “{ $section }/” vem daily, daily/AAAA-MM-DD, make ou custom?puzzle=JSON.
link-no-order = Esse pedido não está no meu cardápio. Depois de “{ $section }/” vem um número de 1 a { $most }, carnival, daily, daily/AAAA-MM-DD, make ou custom.
link-other-rules = Qualquer outra regra vai em “{ $section }/custom?puzzle=JSON”.
link-beside-puzzle = Coloque “{ $name }” dentro de “puzzle”, não ao lado.
link-out-of-range = “{ $name }” deve ser um número inteiro de { $least } a { $most }.
link-generator = “generator” deve ser 1 ou 2.
link-carnival-generator = Para o parque, “generator” deve ser 2.
link-sealed = “sealed” deve ser true ou false.
link-time-zone = “time_zone” deve ser um nome como America/Sao_Paulo.
