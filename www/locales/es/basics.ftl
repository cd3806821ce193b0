# Spanish, model-translated from en/. Neutral between Spain and Latin America; the user is "tú".
# Names of rows and columns come without an article, so a sentence adds "la".
# A square brings its own ("la fila 3, columna 2", but "b4"), and a queen is "la reina de" plus its square.
#
# queen: reina
# board: tablero
# square: casilla
# row, rank: fila
# column, file: columna
# puzzle: problema
# pinned queen, pin: reina fija
# blocked square, block: casilla bloqueada, bloqueo
# place: colocar
# remove (when backtracking): retirar
# remove (by the player): quitar
# rule out: descartar
# backtracking: vuelta atrás
# backtrack: retroceder, retroceso
# flag array: vector de marcas
# bitmask: máscara de bits
# forward checking: comprobación hacia delante
# arc consistency: consistencia de arcos
# step: paso
# move: movimiento
# check (an answer): revisar
# check (an elementary step): chequeo
# challenge: reto
# trial: ensayo
# log: registro
# marked (square): resaltada
# levels: niveles
# frame: fotograma
# filmstrip: secuencia

number = { $value }
two-sentences = { $first } { $second }

## Names of rows, columns and squares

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
