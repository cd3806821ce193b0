debug-right-all = Correcto para todo n de { $from } a { $upTo }.
debug-right-and = Correcto para todo n de { $from } a { $upTo }, y para { $last }.
debug-right-one = Correcto para n = { $n }.
debug-right-tests = Correcto para las { $passed } entradas de prueba.
debug-judged-as = Se evaluó como { $title }.
debug-first-only = Se evaluó como una búsqueda de una solución cualquiera. Si debe mostrarlas todas, elige ese problema.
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
    }. Los algoritmos integrados hacen { $ours }.
debug-ours-one = { $count } ({ $algorithm })

debug-stopped = Detenido en n = { $n }.
debug-kept = Se grabaron los pasos hasta ese punto.
debug-right-so-far = Es correcto para n = { $sizes }.
debug-gave-up = No se encontraron errores, pero n = { $n } no terminó.
debug-log-cut = No se encontraron errores, pero el registro acaba antes de tiempo.
debug-log-cut-detail =
    { $found ->
        [one] Llega a { $found } solución para n = { $n }.
       *[other] Llega a { $found } soluciones para n = { $n }.
    }
debug-unjudged = Sin evaluar.
debug-unsupported =
    { $line ->
        [0] El programa necesita
       *[other] La línea { $line } necesita
    } { $feature }, que no está disponible aquí. Es una limitación de este sitio, no un error de tu código. Ejecuta el programa en tu ordenador y pega su salida en «Revisar mi código».
debug-unclear =
    Para n = { $n }, { $ruling ->
        [needsTotal] hay demasiadas soluciones para compararlas. Ejecútalo con un tamaño menor.
        [contradiction] da una respuesta correcta, pero también otro resultado que no coincide. Haz que coincidan o quita uno.
        [onlySteps] su salida muestra una búsqueda correcta, pero ninguna respuesta final. Imprime o devuelve el resultado.
        [rightButCrashed] da una respuesta correcta, pero también imprime un error.
       *[other] no se pudo separar la respuesta del resto de su salida. Elige el problema o imprime solo la respuesta.
    }
debug-no-function = { $title } llama a una función llamada { $name }, y el programa no la tiene. Elige otro punto de entrada u otro problema.
debug-doubt-noEntry = No se encontró ninguna función que resuelva las N reinas para un n dado. Elige el punto de entrada o añade una llamada que imprima la respuesta.
debug-doubt-needsInput = Parece que el programa lee datos distintos de n. Elige el problema o escribe su entrada.
debug-doubt-noAnswer = Para n = { $n } no devuelve ni imprime ninguna respuesta. Devuelve o imprime el resultado, o elige otro punto de entrada.
debug-doubt-unreadable = Para n = { $n } no se reconoció ningún tablero ni recuento en su resultado. Elige el problema o da cada tablero como filas de Q y puntos.
debug-doubt-noSize = No se pudo averiguar el tamaño de su tablero. Elige el problema o lee n de la entrada.
debug-doubt-someSolutions = Para n = { $n } da algunas de las soluciones y ningún tablero incorrecto. Elige el problema para indicar si se piden todas.
debug-doubt-smallBoard = Solo falla en un tablero muy pequeño, con n = { $n }. Elige el problema si debe admitir ese tamaño.
debug-doubt-random = Para n = { $n } esta búsqueda aleatoria no dio ninguna solución, algo que puede ocurrir incluso con código correcto. Vuelve a ejecutarla.
debug-doubt-maybeLeetCode = Las soluciones son correctas, pero LeetCode rechazaría esta función. Elige el problema que estás resolviendo.
debug-search-right = La búsqueda es correcta.
debug-log-no-result = Un registro de movimientos no muestra el resultado del programa. Añádelo después de los movimientos para que se evalúe.
debug-limit =
    { $limit ->
       *[steps] Se detuvo en el límite de { $amount } pasos.
        [depth] Se detuvo en el límite de { $amount } llamadas anidadas.
        [output] Se detuvo en el límite de { $amount } MB de salida.
        [memory] Se detuvo en el límite de { $amount } MB de memoria.
        [time] Se detuvo en el límite de { $amount } segundos.
    }
debug-stale = <b>El programa o su problema ha cambiado. Vuelve a ejecutarlo.</b>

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
        [0] El programa tiene un error de sintaxis.
       *[other] La línea { $line } tiene un error de sintaxis.
    }
debug-compile-error =
    { $line ->
        [0] El programa no compila.
       *[other] La línea { $line } no compila.
    }
