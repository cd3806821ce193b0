play-how = Elige una casilla para colocar una reina. Arrástrala para moverla o elígela para quitarla.
play-how-pinned = Elige una casilla para fijar una reina o quitarla.
play-how-blocked = Elige una casilla para bloquearla o desbloquearla.
play-how-pencil = Elige una casilla para tacharla o borrar su cruz. Pulsa otra vez el lápiz para colocar reinas.
play-start-pinned = Las reinas enmarcadas están fijas y no se mueven. Coloca las demás.
play-start-blocked = Las casillas con un aspa clara están bloqueadas y no admiten reinas. Evítalas.
play-hint-start = Tiene solución. Pide otra pista para ver una fila.
play-refused-pinned = Esa reina es fija y no se puede mover.
play-refused-blocked = Esa casilla está bloqueada: no admite reina.
play-refused-taken = Ahí ya hay una reina.
play-refused-full = Ya están todas las reinas. Quita o arrastra una.
play-dead-end = No hay ataques, pero así no se puede completar el tablero. Pulsa Pista para ver por qué.
play-hopeless = El problema no tiene solución. { $reason }
play-well-done = Hay una reina por fila y ninguna ataca a otra.
play-won = <b>¡Muy bien!</b> { play-well-done }
play-not-solved = Ya están todas las reinas, pero esto no es una solución.
play-why-closed =
    { $forced ->
        [0] La { $line } no tiene casillas seguras.
        [1] La reina atenuada es obligada y deja la { $line } sin casillas seguras.
       *[other] Las reinas atenuadas son obligadas y dejan la { $line } sin casillas seguras.
    }
play-why-choice = Las { $count } casillas seguras de la { $row } llevan a un callejón sin salida.
play-lift-marked = Quita las { $count } reinas marcadas. Si dejas alguna, no se puede completar el tablero.
play-lift =
    { $count ->
        [one] Quita la reina { $places } y se podrá completar.
       *[other] Quita las reinas { $places } y se podrá completar.
    }
play-hint =
    { $hint ->
        [1] Se puede completar sin mover ninguna reina. Pide otra pista para ver una fila.
        [2] Mira la { $row }. Otra pista te da la casilla.
       *[3] Pon una reina en { $square }.
    }
play-spoken = { $status }. { $sentence }
play-spoken-at = { $square }. { $status }. { $sentence }

play-counting = Contando…
play-unknown = Sin calcular
play-possible = Se puede completar
play-remaining =
    { $count ->
        [0] No quedan soluciones
        [one] Queda { $count } solución
       *[other] Quedan { $count } soluciones
    }
play-solved = Resuelto
play-solved-as =
    { $total ->
        [1] Resuelto: solución única
       *[other] Resuelto: solución { $number } de { $total }
    }
play-queens =
    { $n ->
        [one] { $count } de { $n } reina
       *[other] { $count } de { $n } reinas
    }
play-too-many-queens = { $count } reinas, pero basta con { $n }
play-finishing = Buscando cómo completarlo
play-advising = Calculando una pista
play-numbering = Buscando su número

play-redo = Rehacer
play-lift-all = Vaciar
play-ask-hint = Pista
play-finish = Completar
play-finish-short = Acabar
play-pencil = Tachar a lápiz
play-find-number = Ver su número
play-help = Ayuda
play-more = Pistas y retos
play-hints = Pistas
play-hints-on = Siempre
play-hints-asked = Al pedirlas
play-hints-off = Nunca
play-hints-off-about = Para tareas. Compártelo protegido y nadie podrá activar las pistas.
play-shade = Sombrear las atacadas
play-heat = Soluciones por casilla
play-heat-too-many = Los totales se muestran con { $rows } filas vacías o menos.
play-keys-place = Colocar o quitar una reina
play-keys-cross = Tachar la casilla
play-keys-undo = Deshacer y rehacer

ladder = Niveles
ladder-progress = Superados: { $won } de { $count }
ladder-rung =
    { $clues ->
        [pinned] { $n }×{ $n } con reinas fijas
        [blocked] { $n }×{ $n } con casillas bloqueadas
       *[none] { $n }×{ $n }
    }
ladder-won = { $rung }, superado
ladder-try =
    { $clues ->
        [pinned] { $n }×{ $n } con fijas
        [blocked] { $n }×{ $n } con bloqueos
       *[none] Probar { $n }×{ $n }
    }

challenge = Reto
challenge-clues = Datos
challenge-pinned = Reinas fijas
challenge-blocked = Bloqueos
challenge-level = Dificultad
challenge-easy = Fácil
challenge-medium = Medio
challenge-hard = Difícil
challenge-new = Nuevo reto
challenge-number = Número de reto
challenge-making = Creando un reto
challenge-about = Cada reto tiene una única solución, y el mismo número da siempre el mismo reto.
challenge-too-small = Un reto requiere un tablero de al menos { $n }×{ $n }.
challenge-set-up = Crea el tuyo
challenge-set-up-about = Luego compártelo. Al jugar, las reinas fijas no se pueden mover.
challenge-clear = Vaciar tablero
