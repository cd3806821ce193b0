debug-right-all = Correcto para todo n de { $from } a { $upTo }.
debug-right-and = Correcto para todo n de { $from } a { $upTo }, y para { $last }.
debug-right-one = Correcto para n = { $n }.
debug-right-gives =
    { $sizes ->
        [1] El programa
       *[other] Para n = { $n },
    } { $found ->
        [0] determina que no hay solución.
        [one] encuentra una solución.
       *[other]
            { $kind ->
                [rightCount] cuenta { $found } soluciones.
               *[other] encuentra las { $found } soluciones.
            }
    }
debug-ours =
    Hace <b>{ $placements }</b> { $placements ->
        [one] colocación
       *[other] colocaciones
    }; nuestras búsquedas hacen { $ours }.
debug-ours-one = { $count } ({ $algorithm })

debug-stopped = Detenido en n = { $n }.
debug-kept = Lo que hizo hasta entonces está grabado.
debug-right-so-far = Es correcto para n = { $sizes }.
debug-gave-up = No se hallan errores, pero n = { $n } no terminó.
debug-log-cut = No se hallan errores, pero el registro acaba antes de tiempo.
debug-log-cut-detail =
    { $found ->
        [one] Llega a { $found } solución para n = { $n }.
       *[other] Llega a { $found } soluciones para n = { $n }.
    }
debug-unjudged = No se puede evaluar el resultado.
debug-too-large = Para n = { $n } hay demasiadas soluciones para compararlas.
debug-no-size = Imprime un número, pero nada indica para qué n.
debug-limit =
    { $limit ->
       *[steps] Se detuvo en el límite de { $amount } pasos.
        [depth] Se detuvo en el límite de { $amount } llamadas abiertas.
        [output] Se detuvo en el límite de { $amount } MB de salida.
        [memory] Se detuvo en el límite de { $amount } MB de memoria.
        [time] Se detuvo en el límite de { $amount } segundos.
    }
debug-stale = <b>El programa ha cambiado. Ejecútalo de nuevo.</b>

debug-tally-wrong = Para n = { $n }, su resultado es incorrecto.
debug-tally-count = Para n = { $n }, cuenta { $found } en vez de { $total }.
debug-tally-found = Para n = { $n }, encuentra { $found } de { $total ->
        [one] { $total } solución.
       *[other] { $total } soluciones.
    }
debug-tally-surplus = Para n = { $n }, da { $surplus ->
        [one] un tablero
       *[other] { $surplus } tableros
    } de más.

debug-syntax =
    { $line ->
        [0] No se puede leer el programa.
       *[other] No se puede leer la línea { $line }.
    }
debug-error =
    { $line ->
        [0] Para n = { $n }, se detiene con un error.
       *[other] Para n = { $n }, se detiene con un error en la línea { $line }.
    }
debug-error-detail = { $text }

debug-endless =
    { $limit ->
        [depth] Para n = { $n }, la recursión no termina.
        [output] Para n = { $n }, imprime demasiado.
        [memory] Para n = { $n }, se queda sin memoria.
       *[other] Para n = { $n }, no termina.
    }
debug-endless-detail =
    { $limit ->
        [depth] La línea { $line } llama a { $function } una y otra vez, y nada la detiene.
        [output]
            { $lines ->
                [1] Seguía imprimiendo en la línea { $line }.
               *[other] Seguía imprimiendo en las líneas { $line } a { $lastLine }.
            }
       *[other]
            { $lines ->
                [1] No pasa de la línea { $line }.
               *[other] No sale de las líneas { $line } a { $lastLine }.
            }
    }

debug-shared-rows = Las filas de { $variable } son todas la misma lista.
debug-shared-rows-detail = La línea { $madeOn } repite una fila sin copiarla, así que la línea { $line } coloca { $queens } reinas a la vez.

debug-not-copied = Se guarda un tablero, no una copia.
debug-not-copied-detail = Es correcto cuando la línea { $line } lo añade a { $variable }, pero luego la línea { $changedOn } lo cambia también ahí.

debug-not-undone = { $variable } se modifica y nunca se restaura.
debug-change-added = La línea { $line } añade { $item } a { $variable }
debug-change-removed = La línea { $line } quita { $item } de { $variable }
debug-change-set = La línea { $line } asigna { $item } a { $place }
debug-for-queen = { $change } para la reina de { $square }.
debug-for-none = { $change }.
debug-stays =
    { $refusedOn ->
        [0] Al terminar la llamada, eso no se ha deshecho.
       *[other] Eso no se deshace, y después la línea { $refusedOn } rechaza una casilla segura.
    }
debug-left = Hay una reina que nunca se retira.
debug-left-detail = En la línea { $line } la búsqueda ya ha avanzado, pero la reina de { $square } sigue ahí.

debug-attacked = Se coloca una reina en una casilla atacada.
debug-attacked-detail = La línea { $line } sigue con una reina en { $queen }, que comparte { $way ->
        [row] fila
        [column] columna
       *[diagonal] diagonal
    } con la de { $attacker }.

debug-incomplete = Se guarda un tablero antes de completarlo.
debug-incomplete-detail =
    { $line ->
        [0] El resultado tiene un tablero
       *[other] La línea { $line } guarda un tablero
    } con { $queens } de { $n ->
        [one] { $n } reina.
       *[other] sus { $n } reinas.
    }

debug-skipped = Se pasa por alto una casilla segura.
debug-skipped-detail =
    { $how ->
        [refused] La línea { $line } rechaza { $square }, aunque ninguna reina la ataca.
        [notReached] En la línea { $line } el bucle ya ha terminado, sin llegar a { $square }.
        [notFollowed] La línea { $line } coloca una reina en { $square }, donde está segura, pero ninguna llamada sigue desde ahí.
       *[notTaken] Tras la línea { $line } la búsqueda sigue sin { $square }, aunque ninguna reina la ataca.
    }

debug-format = Los tableros son correctos, pero su formato no.
debug-format-detail = El primero es { $example }, pero LeetCode pide una cadena de { $n ->
        [one] { $n } carácter
       *[other] { $n } caracteres
    } por fila, con «Q» y «.».
debug-format-printed = Se imprimen, pero la función de LeetCode debe devolverlos.

debug-other = No encaja ninguna causa habitual.
debug-other-detail =
    { $problem ->
        [noResult] No devuelve ni imprime ningún tablero.
        [notReturned] Reúne tableros en { $variable }, pero no los devuelve.
        [unreadable] Su resultado no se puede leer como tableros: { $text }.
        [wrongBoard] Un tablero de su resultado no es una solución.
        [repeated] Da una misma solución más de una vez.
        [lost] Llega a una solución que no está en su resultado.
        [missing] Falta una solución en su resultado.
       *[wrongCount] Su resultado es { $text }.
    }
