
fault-empty-rows =
    { $labels ->
        [chess]
            { $count ->
                [one] No hay reina en la fila { $rows }.
               *[other] No hay reina en las filas { $rows }.
            }
       *[other]
            { $count ->
                [one] No hay reina en la fila { $rows }.
               *[other] No hay reina en las filas { $rows }.
            }
    }
fault-many-empty-rows = Hay { $count } filas sin reina.
fault-on-blocked = La reina de { $square } ocupa una casilla bloqueada.
fault-missed-pin = Falta la reina fija de { $square }.

ruling-allSolutions =
    { $total ->
        [one] Tiene la única solución.
       *[other] Tiene las { $total } soluciones, sin repetir.
    }
ruling-oneSolution =
    { $right ->
        [one] Es una solución para n = { $n }.
       *[other] Todos sus tableros son soluciones para n = { $n }.
    }
ruling-rightCount = El total es { $count }.
ruling-rightlyNone = No da ninguna solución, y es correcto: no la hay.
ruling-otherSize = Es para { $n }×{ $n }, pero la tarea es para { $wanted }×{ $wanted }.
ruling-unexplained = La línea { $line } parece un tablero, pero no se pudo leer con el resto. Corrígela o quítala.
ruling-onlyPuzzle = Plantea un problema, pero no da la respuesta.
ruling-wrongBoards =
    { $count ->
        [one]
            { $boards ->
                [one] Su único tablero, en la línea { $line }, es incorrecto.
               *[other] { $count } de sus { $boards } tableros es incorrecto, en la línea { $line }.
            }
       *[other] { $count } de sus { $boards } tableros son incorrectos; el primero, en la línea { $line }.
    }
ruling-wronglyNone =
    { $total ->
        [unknown] No da ninguna solución, pero sí la hay.
        [one] No da ninguna solución, pero hay una.
       *[other] No da ninguna solución, pero hay { $total }.
    }
ruling-missing =
    { $total ->
        [unknown] Tiene { $right } de las soluciones. Son demasiadas para enumerarlas todas.
       *[other] Tiene { $right } de las { $total } soluciones.
    }
ruling-repeated =
    { $repeated ->
        [one] Uno de sus tableros aparece dos veces.
       *[other] { $repeated } de sus tableros repiten otros anteriores.
    }
ruling-wrongCount = Da { $count }, pero el total correcto es { $total }.
ruling-accepted = Coincide con la salida esperada.
ruling-crashed = El programa se detuvo con un error en la línea { $line } del texto y no dio ninguna respuesta.
ruling-wrongFormat = Los tableros son correctos, pero LeetCode pide cada tablero como una lista de cadenas como «.Q..».
ruling-wrongOutput = No coincide con la salida esperada.
ruling-wrongSpacing = Los números son correctos, pero el juez también compara los espacios y las líneas en blanco.
ruling-line =
    { $kind ->
       *[different] La línea { $line } debería ser «{ $expected }», pero es «{ $actual }».
        [missing] La línea { $line } debería ser «{ $expected }», pero está vacía.
        [extra] La línea { $line } debería estar vacía, pero es «{ $actual }».
    }
ruling-program = Esto es código fuente. Ejecútalo y comprueba su salida.
ruling-onlySteps = La búsqueda es correcta y llega a todas las soluciones, pero el texto no tiene una respuesta final. Añade el resultado del programa.
ruling-doubtful = No se reconoció ningún tablero ni recuento válido, así que quizá el texto use una notación que no sabemos leer. Elige el problema o imprime cada tablero como filas de Q y puntos.
ruling-otherBoards = La respuesta está, pero la línea { $line } tiene otro tablero que puede ser un tablero inicial o una salida de depuración. Quítalo si no forma parte de la respuesta.
ruling-otherProblem = El texto parece responder a otro problema. Elige el problema para obtener un veredicto.
ruling-sample = Muestra { $right } de las soluciones y da el total correcto, { $count }. Elige el problema para indicar si se piden todos los tableros.
ruling-contradiction = Los tableros son correctos, pero el texto también dice que hay { $count } soluciones. Corrige o quita esa línea.
ruling-unclearSize = La respuesta es correcta para n = { $n }, pero el texto menciona otro tamaño. Indica n para obtener un veredicto.
ruling-rightButCrashed = La respuesta está, pero la línea { $line } del texto muestra un error. Corrige el error y vuelve a comprobar la salida.
ruling-extraOutput = La salida esperada está, pero entre otras líneas. Un juez las rechaza si las imprimió tu programa. Quítalas y vuelve a comprobar.
ruling-needsInput = La salida esperada depende de la entrada. Escribe la entrada que recibió tu programa.
ruling-needsTotal = contar las soluciones para n = { $n } lleva demasiado tiempo
ruling-needsSolvability = averiguar si este problema tiene solución lleva demasiado tiempo

bug-all-the-same = Todos los tableros son iguales. Guarda una copia del tablero, porque la búsqueda sigue modificando el original.
bug-rising-unchecked = Todos los ataques van por una diagonal /, donde fila + columna es constante: tu comprobación no los detecta.
bug-falling-unchecked = Todos los ataques van por una diagonal \, donde fila − columna es constante: tu comprobación no los detecta.
bug-diagonals-unchecked = Las filas y las columnas están bien, pero tu comprobación no detecta los ataques por ninguna de las dos diagonales.
bug-columns-unchecked = Todos los ataques van por una columna: tu comprobación no los detecta.
bug-stopped-at-first = Esta es la primera solución. Si tu programa debe darlas todas, se detiene demasiado pronto: guarda cada solución y luego retrocede.
bug-mirrors-missing = Los tableros que faltan son reflejos de los tuyos. Si exploras media primera fila, añade el reflejo de cada uno.
bug-only-fundamental = Solo tienes una solución de cada familia. Los giros y los reflejos cuentan como soluciones distintas.
bug-previous-row-unchecked = Todos los ataques son entre filas contiguas: tu comprobación se salta la reina colocada justo antes.
bug-only-previous-row-checked = Todos los ataques van por una diagonal y ninguno es entre filas contiguas: tu comprobación de diagonales solo mira la fila anterior.
bug-last-row-empty = La última fila está vacía en todos los tableros: se imprime antes de colocar su reina, o a un bucle le falta una iteración.

grade-mark =
    { $mark ->
       *[correct] Correcto
        [incorrect] Incorrecto
        [unjudged] Sin evaluar
    }
grade-summary = Correctos: { $correct } de { $count }

problem-label = Problema
problem-want =
    { $want ->
       *[all] Todas las soluciones
        [one] Una solución cualquiera
        [count] El número de soluciones
    }
problem-input = Entrada
problem-expected = Salida esperada
problem-actual = Tu salida
problem-nothing = (nada)
problem-suggested = Parece que es { $title }.
problem-judge-as = Evaluar como { $title }
download-and-run = Descargar y ejecutar

check-private = El archivo de un estudiante se queda en tu equipo, así que el enlace no lo incluye.
