### Model-translated from ../en/water-sort.ftl, which has the notes.

cup-name = Vaso { $cup }
cup-served = Vaso { $cup }: { $color }, servido
cup-sealed = Vaso { $cup }: { $color }, sellado y servido
cup-contents = Vaso { $cup }, desde arriba: { $layers }
cup-empty = Vaso { $cup }: vacío
cup-hidden-piece =
    { $piece ->
        [ball] una bola oculta
       *[layer] una capa oculta
    }
cup-with-key = { $color } con una llave
cup-room = espacio para { $count }
cup-complete = completo
cup-full = lleno

rule-target = con marca de meta
rule-locked = con candado hasta que { $condition }
rule-never-gives = no sale nada
rule-never-receives = no entra nada
rule-only = solo para { $color }
rule-takes-any = cualquier sabor puede ir sobre otro
rule-spare =
    { $goal ->
        [named] nunca cuenta como completo
       *[other] sin nada al final
    }

lock-moves =
    { $count ->
        [one] hagas { $count } movimiento más
       *[other] hagas { $count } movimientos más
    }
lock-color =
    { $count ->
        [one] completes un vaso de { $color }
       *[other] completes { $count } vasos de { $color }
    }
lock-cups = completes el vaso { $cups }
lock-key = liberes la llave del vaso { $cup }, en la capa { $layer } desde abajo
lock-completed =
    { $count ->
        [one] completes cualquier vaso
       *[other] completes { $count } vasos
    }

goal-full = Deja cada vaso vacío o completo: lleno de un solo sabor.
goal-unmixed = No dejes ningún vaso mezclado. No hace falta llenarlos.
goal-named = Completa { $wanted }.
goal-cups-of =
    { $count ->
        [one] un vaso de { $color }
       *[other] { $count } vasos de { $color }
    }
goal-targets =
    { $cups ->
        [one] el vaso meta { $cups }
       *[other] los vasos meta { $cups }
    }
goal-left = Falta completar: { $wanted }.
goal-met = Todos están completos.

placard-goal = Meta:
placard-unmixed = Meta: sin mezclas
whole-runs = Bloques enteros
tag-target = meta
tag-out-only = ↑ salida
tag-in-only = ↓ entrada
tag-shut = ✕ cerrado
tag-only = solo
tag-any = todo
tag-spare = auxiliar

rules-of-cups =
    { $cups ->
        [one] Vaso { $cups }: { $rule }.
       *[other] Vasos { $cups }: { $rule }.
    }
rules-named-goal = Un vaso está completo cuando está lleno de un solo sabor. Los demás pueden quedar mezclados.
rules-unmixed-goal = Un sabor puede terminar en varios vasos.
rules-balls = Las bolas se mueven de una en una.
rules-whole-runs = Las capas superiores de un sabor se mueven juntas o no se mueven.
rules-hidden = Lo marcado con ? se queda al verter. Se revela al quedar arriba.
rules-hidden-runs = Lo marcado con ? se queda al verter. Se revela al quedar arriba, junto con lo que haya de su sabor justo debajo.
rules-keys = Una llave se libera cuando su capa queda arriba, en un vaso abierto.
rules-sealed = Un vaso completo se sella y ya no vierte.

pour-load =
    { $piece ->
        [ball]
            { $count ->
                [one] { $count } bola de { $color }
               *[other] { $count } bolas de { $color }
            }
       *[layer]
            { $count ->
                [one] { $count } capa de { $color }
               *[other] { $count } capas de { $color }
            }
    }
pour-made =
    { $piece ->
        [ball] Moviste { $load } del vaso { $from } al vaso { $to }.
       *[layer] Vertiste { $load } del vaso { $from } al vaso { $to }.
    }
pour-revealed = Descubriste { $load } en el vaso { $cup }.
pour-unlocked =
    { $cups ->
        [one] ¡Se abrió el vaso { $cups }!
       *[other] ¡Se abrieron los vasos { $cups }!
    }
chance-to-win = Cerca de un { $percent } de ganar.
add-cups =
    { $count ->
        [one] Añadir un vaso
       *[other] Añadir { $count } vasos
    }
start-over = De nuevo

refused-same = El vaso { $cup } no se puede verter en sí mismo.
refused-locked = El vaso { $cup } tiene candado hasta que { $condition }.
refused-empty =
    { $piece ->
        [ball] El vaso { $cup } está vacío. Levanta uno que tenga una bola.
       *[layer] El vaso { $cup } está vacío. Levanta uno que tenga jugo.
    }
refused-served = El vaso { $cup } ya está servido.
refused-never-gives = El vaso { $cup } solo recibe: de él no sale nada.
refused-never-receives =
    { $goal ->
        [named] El vaso { $cup } no recibe nada y nunca cuenta como completo.
       *[other] El vaso { $cup } no recibe nada y debe terminar vacío.
    }
refused-only = El vaso { $cup } solo acepta { $only }, no { $color }.
refused-full = El vaso { $cup } está lleno.
refused-mismatch = ¡Nada de { $color } sobre { $top }! Vierte sobre el mismo sabor o en un vaso vacío.
refused-run-too-long = Las { $count } capas de { $color } se mueven juntas, y el vaso { $cup } solo tiene espacio para { $room }.
