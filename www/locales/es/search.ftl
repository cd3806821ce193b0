search-start = <b>El tablero está vacío.</b> Se empieza en la { $row }, por { search-across }.
search-givens =
    { $pins ->
        [0] los bloqueos
        [one]
            { $blocks ->
                [0] la reina fija
               *[other] la reina fija y los bloqueos
            }
       *[other]
            { $blocks ->
                [0] las reinas fijas
               *[other] reinas fijas y bloqueos
            }
    }
search-start-given = <b>Se parte de { search-givens },</b> en la { $row } y por { search-across }.
search-start-full = <b>Cada { search-row } tiene una reina fija:</b> no hay nada que colocar.
search-start-propagated =
    { $count ->
        [one] <b>La propagación descarta { $count } casilla</b> antes de empezar.
       *[other] <b>La propagación descarta { $count } casillas</b> antes de empezar.
    }
search-starts-in = La búsqueda empieza en la { $row }.
search-cannot-start = <b>No se puede empezar.</b> { $reason }
exclusion-queen = <b>{ search-opening } está atacada</b> por la reina de { $attacker }.
exclusion-pin = <b>{ search-opening } está atacada</b> por la reina fija de { $attacker }.
exclusion-blocked = <b>{ search-opening } está bloqueada:</b> no admite reina.
exclusion-row = <b>{ search-opening } se descarta:</b> una reina ahí atacaría todas las que quedaban en la { $row }.
search-solution = <b>Solución { $count } encontrada:</b> hay una reina por { search-row } y ninguna ataca a otra.
search-strikes =
    { $count ->
        [one] Descarta { $count } casilla.
       *[other] Descarta { $count } casillas.
    }
search-strikes-more =
    { $count ->
        [one] Descarta { $count } casilla; la propagación, { $more } más.
       *[other] Descarta { $count } casillas; la propagación, { $more } más.
    }
search-runs-empty = La { $row } se agota.
search-return = <b>La llamada de la { $row } devuelve true</b> y deja su reina en { $square }.
search-return-first = <b>Fin de la búsqueda:</b> la primera llamada ({ $row }) devuelve true y las reinas se quedan.
search-over =
    { $count ->
        [one] <b>Fin de la búsqueda:</b> se retira la última reina, tras { $count } solución.
       *[other] <b>Fin de la búsqueda:</b> se retira la última reina, tras { $count } soluciones.
    }
search-ends =
    { $count ->
        [one] La búsqueda acaba aquí, con { $count } solución.
       *[other] La búsqueda acaba aquí, con { $count } soluciones.
    }
search-remove-after-solution = <b>Se retira la reina de { $square }</b> para buscar otra solución.
search-remove = <b>Se retira la reina de { $square }:</b> no deja casilla segura en la { $row }.
search-remove-empty = <b>Se retira la reina de { $square }:</b> la { $row } no tiene casillas.
search-remove-given = <b>Se retira la reina de { $square }:</b> con { search-givens }, no deja casilla en la { $row }.
search-remove-exhausted = <b>Se retira la reina de { $square }:</b> ya se probó todo en la { $row }.

search-without-clues = Sin reinas fijas ni bloqueos
search-endless = Muy larga para la barra
search-from-zero = El código cuenta desde 0
two-notes = { $first } · { $second }

search-next-backtrack = Sig. retroceso
search-next-solution = Sig. solución
search-skip-subtree = Saltar subárbol
search-seeking-step = Avanzando al paso { $step }
search-seeking-nextBacktrack = Avanzando al siguiente retroceso
search-seeking-nextSolution = Avanzando a la siguiente solución
search-seeking-node = Avanzando a esa parte del árbol

search-tools = Más

variables = Variables
variables-stats =
    { $placed ->
        [one] { $placed } colocada
       *[other] { $placed } colocadas
    } · { $rejected ->
        [one] { $rejected } rechazada
       *[other] { $rejected } rechazadas
    } · { $removed ->
        [one] { $removed } retirada
       *[other] { $removed } retiradas
    } · { $solutions ->
        [one] { $solutions } solución
       *[other] { $solutions } soluciones
    }
variables-pointed = Señalando { $square }
variables-board-counts = Contando desde 1, como el tablero: { $reason }
variables-no-choice = ninguna


compare = Comparar
compare-title = Los algoritmos en el tablero de { $n }×{ $n }
compare-title-given = Los algoritmos, con estas reinas fijas y bloqueos
compare-measures = Qué muestran las barras
compare-nextSolution = Hasta la 1.ª solución
compare-end = Hasta el final
compare-tried = Probadas
compare-placed = Colocadas
compare-checks = Chequeos
compare-tried-definition = Las <b>casillas probadas</b> suman rechazos y colocaciones. Si las dos columnas coinciden, solo se prueban casillas libres.
compare-placed-definition = Las <b>reinas colocadas</b> incluyen las que luego se retiran.
compare-checks-definition = Los <b>chequeos</b> son operaciones básicas: { $kinds }. No todas tardan lo mismo.
compare-cost = Todos requieren tiempo exponencial, no O(n²): cada reina necesita una { search-column } nueva, así que el árbol tiene como máximo n! hojas. Los vectores de marcas ocupan espacio O(n).
compare-no-solution = Este tablero no tiene solución.
compare-too-long = Por encima de { $n }×{ $n }, la búsqueda completa tarda demasiado para ejecutarla aquí.
compare-run = Ejecutar todos
compare-running = Ejecutando
