lesson-choices = Respuestas
lesson-choose-square = Elige una casilla del tablero.
lesson-your-square = Has elegido { $square }.
lesson-right = Correcto.
lesson-wrong = No es eso.
lesson-running = Ejecutando…
lesson-program-board = El tablero muestra lo que hace el programa.
lesson-run-error = Se detuvo con { $error }.
lesson-run-boards = Soluciones alcanzadas: { $count }
lesson-run-saved = Devuelve:
lesson-run-again = Repetir
lesson-open-editor = Abrir en el editor
lesson-skipped =
    { $count ->
        [one] Te falta una pregunta para terminar.
       *[other] Te faltan { $count } preguntas para terminar.
    }
lesson-go-to = Ir al paso { $step }
lesson-result-title = Lección terminada: { $title }
lesson-result-untitled = Lección terminada
lesson-result = Preguntas acertadas al primer intento: { $score } de { $total }
lesson-restart = Empezar de nuevo
lesson-finished = Terminada
lesson-up-next = Siguiente

lesson-write-it-title = Escribe solveNQueens
lesson-write-it-about = De un tablero vacío al código que acepta LeetCode.
lesson-write-it-1 = Antes de programar, prueba a mano. <b>Coloca 4 reinas sin que dos compartan fila, columna ni diagonal.</b> Fíjate en qué haces cuando te atascas.
lesson-write-it-2 = Un programa llena las filas una a una, desde la fila 0. Aquí toda la fila 2 está atacada. <b>¿Qué debe hacer?</b>
lesson-write-it-2-a =
    Saltarse la fila
    Cada fila necesita una reina; si no, no caben todas.
lesson-write-it-2-b =
    Mover la última reina
    Eso es la vuelta atrás: deshacer la última elección y probar la casilla siguiente. Vamos a escribirla en Python.
lesson-write-it-2-c =
    Empezar de nuevo
    Haría los mismos movimientos y se atascaría en el mismo sitio.
lesson-write-it-3 = Primero, el tablero: n filas de n puntos. <b>Elige la línea que falta.</b> La ejecutamos, y después board[0][1] = "Q".
lesson-write-it-3-a = Una reina ha llenado toda la columna. Multiplicar la lista exterior repite la misma fila, y todas cambian a la vez.
lesson-write-it-3-b = Estas filas son cadenas, y en Python una cadena no se puede modificar. Cada fila debe ser una lista.
lesson-write-it-3-c = El bucle crea una lista nueva para cada fila, así que solo cambia una casilla.
lesson-write-it-4 = Ahora el programa debe saber qué casillas son seguras. <b>¿Qué casilla de la fila 1 no ataca esta reina?</b>
lesson-write-it-4-a = En cada una de las otras filas, una reina ataca hasta 3 casillas: una en su columna y una en cada diagonal.
lesson-write-it-4-b = Está en la columna de la reina.
lesson-write-it-4-c = Está en una diagonal: una fila más abajo y una columna al lado.
lesson-write-it-4-d = Está en otra fila. Se cuenta desde 0, así que la fila 1 queda justo debajo de la reina.
lesson-write-it-5 = La comprobación mira cada fila anterior r, que está d filas más arriba. <b>¿En qué columnas podría haber una atacante?</b>
lesson-write-it-5-a = Las cruces son las casillas que safe rechaza. Detecta la columna, pero ninguna diagonal.
lesson-write-it-5-b = Una diagonal avanza una columna por fila: d filas más arriba queda a d columnas. Ahora safe rechaza justo las casillas atacadas bajo la reina.
lesson-write-it-5-c = Las cruces son las casillas que safe rechaza. Forman una banda recta, pero las diagonales se abren con la distancia d.
lesson-write-it-6 = La búsqueda, place(row), prueba cada columna de una fila. Llamamos a place(0). <b>¿Qué línea elige una casilla segura?</b>
lesson-write-it-6-a = El bucle prueba cada casilla de la fila 0. De momento las reinas se quedan, porque nada las retira.
lesson-write-it-6-b = Los índices están al revés, y llena la columna 0 en vez de la fila 0. Primero va la fila.
lesson-write-it-6-c = No pasa nada, porque == compara. Para asignar se usa un solo =.
lesson-write-it-7 = Con una reina elegida, el resto del tablero es el mismo problema, más pequeño. <b>¿Qué línea lo explora?</b>
lesson-write-it-7-a = Se llama a sí misma con la misma fila, vuelve a elegir la misma casilla y no termina nunca.
lesson-write-it-7-b = La llamada llena la fila siguiente y, cuando vuelve, el bucle continúa. Pero las reinas viejas se acumulan y lo bloquean todo. Ahora lo arreglarás.
lesson-write-it-7-c = El return sale del bucle tras la primera casilla segura, y el primer callejón sin salida detiene toda la búsqueda.
lesson-write-it-8 = Cuando la llamada vuelve, ya se ha probado todo lo que hay bajo esta reina. <b>¿Qué línea debe ejecutarse antes de la columna siguiente?</b>
lesson-write-it-8-a = Sin deshacer, las reinas de los callejones sin salida se quedan y atacan casillas que deberían estar libres.
lesson-write-it-8-b = Esto solo vacía la fila de arriba, y debajo se acumulan reinas. Deshaz la misma casilla que elegiste.
lesson-write-it-8-c = Elegir, explorar, deshacer. Cada llamada deja el tablero como lo encontró, y la búsqueda llega a las dos soluciones.
lesson-write-it-9 = Cuando row vale n, todas las filas tienen reina. <b>¿Qué línea guarda esta solución?</b>
lesson-write-it-9-a = Esto guarda el propio tablero, no una copia. Luego la búsqueda retira todas las reinas y ambos resultados quedan vacíos.
lesson-write-it-9-b = Al unir cada fila se crean cadenas nuevas, que ya no cambian al deshacer. Además, es el formato que espera LeetCode.
lesson-write-it-9-c = Esto solo copia la lista exterior. Sus filas siguen siendo las del tablero, y se vacían al deshacer.
lesson-write-it-10 = <b>Ese es el programa completo.</b> Cópialo en LeetCode 51, o ábrelo en el editor para ejecutarlo y modificarlo.
lesson-write-it-11 = En una entrevista te preguntarán cuánto cuesta. Cada reina ocupa una columna y deja una menos para la fila siguiente. <b>¿Cuál es la cota más ajustada del número de llamadas?</b>
lesson-write-it-11-a =
    O(n²)
    Ese es el número de casillas. La búsqueda las recorre de nuevo bajo cada elección, así que las opciones se multiplican.
