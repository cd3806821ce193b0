reading =
    { $boards ->
        [0] Se leyó un problema de { $n }×{ $n }
        [one] Se leyó { $boards } tablero de { $n }×{ $n }
       *[other] Se leyeron { $boards } tableros de { $n }×{ $n }
    }, { $form ->
       *[grid] fila por fila
        [fen] en FEN
        [columnOfEachRow] como la columna de cada fila
        [rowOfEachColumn] como la fila de cada columna
        [rowColumnPairs] como pares (fila, columna)
        [columnRowPairs] como pares (columna, fila)
        [chessSquares] como casillas de ajedrez, con la fila 1 abajo
        [emptyList] como una lista vacía
        [satModel] como modelo de un resolutor SAT, con una variable por casilla
        [noSolution] con la indicación de que no hay solución
        [loneQueen] como su única reina
    }{ $marks ->
        [queen] , donde { $mark } es una reina
        [blocked] , donde { $mark } es una casilla bloqueada
        [empty] , donde todo salvo las reinas son casillas vacías
       *[usual] { "" }
    }{ $base ->
        [none] { "" }
       *[other] , contando desde { $base }
    }{ $lists ->
        [numbered] , cada uno precedido de su número
       *[plain] { "" }
    }{ $slotZero ->
        [skipped] , sin la posición 0
       *[other] { "" }
    }.
reading-count = Se leyó { $count } como el número de soluciones para { $n }×{ $n }.
reading-steps =
    { $boards ->
        [one] Los { $steps } tableros del texto son los pasos de una búsqueda, así que solo cuenta aquel al que llega.
       *[other] Los { $steps } tableros del texto son los pasos de una búsqueda, así que solo cuentan aquellos a los que llega.
    }
reading-expected = Lo que sigue a «Expected» es la respuesta del propio juez y no cuenta.
reading-debug-output = Un tablero inicial, una salida de depuración o un intento fallido no se contó como parte de la respuesta.
reading-flat = Los números también podrían ser una sola lista de columnas.
reading-character-lists = Cada fila es una lista de caracteres, lo que aún no vale para LeetCode 51: une cada una en una cadena.
reading-slot-zero = Si la posición 0 de cada lista no se usa, cambia entre contar desde 0 y desde 1.
reading-size-guessed = El tamaño es una suposición: indícalo con una línea como n = 6.
reading-unclosed = Hay un corchete o paréntesis sin cerrar: el texto puede estar cortado.
reading-left-out =
    { $more ->
        [0] La línea { $line } también parece un tablero, pero se omitió.
       *[other] La línea { $line } y { $more } más también parecen tableros, pero se omitieron.
    }

refusal-sentence = { CAPITALISED($refusal) }.
refusal-tooLong = el texto supera el límite de { $megabytes } MB
refusal-tooDeep = los corchetes del texto superan el límite de { $nesting } niveles de anidamiento
refusal-tooMany = el texto supera el límite de { NUMERAL($boards, useGrouping: "always") } tableros
refusal-noBoard = el texto no contiene ningún tablero; escribe filas como .Q.. o columnas como [1, 3, 0, 2]
refusal-onlyEmpty = el texto solo contiene listas vacías. Si la respuesta es que no hay tableros, añade una línea como n = 3; si tus tableros salen vacíos, guarda una copia de cada uno
refusal-noSize = el texto no contiene ningún tablero, así que no se sabe el tamaño; indica n o añade una línea como n = 3
refusal-noCount = el texto no dice cuántas soluciones hay
refusal-severalCounts = el texto tiene varios números que podrían ser el total
refusal-severalSizes = el texto contiene tableros de varios tamaños: { $sizes }; indica n o usa un solo tamaño cada vez
board-size = { $n }×{ $n }
more-sizes = { $more } más
refusal-emptyFile = el archivo está vacío
refusal-noFile = ese archivo no existe
refusal-unopened = no se pudo abrir el archivo
refusal-notText = el archivo no es de texto plano
refusal-badInput = la entrada no es válida para { $title }; una entrada válida es: { $sample }
refusal-line = la línea { $line }
refusal-ragged =
    { $of ->
       *[squares]
            { refusal-line } tiene { $found ->
                [one] { $found } casilla
               *[other] { $found } casillas
            } y las demás tienen { $n }
        [numbers]
            { refusal-line } tiene { $found ->
                [one] { $found } número
               *[other] { $found } números
            } y las demás tienen { $n }
    }
refusal-offBoard = { refusal-line } tiene una casilla fuera del tablero de { $n }×{ $n }
refusal-notSquare = { refusal-line } tiene filas que no forman tableros cuadrados
refusal-strangeMark = { refusal-line } tiene un carácter que no es ni una reina ni una casilla vacía
refusal-cutShort = { refusal-line } tiene una lista incompleta
refusal-tooWide = { refusal-line } tiene un tablero que supera el límite de { $size }×{ $size }
refusal-tooLarge = { refusal-line } tiene un tablero que supera el límite de { NUMERAL($listed, useGrouping: "always") } filas
refusal-tooManyQueens = { refusal-line } inicia una lista con muchas más casillas que reinas tiene un tablero, como los movimientos de una búsqueda
refusal-totals = { refusal-line } inicia una tabla de totales, y el texto no contiene ningún tablero
refusal-diagonals = { refusal-line } enumera diagonales excluidas, que no se admiten
refusal-mixedBases = { refusal-line } cuenta desde 1, pero el texto también contiene un 0
refusal-secondPuzzle = { refusal-line } inicia una segunda matriz de casillas bloqueadas; usa una sola cada vez
refusal-encoding = { refusal-line } tiene caracteres que se perdieron al codificar el archivo; guárdalo como UTF-8
