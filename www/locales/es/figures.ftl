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
figure-sentences = Con frases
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
figure-too-wide = Una secuencia dibuja todas las casillas, así que admite tableros de hasta { $max } filas. Este puede ser una animación.
figure-no-encoder = No se pudo descargar el codificador de GIF. Revisa la conexión o copia nqueens-gif.js en { $address }.

figure-mark-step = Marcar el avance de la búsqueda
figure-tree-whole = El árbol completo. Cada nodo es una reina, con su columna.
figure-tree-so-far = El árbol hasta ahora. Cada nodo es una reina, con su columna.
figure-tree-folded = El árbol completo no cabe en una página, así que se pliegan las ramas alejadas de este paso.
figure-legend-rejected = atacada
