lesson-recipe-title = La receta de la vuelta atrás
lesson-recipe-about = Recorre un árbol y poda lo que no sirve.
lesson-recipe-1 = Prueba primero a mano. Coloca 4 reinas sin que dos compartan fila, columna ni diagonal. <b>¿Qué haces cuando te atascas?</b>
lesson-recipe-2 = Retrocedes y cambias un movimiento. Un programa lo hace de forma sistemática. Primero define qué es una respuesta: una columna por fila. <b>¿Cuántos tableros así hay?</b>
lesson-recipe-3 = 4 × 4 × 4 × 4 = 256. Son las hojas de un árbol con un nivel por fila. Esta casilla está atacada. <b>¿Puede servir algún tablero de su rama?</b>
lesson-recipe-4 = No, así que esa rama se poda: nunca se explora. La búsqueda sigue, en profundidad, y encuentra atacada toda la fila 2. <b>¿Qué debe hacer ahora?</b>
lesson-recipe-5 = Retira la última reina y la prueba en la casilla siguiente. Eso es la vuelta atrás. <b>¿Puedes predecir sus movimientos hasta una solución?</b>
lesson-recipe-6 = La búsqueda completa coloca 16 reinas y halla 2 soluciones entre los 256 tableros. En suma: enumera las opciones, pruébalas en profundidad y poda. <b>¿Cómo lo harías en un sudoku?</b>

lesson-diagonals-title = Una diagonal es un número
lesson-diagonals-about = Comprueba una casilla sin mirar las reinas.
lesson-diagonals-1 = Esta búsqueda compara una casilla con cada reina previa, hasta que una la ataca. <b>¿Cuántas comparaciones cuesta, como máximo, una casilla de esta fila?</b>
lesson-diagonals-2 = Hasta 4, una por reina, y más en las filas siguientes. Hay un atajo. <b>Suma la fila y la columna de cada casilla resaltada. ¿Qué observas?</b>
lesson-diagonals-3 = Siempre da 6: fila + columna identifica una diagonal /. <b>¿Qué se mantiene constante en esta otra?</b>
lesson-diagonals-4 = Columna − fila, aquí 2. Sumándole 7 nunca es negativo y sirve de índice en un vector de marcas. <b>¿La casilla resaltada tiene su marca activa en cols, rising o falling?</b>
lesson-diagonals-5 = En falling: 6 − 4 + 7 = 9, y la reina de la fila 2 activó esa marca. Bastan 3 marcas para comprobar una casilla, sea cual sea el tablero. Señala una para ver su línea.

lesson-costs-title = Pasos más baratos o menos pasos
lesson-costs-about = Compara dos formas de acelerar la búsqueda.
lesson-costs-1 = Hasta esta primera solución, la búsqueda simple coloca 113 reinas y hace 2438 comparaciones. <b>Con marcas para las líneas, ¿colocará menos reinas?</b>
lesson-costs-2 = No, las mismas 113. Solo es más barato comprobar: lee 1452 marcas. <b>¿Qué podría hacer para colocar menos?</b>
lesson-costs-3 = Anticiparse. Esta búsqueda descarta las casillas atacadas y llena la fila a la que le quedan menos. <b>¿Ahorrará más que las marcas?</b>
lesson-costs-4 = Sí: 75 reinas y 249 chequeos. Reduce el árbol, no solo lo que cuesta comprobar. <b>En un tablero de 16, ¿su ventaja crece o se reduce?</b>
lesson-costs-5 = Crece: 44 reinas frente a 10.052. Con pasos más baratos, la búsqueda es varias veces más rápida. Con menos pasos, se evita casi toda.

lesson-symmetry-title = Por qué 92 y no 96
lesson-symmetry-about = Gira y refleja las soluciones.
lesson-symmetry-1 = Esta es la primera de las 92 soluciones para 8 reinas. <b>¿Su reflejo también es una solución?</b>
lesson-symmetry-2 = Sí, la última de la lista. Reflejar o girar el tablero nunca crea un ataque. <b>¿Cuántos tableros pueden salir así de una solución?</b>
lesson-symmetry-3 = Hasta 8: hay 4 giros, cada uno con su reflejo. Forman una familia, y las 92 se reparten en 12 familias. <b>¿Cuántas soluciones deberían ser entonces?</b>
lesson-symmetry-4 = 12 × 8 = 96, así que sobran 4. Aquí tienes una solución de cada familia. <b>Recórrelas: ¿qué familia es más pequeña?</b>
lesson-symmetry-5 = La número 10. <b>Imagina que le das media vuelta a este tablero. ¿Qué ves?</b>
lesson-symmetry-6 = El mismo tablero. Su familia solo tiene 4 miembros: 11 × 8 + 4 = 92.

lesson-find-the-bug-title = Busca el error
lesson-find-the-bug-about = Rastrea una salida errónea hasta su causa.
lesson-find-the-bug-1 = Un programa imprime 7 tableros para 4 reinas, cuando deberían ser 2. Los dos correctos están entre ellos. <b>¿Rechaza demasiados tableros o muy pocos?</b>
lesson-find-the-bug-2 = Muy pocos: acepta 5 tableros incorrectos. <b>Recórrelos. ¿Qué tienen en común todos sus ataques?</b>
lesson-find-the-bug-3 = Todas las líneas rojas suben hacia la derecha. No hay ataques por columnas ni por las otras diagonales. <b>¿Qué número comparten las reinas de esta línea?</b>
lesson-find-the-bug-4 = Fila + columna da 3 en todas. Este programa correcto comprueba cols, rising y falling. <b>¿Qué comprobación le falta al que falla?</b>
lesson-find-the-bug-5 = La de rising. El veredicto usa tu mismo razonamiento para hallar la causa. Tras la lección, pega la salida de tu programa en «Revisar mi código».