debug-undefined = Para n = { $n } el resultado es incorrecto por un error en la línea { $line }.
debug-warning = <b>Aviso en la línea { $line }:</b> { $text }. Es comportamiento indefinido, así que puede fallar en otro ordenador o en un juez.
debug-speed = <b>Velocidad:</b> para n = { $n } ejecuta { $theirs } líneas por cada casilla que prueba el backtracking. Nuestros tres vectores de marcas ejecutan { $ours }.
debug-speed-constant = Ese número no crece con n. Pero una línea que busca en una lista o la copia sí se vuelve más lenta: si supera el tiempo límite, revisa esas primero. Las máscaras de bits son la comprobación más rápida.
debug-speed-grows = Eso crece con n: era { $lines } para n = { $n }. Para n = { $largerN } estimamos al menos { $estimate }, es decir, { $times } veces lo nuestro.
debug-speed-advice = Si supera el tiempo límite, rechaza cada casilla atacada antes de bajar de nivel, y compruébala en un solo paso, con vectores de marcas para las columnas y las dos diagonales.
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
        [depth] La línea { $line } llama a { $function } repetidamente y nunca se detiene.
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
debug-shared-rows-detail = La línea { $madeOn } repite una fila sin copiarla, así que la línea { $line } coloca { $queens } reinas en vez de una.

debug-not-copied = El tablero se guarda sin copiarlo.
debug-not-copied-detail = El tablero es correcto cuando la línea { $line } lo añade a { $variable }, pero luego la línea { $changedOn } modifica también el tablero guardado.
debug-not-reset = { $variable } no se reinicia entre llamadas.
debug-not-reset-unnamed = Algo no se reinicia entre llamadas.
debug-not-reset-detail = La función es correcta para n = { $n } si se llama una vez, pero falla después de una llamada con n = { $earlier }. LeetCode ejecuta todas sus pruebas en un mismo proceso, así que crea o vacía los resultados dentro de la función.
debug-never-called = Nunca se llama a { $variable }.
debug-never-called-detail = La línea { $line } define { $variable }, pero nada inicia la búsqueda.
debug-shared-variable = Todas las llamadas comparten la variable de bucle { $variable }.
debug-shared-variable-detail = Una llamada cambia { $variable } mientras quien la llamó sigue en el bucle de la línea { $line }. Declárala dentro de la función.
debug-same-row = La llamada recursiva no avanza { $variable }.
debug-same-row-detail = La línea { $line } pasa { $variable } sin cambios, así que la búsqueda nunca llega a la fila siguiente.
debug-off-board = Se coloca una reina fuera del tablero.
debug-off-board-detail = El bucle de la línea { $line } hace una iteración de más: la reina { $queens } se coloca con { $variable } = { $value }, que queda fuera del tablero de { $n }×{ $n }.

debug-not-undone = { $variable } se modifica y nunca se restaura.
debug-change-added = La línea { $line } añade { $item } a { $variable }
debug-change-removed = La línea { $line } quita { $item } de { $variable }
debug-change-set = La línea { $line } asigna { $item } a { $place }
debug-for-queen = { $change } para la reina de { $square }.
debug-for-none = { $change }.
debug-stays =
    { $refusedOn ->
        [0] Al terminar la llamada, ese cambio no se ha deshecho.
       *[other] Ese cambio no se deshace, así que después la línea { $refusedOn } rechaza una casilla segura.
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

debug-skipped = Se omite una casilla segura.
debug-skipped-detail =
    { $how ->
        [refused] La línea { $line } rechaza { $square }, aunque ninguna reina la ataca.
        [notReached] En la línea { $line } el bucle ya ha terminado, sin llegar a { $square }.
        [notFollowed] La línea { $line } coloca una reina en { $square }, que es segura, pero la búsqueda no continúa desde ahí.
       *[notTaken] Tras la línea { $line } la búsqueda omite { $square }, aunque ninguna reina la ataca.
    }

debug-format =
    { $problem ->
        [boardsWanted] El recuento es correcto, pero se piden los tableros.
        [countWanted] Los tableros son correctos, pero se pide cuántos hay.
        [output] La búsqueda es correcta, pero la salida no es la que espera el juez.
       *[other] Los tableros son correctos, pero su formato no.
    }
debug-format-detail =
    { $problem ->
       *[rows] El primer tablero es { $example }, pero LeetCode pide una cadena de { $n } caracteres por fila, con «Q» y «.».
        [onlyPrinted] La respuesta se imprime, pero LeetCode espera que la función la devuelva.
        [boardsWanted] Devuelve { $example } en vez de una lista de tableros.
        [countWanted] Devuelve tableros como { $example } en vez de un número.
    }

debug-other = No coincide con ningún error habitual.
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
