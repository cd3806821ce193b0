row-name =
    { $labels ->
        [chess] fila { $row }
       *[other] fila { $row }
    }
column-name =
    { $labels ->
        [chess] columna { $col }
       *[other] columna { $col }
    }
square-name =
    { $labels ->
        [chess] { $col }{ $row }
       *[other] la fila { $row }, columna { $col }
    }

clash =
    Las reinas de { $one } y de { $other } se atacan.{ $more ->
        [0] { "" }
        [one] { " " }Y { $more } par más.
       *[other] { " " }Y { $more } pares más.
    }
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
ruling-rightlyNone = No da ninguna solución, y no la hay.
ruling-otherSize = Es para { $n }×{ $n }, pero la tarea es para { $wanted }×{ $wanted }.
ruling-unexplained = La línea { $line } también parece un tablero, pero no usa la notación de los demás.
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
        [unknown] Tiene { $right } de las soluciones, que son más de las que caben en un texto.
       *[other] Tiene { $right } de las { $total } soluciones.
    }
ruling-repeated =
    { $repeated ->
        [one] Uno de sus tableros aparece dos veces.
       *[other] { $repeated } de sus tableros repiten otros anteriores.
    }
ruling-wrongCount = Da { $count }, pero el total es { $total }.
ruling-needsTotal = contar las soluciones para n = { $n } lleva demasiado tiempo
ruling-needsSolvability = averiguar si este problema tiene solución lleva demasiado tiempo

bug-all-the-same = Todos los tableros son iguales. Guarda una copia del tablero, no el que la búsqueda sigue modificando.
bug-rising-unchecked = Todos los ataques van por una diagonal /, donde fila + columna es constante: tu comprobación no los detecta.
bug-falling-unchecked = Todos los ataques van por una diagonal \, donde fila − columna es constante: tu comprobación no los detecta.
bug-diagonals-unchecked = Las filas y las columnas están bien, pero tu comprobación no detecta los ataques por ninguna de las dos diagonales.
bug-columns-unchecked = Todos los ataques van por una columna: tu comprobación no los detecta.
bug-stopped-at-first = Esta es la primera solución. Si tu programa debe darlas todas, se detiene en la primera: guárdala y luego retrocede.
bug-mirrors-missing = Los tableros que faltan son reflejos de los tuyos. Si exploras media primera fila, añade el reflejo de cada uno.
bug-only-fundamental = Tienes una de cada familia. Los giros y los reflejos cuentan como soluciones distintas.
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
