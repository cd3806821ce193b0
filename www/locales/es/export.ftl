export-board = Este tablero
export-formats = Formato
export-download = Descargar
export-print = Imprimir
export-busy = El tablero aún se está calculando.
export-about-png = { NUMERAL($side, useGrouping: 0) } × { NUMERAL($side, useGrouping: 0) } píxeles, sobre blanco. SVG se ve nítido a cualquier tamaño.
export-no-columns = Una lista de columnas no admite dos reinas en una fila.
export-wide = La imagen muestra la parte visible. La lista de columnas abarca todo el tablero y puedes pegarla en «Revisar mi código».
export-wide-no-columns = La imagen muestra la parte visible. Una lista de columnas requiere una reina en cada fila.
export-wide-picture = Descargar PNG
export-wide-columns = Descargar columnas
export-wide-unsolved-columns = Descargar columnas sin resolver
export-wide-unsolved = Este tablero no es una solución. Pares que se atacan: { $attacks }.
export-wide-last = Ir al último tablero

figure-subjects = Qué exportar
figure-board = Tablero
figure-animation = Animación
figure-filmstrip = Secuencia
figure-tree = Árbol
figure-download-gif = Descargar GIF
figure-download-svg = Descargar SVG
figure-download-latex = Descargar TikZ

figure-from = Desde
figure-to = Hasta
figure-sentences = Con leyendas
figure-preview = Fotograma de la vista previa
figure-part = { $position } ({ $part })
figure-frames =
    { $count ->
        [one] { $count } fotograma.
       *[other] { $count } fotogramas.
    } El límite es { $limit }.
figure-collecting = Reuniendo los fotogramas
figure-encoding = Creando el GIF
figure-cancelled = Cancelado.
figure-retry = Reintentar

figure-too-long = Son al menos { $count } fotogramas, y el límite es { $limit }. Elige un tramo más corto.
figure-overflows = Eso supera el límite de { $limit } fotogramas. Termina el tramo antes de { $last }.
figure-step-overflows = El paso { $step } ya tiene más líneas que el límite de { $limit } fotogramas. Desactiva «Línea a línea».
figure-backwards = El tramo está al revés: { $from } va después de { $to }.
figure-beyond = No existe el número { $number }: el último es el { $last }.
figure-both-ends = Aún no se conoce el total, así que ambos números deben contarse desde el principio, o ambos desde el final.
figure-too-wide = Una secuencia dibuja todas las casillas, así que admite tableros de hasta { $max } filas. Exporta una animación en su lugar.
figure-no-encoder = No se pudo descargar el codificador de GIF. Revisa la conexión o copia nqueens-gif.js en { $address }.

figure-mark-step = Marcar el avance de la búsqueda
figure-tree-whole = El árbol completo. { figure-tree-nodes }
figure-tree-so-far = El árbol hasta ahora. { figure-tree-nodes }
figure-tree-nodes =
    { $by ->
        [columns] Cada nodo es una reina, con su fila.
       *[rows] Cada nodo es una reina, con su columna.
    }
figure-tree-folded = El árbol completo no cabe en una página, así que se pliegan las ramas alejadas de este paso.
figure-legend-rejected = atacada

## All the solutions as one file

list-title =
    { $list ->
       *[whole] Todas las soluciones
        [narrowed] Todas las soluciones de esta lista
    }
list-title-counted =
    { $list ->
       *[whole]
            { $total ->
                [one] { $total } solución en total
               *[other] Las { $total } soluciones
            }
        [narrowed]
            { $total ->
                [one] { $total } solución en esta lista
               *[other] Las { $total } soluciones de esta lista
            }
    }
list-download = Descargar { $format }
list-too-long =
    Demasiadas para el límite de { $megabytes } MB, que son { $boards } tableros en { $format }. { $remedy ->
        [csv] En CSV sí caben.
       *[pin] Fija una reina para reducirlas.
    }
list-writing = Escribiendo el archivo
list-about = JSON usa el formato de LeetCode y CSV enumera las columnas. El límite de tamaño es de { $megabytes } MB.