lesson-write-it-11-b =
    O(nⁿ)
    Eso permitiría cualquier columna en cada fila. La comprobación descarta las columnas ocupadas.
lesson-write-it-11-c =
    O(n!)
    Cada llamada comprueba n casillas y cada comprobación mira hasta n filas: el tiempo es O(n²·n!). El espacio es O(n²) para el tablero y O(n) para las llamadas, más n² por solución guardada.
lesson-write-it-12 = <b>Si es demasiado lento,</b> guarda una marca por columna y diagonal. Actívalas al elegir y desactívalas al deshacer. Así se leen como mucho 3 marcas, y la misma búsqueda tarda O(n·n!), más lo que cueste guardar las soluciones.
lesson-write-it-13 = <b>Elegir, explorar, deshacer y guardar una copia.</b> El mismo patrón resuelve permutaciones, subconjuntos y sudokus. Ahora intenta escribirlo de memoria y ejecútalo en «Revisar mi código».

lesson-recipe-title = La receta de la vuelta atrás
lesson-recipe-about = Recorre un árbol y poda lo que no sirve.
lesson-recipe-1 = Prueba primero a mano. Coloca 4 reinas sin que dos compartan fila, columna ni diagonal. <b>Cuando te atascas, ¿qué desperdicia menos trabajo?</b>
lesson-recipe-1-a =
    Volver a empezar
    Así pierdes movimientos anteriores que quizá estaban bien.
lesson-recipe-1-b =
    Cambiar el último movimiento
    Un programa hace lo mismo, en un orden fijo.
lesson-recipe-2 = Un programa define primero qué es una respuesta: una columna por fila. <b>¿Cuántos tableros así hay?</b>
lesson-recipe-2-a =
    16
    Ese es el número de casillas. Cada fila tiene 4 opciones, y las opciones se multiplican.
lesson-recipe-2-b =
    24
    Eso solo cuenta los tableros con todas las columnas distintas. Por ahora pueden repetirse.
lesson-recipe-2-c =
    256
    4 × 4 × 4 × 4. Son las hojas de un árbol con un nivel por fila.
