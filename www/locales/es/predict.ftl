predict-question =
    { $device ->
        [touch] <b>¿Qué pasa ahora?</b> Toca donde va la próxima reina o pulsa Retroceder.
       *[mouse] <b>¿Qué pasa ahora?</b> Haz clic donde va la próxima reina o en Retroceder.
    }
predict-after-removal = Se acaba de retirar la reina de { $square }. { $question }
predict-moved =
    { $outcome ->
        [right] <b>Correcto: { predict-event }.</b> ¿Qué pasa ahora?
       *[shown] <b>Respuesta: { predict-event }.</b> ¿Qué pasa ahora?
    }
predict-event =
    { $event ->
        [remove] se retira la reina de { $square }
       *[place] se coloca una reina en { $square }
    }
predict-score =
    { $event ->
        [solution] <b>Es una solución. Obtienes { $score } de { $moves }:</b> un punto por cada acierto al primer intento.
       *[other] <b>Era el último movimiento. Obtienes { $score } de { $moves }:</b> un punto por cada acierto al primer intento.
    }
predict-nothing-left = <b>No queda nada que predecir</b> desde este paso.
predict-move = Movimiento { $move }
predict-finished = Terminado
predict-so-far =
    { $moves ->
        [0] { "" }
       *[other] { $score } de { $moves } al primer intento
    }
predict-result-title = Predicción terminada: { $algorithm }, { $n }×{ $n }, pasos { $first } a { $last }
predict-result = Movimientos acertados al primer intento: { $score } de { $total }
predict-cursor = { CAPITALISED($square) }.

predict-rowIsFilled = <b>La { $row } ya tiene reina.</b> Solo se retiran al retroceder, empezando por la última.
predict-rowIsPinned = <b>La { $row } tiene una reina fija,</b> que no se mueve.
predict-rowIsEmpty = <b>A la { $row } no le quedan casillas,</b> y esta búsqueda lo ve antes de colocar otra reina.
predict-tried = <b>{ search-opening } ya se probó</b> con estas reinas, y la búsqueda no vuelve ahí.
predict-earlierIsFree = <b>{ search-opening } es segura,</b> pero antes hay otra casilla libre en su { search-row }.
predict-rowIsUnfinished = <b>La { $row } no ha terminado:</b> le queda una casilla segura por probar.

predict-backtrack = Retroceder
predict-show = Mostrar
predict-undo = Movimiento anterior
predict-restart = Reiniciar
predict-keys-place = Colocar la próxima reina en la casilla
predict-keys-move = Movimiento anterior y mostrar la respuesta

worksheet-print = Imprimir ejercicio
worksheet-title = ¿Qué pasa ahora? { $algorithm }, { $n }×{ $n }
worksheet-key = Respuestas: { $algorithm }, { $n }×{ $n }
worksheet-task = { $rule } En cada movimiento se coloca una reina o se retira la última. Dibuja el tablero tras cada uno.
worksheet-start =
    { $event ->
        [remove] Inicio: tras retirar de { $square }
       *[other] Inicio
    }
worksheet-blank = Mov. { $move }:  ☐ colocar  ☐ retroceder
worksheet-answer =
    { $event ->
        [remove] Mov. { $move }: retroceder desde { $square }
       *[place] Mov. { $move }: colocar en { $square }
    }
