line-enter =
    { $calls ->
        [1] <b>Empieza la primera llamada a search.</b>
       *[other] <b>Empieza otra llamada a search,</b> con sus propias variables. Hay { $calls } llamadas abiertas.
    }
line-skip = <b>Las filas con una reina fija</b> se saltan, si vienen ahora.
line-base =
    { $board ->
        [full] <b>¿Tablero completo? Sí:</b> este es el caso base.
       *[unfinished] <b>¿Tablero completo? No:</b> esta llamada debe llenar una fila.
    }
line-leave =
    { $result ->
        [true] <b>La llamada devuelve true</b> para avisar a la anterior de que hay solución.
       *[none] <b>La llamada termina</b> para que la anterior busque más soluciones.
    }
line-loop = <b>El bucle de la { $row }</b> va a la { $column }.
line-test = <b>¿Puede ir una reina en { $square }?</b> Se comprueba.
line-note = <b>La casilla es segura:</b> se anota su columna para la { $row }.
line-narrow =
    { $count ->
        [0] <b>Comprobación hacia delante:</b> la nueva reina no tacha nada en las otras filas.
        [one] <b>Comprobación hacia delante:</b> la nueva reina tacha { $count } casilla de otra fila.
       *[other] <b>Comprobación hacia delante:</b> la nueva reina tacha { $count } casillas de otras filas.
    }
line-revise = <b>La { $row } pierde { line-revise-columns }:</b> una reina ahí atacaría todo lo que le queda a la { $other }.
line-revise-columns =
    { $labels ->
        [chess]
            { $count ->
                [one] la columna { $columns }
               *[other] las columnas { $columns }
            }
       *[other]
            { $count ->
                [one] la columna { $columns }
               *[other] las columnas { $columns }
            }
    }
line-guard = <b>Ninguna fila se ha agotado:</b> se baja un nivel más.
line-guard-empty = <b>La { $row } se ha agotado:</b> no hay llamada para esta reina.
line-call = <b>La llamada de la { $row } invoca a search</b> y espera en esta línea.
line-resume =
    { $result ->
        [true] <b>Se reanuda la llamada de la { $row }</b> en la línea donde esperaba. Recibe true.
        [false] <b>Se reanuda la llamada de la { $row }</b> en la línea donde esperaba. Recibe false.
       *[none] <b>Se reanuda la llamada de la { $row }</b> en la línea donde esperaba.
    }
line-loopEnd = <b>Acaba el bucle de la { $row }:</b> no quedan más columnas.
line-return =
    { $result ->
        [false] <b>La llamada de la { $row } devuelve false:</b> por aquí no hay solución.
       *[none] <b>Termina la llamada de la { $row }</b> y se pierden sus variables.
    }
line-end = <b>Termina la primera llamada</b> y, con ella, el programa.

calls-none = No hay llamadas a search abiertas.
calls-row = row={ $row }
calls-col = col={ $col }
calls-full = lleno
calls-before-loop = inicio
calls-after-loop = fin
calls-returns =
    { $result ->
        [true] ↑ true
        [false] ↑ false
       *[none] termina
    }
calls-frame =
    { $state ->
        [running] { calls-row }, { $standing }: en ejecución
       *[waiting] { calls-row }, { $standing }: a la espera de la llamada siguiente
    }