lesson-recipe-3 = La búsqueda recorre el árbol de tableros en profundidad. Esta casilla está atacada. <b>¿Puede servir algún tablero de su rama?</b>
lesson-recipe-3-a =
    Sí
    Las reinas posteriores nunca eliminan un ataque que ya existe.
lesson-recipe-3-b =
    No
    Por eso la rama se poda: la búsqueda se la salta entera.
lesson-recipe-4 = Toda la fila 2 (resaltada) está atacada. <b>¿Qué debe hacer ahora la búsqueda?</b>
lesson-recipe-4-a =
    Retirar la última reina
    Después la prueba en la casilla siguiente. Eso es la vuelta atrás.
lesson-recipe-4-b =
    Retirar las dos
    A la segunda reina le queda una casilla por probar, que podría llevar a una solución.
lesson-recipe-4-c =
    Saltarse la fila
    Cada fila necesita una reina.
lesson-recipe-5 = La búsqueda ha retirado la última reina que colocó. <b>Predice sus movimientos hasta una solución.</b>
lesson-recipe-6 = La búsqueda completa coloca 16 reinas y halla 2 soluciones entre los 256 tableros. <b>Enumera las opciones, pruébalas en profundidad y poda.</b> La misma receta resuelve un sudoku.

lesson-diagonals-title = Una diagonal es un número
lesson-diagonals-about = Comprueba una casilla sin mirar las reinas.
lesson-diagonals-1 = Esta búsqueda compara una casilla con cada reina previa, hasta que una la ataca. <b>¿Cuántas comparaciones cuesta, como máximo, la casilla resaltada?</b>
lesson-diagonals-1-a =
    1
    Solo basta si la primera reina ataca la casilla.
lesson-diagonals-1-b =
    4
    Una por reina, y más en las filas siguientes.
lesson-diagonals-1-c =
    8
    Solo se compara con las reinas ya colocadas. Cuéntalas.
lesson-diagonals-2 = Hay un atajo para comprobar una casilla. <b>Suma la fila y la columna de cada casilla resaltada. ¿Qué observas?</b>
lesson-diagonals-2-a =
    La suma no cambia
    Siempre da 6: fila + columna identifica una diagonal /.
lesson-diagonals-2-b =
    La suma crece
    La fila crece, pero la columna disminuye lo mismo.
lesson-diagonals-3 = Esta diagonal va en el otro sentido. <b>¿Qué se mantiene constante en ella?</b>
lesson-diagonals-3-a =
    Fila + columna
    Las dos crecen en esta diagonal, y su suma también.
lesson-diagonals-3-b =
    Columna − fila
    Aquí vale 2. Sumándole 7 nunca es negativo y sirve de índice en un vector.
lesson-diagonals-4 = Cada reina activa una marca para su columna y otra para cada diagonal. <b>¿En qué vector está activa la marca de la casilla resaltada?</b>
lesson-diagonals-4-a =
    cols
    No hay ninguna reina en la columna 6.
lesson-diagonals-4-b =
    rising
    Ahí su índice es 4 + 6 = 10, y esa marca no está activa.
lesson-diagonals-4-c =
    falling
    Ahí su índice es 6 − 4 + 7 = 9. La reina de la fila 2 activó esa marca.
lesson-diagonals-5 = <b>Bastan 3 marcas para comprobar una casilla, sea cual sea el tablero.</b> Elige una en «Variables» para ver su línea.

lesson-costs-title = Pasos más baratos o menos pasos
lesson-costs-about = Compara dos formas de acelerar la búsqueda.
lesson-costs-1 = Hasta esta primera solución, la búsqueda simple coloca 113 reinas y hace 2438 comparaciones. <b>Con marcas para las líneas, ¿colocará menos reinas?</b>
lesson-costs-1-a =
    Sí
    Las marcas dan la misma respuesta en cada casilla, así que la búsqueda hace los mismos movimientos.
lesson-costs-1-b =
    No
    Coloca las mismas reinas. Solo es más barato comprobar.
lesson-costs-2 = Con marcas coloca las mismas 113 reinas y lee 1452 marcas. <b>¿Qué podría hacer que colocara menos?</b>
lesson-costs-2-a =
    Anticiparse
    Si ve pronto un callejón sin salida, no llega a colocar las reinas que vendrían después.
lesson-costs-2-b =
    Un lenguaje más rápido
    Eso abarata cada paso, pero los pasos son los mismos.