lesson-call-stack-title = ¿Adónde vuelve una llamada?
lesson-call-stack-about = Recursión y pila de llamadas, línea a línea.
lesson-call-stack-1 = Cada llamada a search llena una fila y llama a search para la siguiente. Hay 2 reinas. <b>¿Han terminado las llamadas que las colocaron?</b>
lesson-call-stack-2 = No, esperan en la pila mientras la de la fila 2 prueba sus casillas. Hay 3 llamadas activas. <b>¿Por qué necesita cada una su propia col?</b>
lesson-call-stack-3 = Para seguir donde lo dejó. Se acaba de rechazar la última casilla de la fila 2. <b>¿Qué línea se ejecuta ahora, y en qué llamada?</b> Avanza con los botones del tablero.
lesson-call-stack-4 = La llamada de la fila 1 sigue donde lo dejó. Su col aún vale 2, así que sabe qué reina retirar. <b>¿Y si una llamada avisa de que tuvo éxito?</b>
lesson-call-stack-5 = El tablero está lleno y la llamada más profunda devuelve true. <b>¿Cuántas reinas se retirarán en el camino de vuelta?</b> Avanza para verlo.
lesson-call-stack-6 = Ninguna. Cada llamada devuelve true de inmediato y se salta la línea que retiraría su reina. Se quedan las 4.

lesson-propagation-title = Detectar antes los callejones sin salida
lesson-propagation-about = Comprobación hacia delante y consistencia de arcos.
lesson-propagation-1 = La búsqueda simple tarda 20 pasos más en retirar esta reina de la esquina. <b>¿Cuántas casillas de las otras filas puedes descartar ya?</b> Usa el lápiz.
lesson-propagation-2 = Son 6. Descartarlas es la comprobación hacia delante. Ninguna fila se agota, así que se sigue. <b>¿Qué dejaría en la fila 2 una reina en la casilla resaltada?</b>
lesson-propagation-3 = Nada. La comprobación hacia delante solo lo ve tras colocarla. <b>¿Se podía descartar esa casilla sin probarla?</b>
lesson-propagation-4 = Sí. La consistencia de arcos descarta cada casilla que ataca todas las que quedan en otra fila, y repite. <b>Avanza con los botones del tablero: ¿qué fila se queda sin casillas?</b>
lesson-propagation-5 = La fila 2, sin colocar otra reina. Así, la primera solución cuesta 5 colocaciones, frente a 8 con comprobación hacia delante. <b>¿Qué precio tiene ese ahorro?</b>
lesson-propagation-6 = Más trabajo por reina: hay que comparar pares de filas. Por eso suele bastar la comprobación hacia delante. <b>¿Puedes predecir sus movimientos?</b>

lesson-local-search-title = Reparar en vez de construir
lesson-local-search-about = Ascenso de colinas, mesetas y mínimos conflictos.
lesson-local-search-1 = Empieza con las 8 reinas en el tablero. Hay 9 pares en ataque. Puedes arrastrar una reina por su fila. <b>¿Qué movimiento deja menos pares?</b>
lesson-local-search-2 = Cada casilla indica cuántos pares quedarían al mover ahí; el mínimo es 6. Elegir siempre el mejor es el ascenso de colinas. <b>¿Acaba siempre en una solución?</b>
lesson-local-search-3 = No. Tras 4 movimientos quedan 2 pares y ningún movimiento mejora. De 1000 inicios al azar, solo resolvió 160. <b>¿Cómo podría salir de aquí?</b>
lesson-local-search-4 = Con movimientos laterales, que no empeoran, para cruzar la meseta. Ahora puede hacer 100 seguidos. <b>¿Lo logrará?</b> Pulsa Reproducir.
lesson-local-search-5 = Sí, en 47 movimientos, y resuelve 946 de 1000 inicios. Pero cada paso evalúa todas las casillas. <b>¿Qué harías en un tablero enorme?</b>
lesson-local-search-6 = Mínimos conflictos parte de una colocación voraz, elige una reina atacada y evalúa solo su fila. <b>¿Bastará para 1000 reinas?</b> Pulsa Reproducir.
lesson-local-search-7 = Sí, en solo 33 pasos. Pero la búsqueda local halla una solución: no puede enumerarlas todas ni demostrar que no hay ninguna. Para eso está la vuelta atrás.

lesson-debugging-title = Depura un programa
lesson-debugging-about = Ejecuta código con fallos y ve al primer paso erróneo.
lesson-debugging-1 = Este programa debería hallar 2 tableros para 4 reinas y no halla ninguno. Lee su bucle. <b>¿Qué marca antes de la llamada y qué desmarca después?</b>
lesson-debugging-2 = Pon a prueba tu idea en un tablero pequeño. Pulsa Ejecutar y la página irá al primer paso erróneo. <b>¿Qué variable causa el error?</b>
lesson-debugging-3 = El error está en rising. Se retira una reina, pero su diagonal sigue marcada y se rechazan casillas seguras. <b>¿Sabrías corregir la línea 11?</b> Luego ejecútalo otra vez.
lesson-debugging-4 = Basta desmarcar ahí rising[up]. Este otro programa busca bien y devuelve 2 tableros, pero ambos están vacíos. <b>¿En qué línea está el error?</b>
lesson-debugging-5 = La línea 4 guarda el propio vector queens, que la búsqueda vacía después. Pulsa Ejecutar para verlo. <b>¿Qué debería guardar en su lugar?</b>
lesson-debugging-6 = Una copia, como [...queens]. Ambos errores se notaron mucho después de su causa: busca el primer paso erróneo. Tras la lección, prueba tu programa en «Revisar mi código».
