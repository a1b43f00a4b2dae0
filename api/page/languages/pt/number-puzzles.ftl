### Model-translated from ../en/number-puzzles.ftl, which has the notes.

verdict-unsolvable = Não tem solução
verdict-unknown = Não consegui saber se tem solução
verdict-solvable = Tem solução
verdict-moves =
    { $count ->
        [1] Dá para fazer em { $count } jogada
       *[other] Dá para fazer em { $count } jogadas
    }

finished-at-start = Este já está resolvido antes da primeira jogada.
try-anyway = Não tem solução, mas tente!
takes-moves =
    { $count ->
        [1] Leva { $count } jogada.
       *[other] Leva { $count } jogadas.
    }
takes-moves-for-stars =
    { $count ->
        [1] Leva { $count } jogada, e até { $limit } valem três estrelas.
       *[other] Leva { $count } jogadas, e até { $limit } valem três estrelas.
    }
move-made = Jogada { $number }: { $deed }
stuck-from-here = Daqui não tem solução.
praise-alone = { $praise }!
praise-in-moves =
    { $count ->
        [1] { $praise }, em { $count } jogada!
       *[other] { $praise }, em { $count } jogadas!
    }
stamp-daily = Do dia { $date }
stamp-solved = Resolvido
share-puzzle = { $title }, { $subtitle }.

tool-watch = Assistir
watch-title = Assistir ao caminho mais curto
watch-too-many = São jogadas demais para mostrar.
watch-out-of-time = Meu tempo para achar o caminho acabou.
watch-start =
    { $count ->
        [1] Desde o início, o caminho mais curto leva { $count } jogada.
       *[other] Desde o início, o caminho mais curto leva { $count } jogadas.
    }
watch-move = Jogada { $number } de { $count }: { $instruction }
watch-stop = Quero tentar

tool-graph = Grafo
graph-title = Mostrar todas as posições e a solução
graph-too-large = Consigo desenhar até 100 posições, ligadas por 600 jogadas. Este desafio tem mais.
graph-open-small = Abrir um pequeno
graph-shown = Essas são todas as posições a que se pode chegar.
graph-description = Cada posição, ligada às que ficam a uma jogada. Se houver um caminho mais curto, ele está marcado.
graph-label = O grafo
graph-save = Salvar a imagem
graph-heading = Todas as posições

tool-daily = Do dia
make-title = Crie um para mim
make-submit = Criar um desafio
field-min-moves = Mín. de jogadas
field-max-moves = Máx. de jogadas
field-any = Qualquer
field-code = Código (para repetir com os mesmos ajustes)
field-code-example = Uma palavra, ou em branco