lesson-costs-3 = Esta búsqueda descarta las casillas atacadas y llena la fila a la que le quedan menos. <b>¿Qué ahorra con eso?</b>
lesson-costs-3-a =
    Tiempo en cada paso
    Cada paso da más trabajo, porque actualiza todas las demás filas.
lesson-costs-3-b =
    Ramas enteras
    La fila con menos casillas es la que antes falla, y el árbol se reduce.
lesson-costs-4 = Solo necesita 75 reinas y 249 chequeos. <b>En un tablero de 16, ¿su ventaja crece o se reduce?</b>
lesson-costs-4-a =
    Crece
    En un tablero mayor, cada rama que se salta es mucho más grande.
lesson-costs-4-b =
    Se reduce
    El trabajo extra de cada paso crece despacio, pero las ramas que se salta crecen exponencialmente.
lesson-costs-5 = Aquí coloca 44 reinas, y la búsqueda simple, 10.052. <b>Con pasos más baratos, la búsqueda es varias veces más rápida. Con menos pasos, se evita casi toda.</b>

lesson-symmetry-title = Por qué 92 y no 96
lesson-symmetry-about = Gira y refleja las soluciones.
lesson-symmetry-1 = Esta es la primera de las 92 soluciones para 8 reinas. <b>¿Su reflejo también es una solución?</b>
lesson-symmetry-1-a =
    Sí
    Reflejar o girar el tablero nunca crea un ataque.
lesson-symmetry-1-b =
    No
    Un espejo convierte columnas en columnas y diagonales en diagonales, así que no puede aparecer ningún ataque.
lesson-symmetry-2 = Este es el reflejo, la última solución de la lista. <b>¿Cuántos tableros pueden salir, como máximo, de reflejar y girar una solución?</b>
lesson-symmetry-2-a =
    2
    Son el tablero y su reflejo. También puedes girar cada uno.
lesson-symmetry-2-b =
    4
    Esos son los giros. Cada uno tiene además su reflejo.
lesson-symmetry-2-c =
    8
    Hay 4 giros, cada uno con su reflejo.
lesson-symmetry-3 = Estos 8 tableros forman una familia, y las soluciones se reparten en 12 familias. <b>Si todas fueran como esta, ¿cuántas soluciones habría?</b>
lesson-symmetry-3-a =
    92
    Ese es el número real, pero no es 12 × 8.
lesson-symmetry-3-b =
    96
    Sobran 4, así que alguna familia debe ser más pequeña.
lesson-symmetry-4 = Aquí tienes una solución de cada una de las 12 familias. Recórrelas. <b>¿Qué familia es más pequeña?</b>
lesson-symmetry-4-a =
    La 3
    Sus 8 imágenes son distintas. Busca un tablero cuyas imágenes se repitan.
lesson-symmetry-4-b =
    La 7
    Sus 8 imágenes son distintas. Busca un tablero cuyas imágenes se repitan.
lesson-symmetry-4-c =
    La 10
    Solo tiene 4 imágenes distintas.
lesson-symmetry-5 = Esta es la familia 10. Imagina que le das media vuelta al tablero. <b>¿En qué casilla cae la reina de la fila de arriba?</b>
lesson-symmetry-5-a = Ahí ya hay otra reina. Lo mismo pasa con todas las de este tablero.
lesson-symmetry-5-b = Eso solo intercambia izquierda y derecha. Media vuelta intercambia también arriba y abajo.
lesson-symmetry-5-c = Eso solo intercambia arriba y abajo. Media vuelta intercambia también izquierda y derecha.
lesson-symmetry-5-d = Media vuelta intercambia arriba y abajo, y también izquierda y derecha.
lesson-symmetry-6 = Media vuelta da el mismo tablero, así que su familia solo tiene 4 miembros. <b>11 × 8 + 4 = 92.</b>

lesson-find-the-bug-title = Busca el error
lesson-find-the-bug-about = Rastrea una salida errónea hasta su causa.
lesson-find-the-bug-1 = Un programa imprime 7 tableros para 4 reinas, cuando deberían ser 2. Los dos correctos están entre ellos. <b>¿Rechaza demasiados tableros o muy pocos?</b>
lesson-find-the-bug-1-a =
    Demasiados
    Entonces faltarían tableros correctos, pero están los dos.
