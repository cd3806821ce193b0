check-question = ¿Tu programa responde bien?
check-box = Tu respuesta
check-box-tab = Respuesta
check-placeholder =
    Pega un tablero o toda la salida de tu programa. O suelta archivos, como los de toda una clase.

    { "[" }".Q..","...Q", …]
    { "[" }1, 3, 0, 2]
    b4 d3 a2 c1
check-open-folder = Abrir carpeta
check-example = Ver un ejemplo
check-clear = Borrar
check-undo = Deshacer
check-resume = Revisar
check-reading = Leyendo el texto
check-excerpt = Se muestra parte de los { $count } caracteres; se revisan todos. Pega de nuevo para reemplazarlos.
check-not-kept = Un texto de más de { $count } caracteres se pierde al recargar.
check-show-line = Ver la línea { $line }
check-show-board = Ver el tablero { $number } en la línea { $line }
check-transposed = Cambiar filas por columnas
check-other-base = Cambiar base 0/1
check-other-marks = Invertir reinas y bloqueos
check-other-notation = Probar la otra notación

check-want-open = Un tablero o todos
check-task-n = para n = { $box }
check-task-size = Tamaño de tablero exigido
check-any-size = libre
check-clues = Con las reinas fijas y los bloqueos de { $n }×{ $n } ({ $count })

check-files-tab = Archivos
check-files =
    { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }
check-grading = Revisando los archivos
check-resume-grading = Revisarlos
check-download-csv = Descargar CSV
check-close-files = Cerrar
check-column-name = Archivo
check-column-mark = Veredicto
check-column-reason = Motivo
check-line = Línea { $line }:
check-sizes-differ = Estas respuestas son de tamaños distintos y cada una se evalúa con el suyo. Indica n para exigir un tamaño.
check-no-files = No hay archivos en esa carpeta.
check-too-many-files = Puedes revisar hasta { $files } archivos o { $megabytes } MB a la vez.
check-choose-file = Elige un archivo para ver sus tableros.

check-done =
    { $want ->
       *[all] Correcto para n = { $n }
        [count] Total correcto para n = { $n }
    }
check-not-done =
    { $want ->
       *[all] Incorrecto para n = { $n }
        [count] Total incorrecto para n = { $n }
    }
check-judged-as =
    { $outcome ->
       *[correct] Correcto para { $title }
        [incorrect] Incorrecto para { $title }
    }
check-unsure = Sin evaluar
check-undecided = Sin evaluar: no se ha calculado n = { $n }
check-character-lists = Los tableros son correctos, pero LeetCode 51 pide cada fila como cadena
check-sizes = Qué tamaño
check-solving = Buscando una solución
check-awaits-large = No hay ningún tablero de { $n }×{ $n } que dibujar.
check-verdict = Veredicto
check-puzzle =
    { $count ->
        [one] Un problema con { $count } casilla bloqueada
       *[other] Un problema con { $count } casillas bloqueadas
    }
check-partial = Un tablero parcial, por ahora sin ataques
check-valid = Válido: ninguna reina ataca a otra
check-valid-as = Válido: solución { $number } de { $total }
check-invalid = No es una solución
check-uncounted =
    { $count ->
        [one] { $count } tablero correcto; no se ha contado el total
       *[other] { $count } tableros correctos; no se ha contado el total
    }
check-correct = Respuesta correcta a LeetCode 51 para n = { $n }
check-incorrect = Respuesta incorrecta a LeetCode 51 para n = { $n }
check-groups = Qué tableros
check-group =
    { $group ->
       *[right] <b>{ $count }</b> bien
        [wrong] <b>{ $count }</b> mal
        [repeated]
            <b>{ $count }</b> { $count ->
                [one] repetido
               *[other] repetidos
            }
        [missing]
            <b>{ $count }</b> { $count ->
                [one] ausente
               *[other] ausentes
            }
    }
check-count = Contar las soluciones
check-counting = Contando las soluciones
check-open-in = Abrir en { $mode }
check-open-editor = Abrirlo en el editor

check-invitation = Pega una respuesta y mira qué está bien, qué está mal, qué se repite y qué falta.
check-no-boards =
    { $count ->
        [0] No hay tableros.
       *[other] { check-puzzle }.
    }
check-solution = una solución
check-solution-as = la solución { $number } de { $total }
check-right = Ninguna reina ataca a otra: es { $solution }.
check-repeated = Es { $solution }, que ya está en la línea { $line }.
check-missing = A tu respuesta le falta { $solution }.
check-spoken = { $first }. { $second }

check-caption =
    { $group ->
       *[right] Correcto n.º { $box } de { $total }
        [wrong] Incorrecto n.º { $box } de { $total }
        [partial] Parcial n.º { $box } de { $total }
        [repeated] Repetido n.º { $box } de { $total }
        [missing] Ausente n.º { $box } de { $total }
    }
check-missed =
    No hay tablero { $number }: hay { $total ->
        [one]
            { $total } { $group ->
               *[right] correcto
                [wrong] incorrecto
                [repeated] repetido
                [missing] ausente
            }
       *[other]
            { $total } { $group ->
               *[right] correctos
                [wrong] incorrectos
                [repeated] repetidos
                [missing] ausentes
            }
    }.
check-first = Primer tablero
check-previous = Tablero anterior
check-next = Tablero siguiente
check-last = Último tablero
check-speed = Velocidad, en tableros por segundo
check-slider = Posición entre los tableros
check-number = Número de tablero
check-finding = Buscando el tablero ausente
check-keys-tab = Enfocar las casillas y elegir una con las flechas
check-source =
    { $kind ->
        [log] Esto es un registro de movimientos, no una respuesta.
       *[other] Esto es un programa, no su salida.
    }
