## Messages shared by the modes that step through a search.

search-steps-so-far = pasos: { NUMERAL($count, notation: "compact", compactDisplay: "long") }
code = Código
code-languages = Lenguaje
code-python = Python
code-java = Java
code-c = C
code-cpp = C++
code-javascript = JavaScript
code-pseudocode = Pseudocódigo
code-log = Registro
code-typescript = TypeScript
search-caption = Paso { $box }
search-caption-of = Paso { $box } de { $total }
search-spoken = { $position }. { $sentence }
search-show-all = Ver todo
search-loops = Repite { $first }–{ $last }
search-missed = No hay paso { $step }: esta búsqueda acaba en el paso { $last }.
search-outside-loop = El paso { $step } está fuera del tramo que se repite (pasos { $first }–{ $last }).
calls-open =
    { $count ->
        [one] { $count } activa
       *[other] { $count } activas
    }
switch-lines = Línea a línea
switch-by-columns = Una reina por columna
switch-first = Parar en la 1.ª solución
switch-given = Usar fijas y bloqueos
switch-predict = Predecir
switch-one = Contar desde 1
search-first = Primer paso
search-previous = Paso anterior
search-next = Paso siguiente
search-last = Último paso
search-slider = Posición entre los pasos
search-speed = Velocidad, en pasos por segundo
search-number = Número de paso
search-keys-tab = Enfocar las casillas y elegir una con las flechas para resaltar sus marcas
line-previous = Línea anterior
line-next = Línea siguiente
line-speed = Velocidad, en líneas por segundo