lesson-find-the-bug-1-b =
    Muy pocos
    Si sobran tableros, falta una comprobación o es demasiado débil.
lesson-find-the-bug-2 = Acepta estos 5 tableros incorrectos. Recórrelos. <b>¿Dónde están todos sus ataques?</b>
lesson-find-the-bug-2-a =
    En columnas
    Ninguna línea roja es vertical, así que las columnas se comprueban bien.
lesson-find-the-bug-2-b =
    En diagonales \
    Mira otra vez: ninguna línea roja baja hacia la derecha.
lesson-find-the-bug-2-c =
    En diagonales /
    Todas las líneas rojas suben hacia la derecha.
lesson-find-the-bug-3 = Estas reinas están en una misma diagonal ascendente. <b>¿Qué número comparten?</b>
lesson-find-the-bug-3-a =
    Fila + columna
    Da 3 en todas.
lesson-find-the-bug-3-b =
    Columna − fila
    Es distinto en cada una. Identifica las diagonales del otro sentido.
lesson-find-the-bug-4 = Este programa correcto comprueba cada casilla en tres vectores. <b>¿Qué comprobación le falta al que falla?</b>
lesson-find-the-bug-4-a =
    cols
    Sin ella habría reinas en la misma columna, y no las hay.
lesson-find-the-bug-4-b =
    rising
    Su índice es row + col, el número que compartían las reinas en ataque.
lesson-find-the-bug-4-c =
    falling
    Ese vector cubre las otras diagonales, donde no había ataques.
lesson-find-the-bug-5 = El veredicto halla la causa con tu mismo razonamiento. <b>Tras la lección, pega la salida de tu programa en «Revisar mi código».</b>

lesson-call-stack-title = ¿Adónde vuelve una llamada?
lesson-call-stack-about = Recursión y pila de llamadas, línea a línea.
lesson-call-stack-1 = Cada llamada a search llena una fila y llama a search para la siguiente. Hay 2 reinas. <b>¿Han terminado las llamadas que las colocaron?</b>
lesson-call-stack-1-a =
    Sí
    Cada una sigue dentro de su bucle, esperando a la llamada que hizo.
lesson-call-stack-1-b =
    No
    Esperan en la pila mientras la de la fila siguiente prueba sus casillas.
lesson-call-stack-2 = Se está ejecutando la llamada de la fila 2, así que hay 3 activas. <b>¿Podrían compartir una sola variable col?</b>
lesson-call-stack-2-a =
    No
    Cada llamada necesita la suya para seguir donde lo dejó.
lesson-call-stack-2-b =
    Sí
    Una llamada más profunda la sobrescribiría. La que espera retiraría otra reina y se saltaría columnas.
lesson-call-stack-3 = Se acaba de rechazar la última casilla de la fila 2. <b>¿Qué llamada sigue ahora?</b> Avanza con los botones del tablero para comprobarlo.
lesson-call-stack-3-a =
    Fila 0
    Una llamada solo vuelve a quien la hizo, un nivel más arriba.
lesson-call-stack-3-b =
    Fila 1
    Sigue en la línea posterior a su llamada a search, y retira su reina.
lesson-call-stack-3-c =
    Fila 3
    Solo se hace una llamada más profunda tras colocar una reina, y no se colocó ninguna.
lesson-call-stack-4 = La llamada de la fila 1 ha retirado su reina. Su col aún vale 2. <b>¿Qué casilla prueba ahora?</b>
lesson-call-stack-4-a = El bucle continúa con la columna siguiente.
lesson-call-stack-4-b = Esa casilla ya la probó. El bucle continúa, no empieza de nuevo.
lesson-call-stack-4-c = Esta llamada solo prueba casillas de su propia fila.
lesson-call-stack-5 = El tablero está lleno y la llamada más profunda devuelve true. <b>¿Cuántas reinas se retirarán en el camino de vuelta?</b> Avanza para verlo.
lesson-call-stack-5-a =
    Ninguna
    Cada llamada recibe true y vuelve antes de la línea que retiraría su reina.
lesson-call-stack-5-b =
    La última
    La llamada que la colocó devuelve true antes de llegar a la línea que la retira.
lesson-call-stack-5-c =
    Todas
    Eso pasa al buscar todas las soluciones. Este programa se detiene en la primera.
lesson-call-stack-6 = Todas las llamadas han devuelto true y se quedan las 4 reinas. <b>Una llamada siempre vuelve al punto desde el que se hizo.</b>

