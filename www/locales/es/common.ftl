page-title = N reinas
modes-label = Modo
mode-spoken = Modo { $mode }
mode-solutions = Soluciones
mode-search = Vuelta atrás
mode-local = Búsqueda local
mode-debug = Programa
mode-play = Jugar
mode-check = Salida
mode-checking = Revisar mi código
read-as = Leer como
more-options = Más opciones
invitation-learn = Aprende a resolverlo
invitation-learn-about = Escribe el programa en diez minutos
invitation-check-about = Ejecuta tu programa y encuentra el error
invitation-play = Inténtalo tú
invitation-play-about = Empieza con cuatro reinas
next = Siguiente
open-files = Abrir archivos
size-unit =
    { $n ->
        [one] reina
       *[other] reinas
    }
size-label = Tamaño del tablero
size-smaller = Tablero más pequeño
size-larger = Tablero más grande
size-elsewhere = Buscar una solución para n = { $n } con { $mode }
dialog-export = Exportar
dialog-share = Compartir
dialog-keys = Teclas
dialog-more = Más
dialog-lessons = Lecciones
dialog-language = Idioma
full-screen = Pantalla completa
full-screen-leave = Salir de pantalla completa
cards-label = Panel

two-squares = { $first }; { $second }
board-description =
    { $count ->
        [0] Tablero de { $n } por { $n } sin reinas
        [one] Tablero de { $n } por { $n } con una reina en { $squares }
       *[other] Tablero de { $n } por { $n } con reinas en { $squares }
    }
grid-label = Casillas
cell =
    { $piece ->
        [queen] { $square }: reina
        [pinned] { $square }: reina fija
        [blocked] { $square }: bloqueada
        [crossed] { $square }: tachada
       *[empty] { $square }: vacía
    }
cell-with-heat =
    { $count ->
        [one] { cell }, en { $count } solución
       *[other] { cell }, en { $count } soluciones
    }
cell-marked = { $cell }, resaltada
task =
    { $n ->
        [1] Coloca una reina en un tablero de una casilla. Nada puede atacarla.
       *[other] Coloca { $n } reinas en el tablero de { $n }×{ $n } sin que dos compartan fila, columna ni diagonal.
    }
none-pins-attack = Las reinas fijas de { $one } y de { $other } se atacan.
none-pin-blocked = La reina fija de { $square } ocupa una casilla bloqueada.
none-line-closed = Cada casilla de la { $line } está bloqueada o atacada por una reina fija.
none-with-pins =
    { $count ->
        [one] Con la reina fija { $places }, toda forma de llenar las demás filas deja alguna reina atacada.
       *[other] Con las reinas fijas { $places }, toda forma de llenar las demás filas deja alguna reina atacada.
    }
on-square = de { $square }
none-by-size =
    { $n ->
        [2] Esté donde esté, una reina ataca las otras tres casillas.
        [3] Desde el centro, la reina de la fila central ataca todas las casillas. Desde un lado deja dos, en la misma columna.
       *[other] Toda forma de llenar las filas de este problema deja alguna reina atacada.
    }
tool-label = Acción del clic
tool-lines = Ver ataques
tool-pinned = Fijar reinas
tool-blocked = Bloquear
heat-working = Contando las soluciones de cada casilla
heat-legend =
    { $max ->
        [one] { $min }{ $scale }{ $max } solución por casilla
       *[other] { $min }{ $scale }{ $max } soluciones por casilla
    }
heat-none = Ninguna solución usa casilla alguna.

wide-description =
    { $count ->
        [0] Tablero de { $n } por { $n }, sin reinas atacadas
        [one] Tablero de { $n } por { $n }, con reinas atacadas, como la { $places }
       *[other] Tablero de { $n } por { $n }, con reinas atacadas, como las { $places }
    }
wide-description-close =
    { $count ->
        [0] Parte de un tablero de { $n } por { $n }, sin reinas a la vista
        [one] Parte de un tablero de { $n } por { $n }; la primera reina a la vista es la { $places }
       *[other] Parte de un tablero de { $n } por { $n }; las primeras reinas a la vista son las { $places }
    }
wide-sight = Filas { $top }–{ $bottom }, columnas { $left }–{ $right }
wide-zoom-in = Acercar
wide-zoom-out = Alejar
wide-follow = Seguir a la reina
wide-keys-zoom = Acercar, alejar y ver todo el tablero
wide-keys-pan = Moverse por el tablero

lesson = Lección
lesson-place = { $step } de { $count }
lesson-back = Atrás
lesson-next = Siguiente
lesson-more = Más lecciones
lesson-leave = Salir de la lección
lesson-return = Volver al tablero de este paso

language-about = Las traducciones son obra de un modelo de lenguaje.
language-fetching = Descargando el idioma
language-missing = No se pudo descargar el idioma. Revisa la conexión o copia { $file } en { $address }.

