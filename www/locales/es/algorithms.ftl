algorithm-label = Algoritmo
saving-cheaper = Pasos más baratos
saving-fewer = Menos pasos

algorithm-scan = Recorrer las reinas
algorithm-scan-rule = La búsqueda llena las { search-row }s desde { search-down } y prueba sus casillas desde { search-across }.
algorithm-scan-order = <b>Aún no toca la { $row }:</b> { search-earlier } hay una { search-row } sin reina.
algorithm-scan-place = <b>{ search-opening } es segura</b> y recibe una reina.
algorithm-scan-line = { "" }
algorithm-scan-hint = La { search-column } de cada { search-row }. Señala un valor para resaltar su { search-row }.
algorithm-scan-indices = { search-row }
algorithm-scan-check = comparar con una reina anterior

algorithm-flags = Tres vectores de marcas
algorithm-flags-rule = { algorithm-scan-rule }
algorithm-flags-order = { algorithm-scan-order }
algorithm-flags-place = { algorithm-scan-place }
algorithm-flags-line = <b>Las dos diagonales</b> de { $square } se numeran para hallar sus marcas.
algorithm-flags-hint = Señala una marca para ver su línea, o una casilla para ver sus marcas.
algorithm-flags-indices = { "" }
algorithm-flags-check = leer una marca

algorithm-merged = Un vector de marcas
algorithm-merged-rule = { algorithm-scan-rule }
algorithm-merged-order = { algorithm-scan-order }
algorithm-merged-place = { algorithm-scan-place }
algorithm-merged-line = { algorithm-flags-line }
algorithm-merged-hint = { algorithm-flags-hint }
algorithm-merged-indices = { "" }
algorithm-merged-check = { algorithm-flags-check }

algorithm-bitmask = Máscaras de bits
algorithm-bitmask-rule = { algorithm-scan-rule }
algorithm-bitmask-order = { algorithm-scan-order }
algorithm-bitmask-place = <b>Se coloca una reina en { $square },</b> la primera casilla libre sin probar.
algorithm-bitmask-line =
    { $statement ->
        [choose] <b>Las casillas libres de la { $row }</b> no están en ninguna de las tres máscaras.
       *[prepare] <b>Se extrae el bit libre más bajo.</b> Representa la { $column }.
    }
algorithm-bitmask-hint = El bit 0 es la { search-column } 0. Señala un bit para ver su línea.
algorithm-bitmask-indices = { search-column }
algorithm-bitmask-check = calcular la máscara libre de una { search-row }

algorithm-forward = Comprobación hacia delante
algorithm-forward-rule = Las { search-row }s desde { search-down }, casillas desde { search-across }. Si una reina deja una { search-row } sin casillas seguras, se retira de inmediato.
algorithm-forward-order = { algorithm-scan-order }
algorithm-forward-place = <b>Se coloca una reina en { $square }.</b>
algorithm-forward-line = <b>Toca la { $row }:</b> es la primera sin reina.
algorithm-forward-hint = Señala una casilla descartada para ver el motivo.
algorithm-forward-indices = { "" }
algorithm-forward-check = reducir las opciones de una { search-row }

algorithm-fewest = Compr. hacia delante y MRV
algorithm-fewest-rule = Toca la { search-row } con menos casillas seguras (si hay empate, la primera), desde { search-across }. Si no tiene ninguna, se retrocede.
algorithm-fewest-order = <b>No toca la { $row }:</b> otra tiene menos casillas seguras, o las mismas y está { search-earlier }.
algorithm-fewest-place = <b>Se coloca una reina en { $square }:</b> su { search-row } es la de menos opciones ({ $choices }).
algorithm-fewest-line = <b>Toca la { $row }:</b> es la de menos opciones, o mínimos valores restantes (MRV).
algorithm-fewest-hint = MRV: mínimos valores restantes. { algorithm-forward-hint }
algorithm-fewest-indices = { "" }
algorithm-fewest-check = { algorithm-forward-check }

algorithm-arc = Consistencia de arcos
algorithm-arc-rule = Las { search-row }s desde { search-down }, casillas desde { search-across }. Se descarta una casilla si está atacada o ataca todas las que quedan en otra { search-row }. Sin casillas en una { search-row }, se retrocede.
algorithm-arc-order = { algorithm-scan-order }
algorithm-arc-place = { algorithm-forward-place }
algorithm-arc-line = { algorithm-forward-line }
algorithm-arc-hint = Cada número del tablero es la { search-row } que descartó esa casilla. Señálalo para ver por qué.
algorithm-arc-indices = { "" }
algorithm-arc-check = comparar un par de { search-row }s

search-opening =
    { $labels ->
        [chess] { $square }
       *[other] { CAPITALISED($square) }
    }

## Words that are swapped if the search fills columns. $by is rows or columns.

search-row =
    { $by ->
        [columns] columna
       *[rows] fila
    }
search-column =
    { $by ->
        [columns] fila
       *[rows] columna
    }
search-file =
    { $by ->
        [columns] fila
       *[rows] columna
    }
search-across =
    { $by ->
        [columns] arriba
       *[rows] la izquierda
    }
search-down =
    { $by ->
        [columns] la izquierda
       *[rows] arriba
    }
search-earlier =
    { $by ->
        [columns] más a la izquierda
       *[rows] más arriba
    }