lesson-propagation-title = Detectar antes los callejones sin salida
lesson-propagation-about = Comprobación hacia delante y consistencia de arcos.
lesson-propagation-1 = La búsqueda simple tarda 20 pasos más en retirar esta reina de la esquina. <b>¿Cuántas casillas de las otras filas puedes descartar ya?</b> Usa el lápiz.
lesson-propagation-1-a =
    3
    Esa es solo su columna. También ataca por una diagonal.
lesson-propagation-1-b =
    6
    Su columna y su diagonal. Descartarlas enseguida es la comprobación hacia delante.
lesson-propagation-1-c =
    9
    Eso incluye su propia fila. Cuenta solo las demás.
lesson-propagation-2 = La comprobación hacia delante ha descartado 6 casillas. Ninguna fila se agota, así que se sigue. <b>¿Qué dejaría en la fila 2 una reina en la casilla resaltada?</b>
lesson-propagation-2-a =
    Ninguna casilla
    Sus diagonales cubren las dos que quedan.
lesson-propagation-2-b =
    Una casilla
    Ataca por las dos diagonales, a izquierda y derecha.
lesson-propagation-3 = La comprobación hacia delante solo ve la fila agotada tras colocar la reina. <b>¿Se podía descartar esa casilla sin probarla?</b>
lesson-propagation-3-a =
    Sí
    Ataca todas las que quedan en otra fila, así que no puede estar en una solución.
lesson-propagation-3-b =
    No
    Ya se sabía qué casillas quedaban en ambas filas. Basta compararlas.
lesson-propagation-4 = La consistencia de arcos descarta cada casilla que ataca todas las que quedan en otra fila, y repite. <b>¿Qué fila se queda sin casillas?</b> Avanza con los botones del tablero para comprobarlo.
lesson-propagation-4-a =
    Fila 1
    Conserva su última casilla, que descarta casillas de las otras filas.
lesson-propagation-4-b =
    Fila 2
    Así que la esquina no tiene salida, y se sabe sin colocar otra reina.
lesson-propagation-4-c =
    Fila 3
    Otra fila se agota antes. Avanza y mira las cruces.
lesson-propagation-5 = Con consistencia de arcos, la primera solución cuesta 5 colocaciones, frente a 8 con comprobación hacia delante. <b>¿Qué precio tiene ese ahorro?</b>
lesson-propagation-5-a =
    Puede perder soluciones
    Solo descarta casillas que no pueden estar en ninguna solución.
lesson-propagation-5-b =
    Más trabajo por reina
    Hay que comparar pares de filas, una y otra vez.
lesson-propagation-6 = Por ese coste, suele bastar la comprobación hacia delante. <b>Predice sus movimientos.</b>

lesson-local-search-title = Reparar en vez de construir
lesson-local-search-about = Ascenso de colinas, mesetas y mínimos conflictos.
lesson-local-search-1 = Empieza con las 8 reinas en el tablero. Hay 9 pares en ataque. Arrastra una reina por su fila. <b>¿Cuántos pares quedan, como mínimo, tras un movimiento?</b>
lesson-local-search-1-a =
    0
    Un movimiento solo cambia los pares en los que está esa reina.
lesson-local-search-1-b =
    6
    Elegir siempre el mejor movimiento se llama ascenso de colinas.
lesson-local-search-1-c =
    8
    Hay un movimiento mejor. Prueba con una reina que tenga varias líneas rojas.
lesson-local-search-2 = Cada casilla indica cuántos pares quedarían al mover ahí. El ascenso de colinas elige el mínimo, que es 6. <b>¿Acaba siempre en una solución?</b>
lesson-local-search-2-a =
    Sí
    Puede llegar a un tablero con ataques y sin ningún movimiento mejor. Pulsa Reproducir para verlo.
lesson-local-search-2-b =
    No
    Se detiene en cuanto ningún movimiento mejora.
lesson-local-search-3 = Tras 4 movimientos quedan 2 pares y ningún movimiento mejora. De 1000 inicios al azar, solo resolvió 160. <b>¿Cómo podría salir de aquí?</b>
lesson-local-search-3-a =
    Aceptar movimientos igual de buenos
    Esos movimientos laterales cruzan la meseta hasta un tablero que sí se puede mejorar.
lesson-local-search-3-b =
    Darle más tiempo
    El tablero ya no cambia, así que más tiempo no sirve.
