### Model-translated from ../en/hypercups.ftl, which has the notes.

hypercups-subtitle = Copos com qualquer número de lados
hypercups-title =
    { $cups ->
        [1]
            { $sides ->
                [1] { $cups } copo de { $sides } lado
               *[other] { $cups } copo de { $sides } lados
            }
       *[other]
            { $sides ->
                [1] { $cups } copos de { $sides } lado
               *[other] { $cups } copos de { $sides } lados
            }
    }
hypercups-title-mixed =
    { $cups ->
        [1] { $cups } copo de até { $sides } lados
       *[other] { $cups } copos de até { $sides } lados
    }
hypercups-flips = girados de { $flips } em { $flips }
hypercups-too-many = Na minha mesa só cabem { $cups } copos de até { $sides } lados.
hypercups-goal = Leve cada copo ao lado { $side }, o ponto verde.
hypercups-goals = Leve cada copo ao seu ponto verde.
hypercups-how-to-play =
    { $flips ->
        [1] Toque em { $flips } copo para girar.
       *[other] Toque em { $flips } copos para girar.
    }
hypercups-too-few = Não há copos suficientes nem para uma jogada.
hypercups-pick-more = Escolha mais { $count }.
hypercups-praise = Todos girados
hypercups-turn =
    { $cups ->
        [1] Gire o copo { $cups }.
       *[other] Gire os copos { $cups }.
    }
hypercups-turned =
    { $cups ->
        [1] você girou o copo { $cups }.
       *[other] você girou os copos { $cups }.
    }
hypercups-position = Os copos estão nos lados { $sides }.
hypercups-side = lado { $side }
hypercups-cup = Copo { $cup }, no lado { $side }
hypercups-cup-and-goal = Copo { $cup }, no lado { $side } de { $sides }, deve ficar no lado { $goal }

hypercups-parity =
    { $cups ->
        [1]
            { $parity ->
                [even] Cada copo precisa de um número ímpar de giros, então { $cups } copo precisa de um total par.
               *[odd] Cada copo precisa de um número ímpar de giros, então { $cups } copo precisa de um total ímpar.
            }
       *[other]
            { $parity ->
                [even] Cada copo precisa de um número ímpar de giros, então { $cups } copos precisam de um total par.
               *[odd] Cada copo precisa de um número ímpar de giros, então { $cups } copos precisam de um total ímpar.
            }
    }
hypercups-always-even = Mas jogadas de { $flips } giros sempre dão um total par.
hypercups-parity-met =
    { $parity ->
        [even] Um número par de jogadas dá isso e, como uma jogada pode deixar um copo de fora, isso basta.
        [odd] Um número ímpar de jogadas dá isso e, como uma jogada pode deixar um copo de fora, isso basta.
       *[any] Qualquer número de jogadas dá isso e, como uma jogada pode deixar um copo de fora, isso basta.
    }

hypercups-own-title = Escolha seus copos
hypercups-own-submit = Tem solução?
hypercups-own-note = Uma jogada gira alguns copos em um lado. Todos começam no lado 0. Um copo comum tem dois lados.
cups-label = Copos
field-flips = Giros por vez
field-sides = Lados
field-goal = Lado final