play = Reproducir
pause = Pausar
speed = { NUMERAL($speed, notation: "compact") }×

cancel = Cancelar
dismiss = Cerrar
downloading = Cargando
download-offline = No se pudo descargar { $address }. Comprueba tu conexión a internet.
download-refused = No se pudo descargar { $address }. El servidor respondió con el error { $status }.
download-missing = Falta el archivo { $address }. Es probable que el sitio se haya actualizado desde que abriste esta página.
download-unusable = El navegador no pudo ejecutar un archivo descargado: { $cause }
download-reload-hint = Recarga la página para obtener la versión nueva. Tus tableros y tu código se conservan.
download-retry = Reintentar
download-reload = Recargar
copy = Copiar
copy-done = Copiado
copy-text-refused = Seleccionado: cópialo a mano
copy-picture-refused = No se copió: descárgala
searching = Buscando
time-left =
    { $unit ->
       *[second] aprox. { NUMERAL($count, style: "unit", unit: "second", unitDisplay: "long") } más
        [minute] aprox. { NUMERAL($count, style: "unit", unit: "minute", unitDisplay: "long") } más
        [hour] aprox. { NUMERAL($count, style: "unit", unit: "hour", unitDisplay: "long") } más
        [day] aprox. { NUMERAL($count, style: "unit", unit: "day", unitDisplay: "long") } más
        [year] aprox. { NUMERAL($count, style: "unit", unit: "year", unitDisplay: "long") } más
    }
time-left-endless = quizá no termine nunca
format-leetcode = LeetCode
format-grid = Matriz
format-columns = Columnas
format-squares = Casillas
format-fen = FEN

key-space = Espacio
key-tab = Tab
key-control = Ctrl
key-shift = Mayús
key-escape = Esc
key-enter = Intro
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
keys-step = Anterior y siguiente
keys-clicker = Lo mismo, con un control de presentaciones
keys-lesson = Atrás y Siguiente en la lección
keys-ends = Principio y final
keys-play = Reproducir y pausar
keys-help = Mostrar esta lista

no-wasm = Este tablero necesita WebAssembly con SIMD. O el navegador es demasiado antiguo, o la Content-Security-Policy de la página no permite ‘wasm-unsafe-eval’.
must-be = { $name } debe ser { $allowed }, no «{ $value }».
must-not-be-empty = { $name } debe ser { $allowed }, pero está vacío.
using-instead = { $problem } Se usa { $fallback } en su lugar.
ignored = { $problem } Se ignora.
board-key-unknown = data-board: «{ $key }» no se usa en el modo { $mode } y se ignora.
allowed-between = un número entero de { $min } a { $max }
allowed-solution = un número entero: 1 para la primera, −1 para la última
allowed-step = un número entero a partir de 0
allowed-range = un par de pasos en orden creciente, como 20-60
allowed-one-of = { $choices }
squares-unreadable = { $name }: «{ $word }» no es una casilla; escribe fila,columna, como 4,1, o usa notación de ajedrez, como b4. { squares-left-out }
squares-offBoard = { $name }: «{ $word }» está fuera del tablero de { $n }×{ $n }. { squares-left-out }
squares-too-long = { $name } supera el límite de { $limit } caracteres y se ignora.
squares-left-out =
    { $more ->
        [0] Se omite.
       *[other] Se omite, junto con { $more } más.
    }

## Panels and dialogs

dialog-close = Cerrar
panel-modes = Modos
panel-size = Tamaño
panel-export = Exportar
panel-about = La tarea
panel-tools = Opciones
panel-gallery = Galería
panel-images = Simetría
panel-text = Texto
panel-code = Código
panel-calls = Pila
panel-variables = Variables
panel-tree = Árbol
panel-compare = Comparar
panel-chart = Gráfico
panel-population = Población
panel-trials = Ensayos
panel-challenge = Reto
panel-keys = Teclas

## Mode-specific messages that other code also uses

allowed-fraction = un número de { $min } a { $max }
allowed-columns =
    { $n ->
        [one] una lista de { $n } columna de 0 a { $last }, una por fila
       *[other] una lista de { $n } columnas de 0 a { $last }, una por fila
    }
allowed-parents = dos o más tableros como { $example }, con números del 1 al { $n }
allowed-short-start = para un tablero de hasta { $max } filas
play-left-out =
    { $count ->
        [one] Se omite { $count } reina del jugador: no cabe, o su casilla tiene una reina fija o está bloqueada.
       *[other] Se omiten { $count } reinas del jugador: no caben, o sus casillas tienen una reina fija o están bloqueadas.
    }
debug-cannot-run = run() necesita un elemento que esté en un documento y tenga mode="debug".
format-png = PNG
format-svg = SVG
format-latex = LaTeX
export-print-sheet = Imprimir hoja de tableros
panel-output = Salida
play-keys-choose = Elegir una casilla
play-undo = Deshacer