lesson-local-search-4 = Ahora puede hacer 100 movimientos laterales seguidos. Pulsa Reproducir. <b>¿Cómo cambia el número de pares?</b>
lesson-local-search-4-a =
    Baja en cada movimiento
    Casi todos son laterales y lo dejan igual.
lesson-local-search-4-b =
    Casi siempre se mantiene
    La búsqueda vaga por la meseta hasta que encuentra una bajada.
lesson-local-search-5 = Halla una solución en 47 movimientos y resuelve 946 de 1000 inicios. Pero cada paso evalúa todas las casillas. <b>¿Qué ayudaría en un tablero enorme?</b>
lesson-local-search-5-a =
    Más movimientos laterales
    Cada uno seguiría evaluando todo el tablero.
lesson-local-search-5-b =
    Evaluar una sola fila
    Se elige una reina atacada y se lleva a la mejor casilla de su fila.
lesson-local-search-6 = Mínimos conflictos parte de una colocación voraz, elige una reina atacada y evalúa solo su fila. <b>¿Cuántos pasos necesitarán 1000 reinas?</b> Pulsa Reproducir para comprobarlo.
lesson-local-search-6-a =
    Decenas
    El inicio voraz deja muy pocos ataques que reparar.
lesson-local-search-6-b =
    Miles
    Casi ninguna reina se mueve, porque el inicio voraz ya las deja a salvo.
lesson-local-search-6-c =
    Millones
    La búsqueda local no recorre un árbol. Solo repara los pocos ataques que quedan.
lesson-local-search-7 = Solo ha necesitado 33 pasos. <b>Pero la búsqueda local halla una solución: no puede enumerarlas todas ni demostrar que no hay ninguna.</b> Para eso está la vuelta atrás.

lesson-debugging-title = Depura un programa
lesson-debugging-about = Ejecuta código con fallos y ve al primer paso erróneo.
lesson-debugging-1 = Este programa debería hallar 2 tableros para 4 reinas y no halla ninguno. <b>¿Qué sugiere eso?</b>
lesson-debugging-1-a =
    Acepta casillas atacadas
    Entonces hallaría tableros de más, no de menos.
lesson-debugging-1-b =
    Rechaza casillas seguras
    Compara lo que su bucle marca antes de la llamada con lo que desmarca después.
lesson-debugging-2 = Pulsa Ejecutar y la página irá al primer paso erróneo. <b>¿Qué variable causa el error?</b>
lesson-debugging-2-a =
    cols
    Se marca antes de la llamada y se desmarca después, como debe ser.
lesson-debugging-2-b =
    rising
    Se retira una reina, pero su diagonal sigue marcada.
lesson-debugging-2-c =
    queens
    Cada push tiene su pop.
lesson-debugging-3 = Corrige la línea 11 y ejecuta el programa otra vez. <b>¿Qué más debe hacer esa línea?</b>
lesson-debugging-3-a =
    Desmarcar rising[up]
    Deshacer debe revertir exactamente lo que hizo la elección.
lesson-debugging-3-b =
    Vaciar todo rising
    Eso borraría también las diagonales de las reinas que siguen en el tablero.
lesson-debugging-4 = Este otro programa busca bien y devuelve 2 tableros, pero ambos están vacíos. <b>¿En qué línea está el error?</b>
lesson-debugging-4-a =
    Línea 4
    Guarda el propio vector queens, que la búsqueda sigue modificando.
lesson-debugging-4-b =
    Línea 8
    Añade la columna correcta. Los tableros están bien en el momento de guardarlos.
lesson-debugging-4-c =
    Línea 12
    La búsqueda necesita deshacer ahí. Lo que no debe poder es cambiar un tablero guardado.
lesson-debugging-5 = Pulsa Ejecutar para ver cómo la búsqueda vacía el vector que guardó la línea 4. <b>¿Qué debería guardar en su lugar?</b>
lesson-debugging-5-a =
    Otra variable igual a queens
    Asignar un vector no lo copia. Los dos nombres apuntarían al mismo.
lesson-debugging-5-b =
    { "[...queens]" }
    Es una copia, que ya no cambia al deshacer.
lesson-debugging-6 = Ambos errores se notaron mucho después de su causa: <b>busca el primer paso erróneo.</b> Tras la lección, prueba tu programa en «Revisar mi código».
