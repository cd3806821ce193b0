solutions-caption = Solución { $box }
solutions-caption-of = Solución { $box } de { $total }
solutions-none = Sin solución.
solutions-none-because = <b>Sin solución.</b> { $reason }
solutions-none-fundamental = Ninguna solución fundamental respeta las reinas fijas y los bloqueos, aunque quizá sí un giro o un reflejo.
solutions-stopped = La búsqueda se detuvo. «Solución siguiente» lleva a la primera.
solutions-missed =
    { $list ->
       *[board] No hay solución { $number }: el tablero de { $n }×{ $n } solo tiene { $total }.
        [puzzle] No hay solución { $number }: este problema solo tiene { $total }.
        [board-fundamental]
            No hay solución { $number }: el tablero de { $n }×{ $n } solo tiene { $total ->
                [one] { $total } fundamental.
               *[other] { $total } fundamentales.
            }
        [puzzle-fundamental]
            No hay solución { $number }: este problema solo tiene { $total ->
                [one] { $total } fundamental.
               *[other] { $total } fundamentales.
            }
    }
solutions-classes =
    { $count ->
        [one] { $count } fundamental
       *[other] { $count } fundamentales
    }
solutions-only-fundamental = solo fundamentales
solutions-pins =
    { $count ->
        [one] { $count } reina fija
       *[other] { $count } reinas fijas
    }
solutions-blocks =
    { $count ->
        [one] { $count } casilla bloqueada
       *[other] { $count } casillas bloqueadas
    }
solutions-two-conditions = { $first }, { $second }

solutions-count = Contar aquí
solutions-counting = Contando
solutions-counting-so-far = Contando… { NUMERAL($fraction, style: "percent") }
solutions-total-published = Total publicado: OEIS A000170.
solutions-total-unknown = No se conoce el total para este tamaño.
solutions-total-uncounted = Aún sin contar.
solutions-total-counted = Contadas aquí.
solutions-total-timed = Contadas aquí en { NUMERAL($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s.
solutions-total-agrees = Coincide con OEIS A000170.
solutions-from-the-end = −1 es la última.

solutions-first = Primera solución
solutions-previous = Solución anterior
solutions-next = Solución siguiente
solutions-last = Última solución
solutions-speed = Velocidad, en soluciones por segundo
solutions-slider = Posición entre las soluciones
solutions-number = Número de solución
solutions-random = Solución al azar
solutions-seeking =
    { $number ->
        [1] Buscando la primera solución
        [-1] Buscando la última solución
       *[other] Buscando la solución { $number }
    }
solutions-seeking-kept = Buscando este tablero en la nueva lista
solutions-counting-first = primero hay que contar
solutions-tried = reinas probadas: { NUMERAL($count, notation: "compact", compactDisplay: "long") }
solutions-keys-tab = Enfocar las casillas y elegir una con las flechas; Espacio la fija o la bloquea

solutions-about = El problema
solutions-explore = Explorar: fijar, simetría, mapa de calor, texto
solutions-tools = Fijar
solutions-point-hint = Señala o toca una reina para ver qué casillas ataca.
solutions-pointed = La reina de { $square } ataca las casillas sombreadas. En ellas no hay otra reina.
solutions-pointed-clash = Las reinas de { $square } y de { $other } se atacan.
solutions-hint-pinned = Elige una casilla para ver solo las soluciones con una reina en ella.
solutions-hint-blocked = Elige una casilla para ver solo las soluciones sin reina en ella.
solutions-clear = Borrar
solutions-heat = Mapa de calor
solutions-heat-of-all = Cuenta todas las soluciones, no solo las fundamentales.

gallery = Galería
gallery-lists = Qué soluciones
gallery-any = Todas
gallery-fundamental = Fundamentales
gallery-fundamental-off = Solo hasta { $n }×{ $n }: después son demasiadas.
gallery-fundamental-board = La primera de cada familia de giros y reflejos.
gallery-fundamental-puzzle = La primera de cada familia, si respeta las reinas fijas y los bloqueos.
gallery-empty = No hay nada que mostrar.
gallery-counting = La galería se abrirá al terminar de contar.
gallery-uncounted = Cuenta las soluciones para ver la galería.
gallery-uncountable = La galería no está disponible con este tamaño: hay demasiadas soluciones para contarlas.
gallery-count = Contarlas
sheet-title = Soluciones { $first } a { $last } del tablero de { $n }×{ $n }
sheet-title-of = Soluciones { $first } a { $last } de { $total } en el tablero de { $n }×{ $n }
sheet-title-last =
    { $count ->
        [1] La última solución
       *[other] Las últimas { $count } soluciones
    } del tablero de { $n }×{ $n }
sheet-title-from-end = Soluciones { $first } a { $last }, contadas desde el final, del tablero de { $n }×{ $n }
sheet-from-end =
    { $place ->
        [1] última
       *[other] { $place } desde el final
    }
sheet-title-conditions = { $title }: { $conditions }

images = Giros y reflejos
images-identity = Original
images-quarterTurn = Giro de 90°
images-halfTurn = Giro de 180°
images-threeQuarterTurn = Giro de 270°
images-mirror = Espejo
images-flip = Invertida
images-fallingFlip = Diagonal \
images-risingFlip = Diagonal /
images-unfit = no encaja
images-fewer =
    { $count ->
        [1] Solo 1: ningún giro ni reflejo mueve una reina sola.
        [2] Solo 2 de 8: un giro de 90° la deja igual.
       *[4] Solo 4 de 8: un giro de 180° la deja igual.
    }
images-among-all = Numeradas entre todas las soluciones.
images-uncounted = Para elegirlas hay que contar antes las soluciones.

text = Como texto
text-none = No hay ninguna solución en el tablero.
text-not-yet = La búsqueda sigue en curso.
