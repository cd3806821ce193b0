line-enter =
    { $calls ->
        [1] <b>Empieza la primera llamada a search.</b>
       *[other] <b>Empieza otra llamada a search,</b> con sus propias variables. Hay { $calls } llamadas activas.
    }
line-skip = <b>Las { search-row }s con una reina fija</b> se saltan.
line-base =
    { $board ->
        [full] <b>¿Tablero completo? Sí:</b> este es el caso base.
       *[unfinished] <b>¿Tablero completo? No:</b> esta llamada debe llenar una { search-row }.
    }
line-leave =
    { $result ->
        [true] <b>La llamada devuelve true</b> para avisar a la anterior de que hay solución.
       *[none] <b>La llamada termina</b> para que la anterior busque más soluciones.
    }
line-loop = <b>El bucle de la { $row }</b> va a la { $column }.
line-test = <b>¿Puede ir una reina en { $square }?</b> Se comprueba.
line-note = <b>La casilla es segura:</b> se anota su { search-column } para la { $row }.
line-narrow =
    { $count ->
        [0] <b>Comprobación hacia delante:</b> la nueva reina no descarta nada en las otras { search-row }s.
        [one] <b>Comprobación hacia delante:</b> la nueva reina descarta { $count } casilla de otra { search-row }.
       *[other] <b>Comprobación hacia delante:</b> la nueva reina descarta { $count } casillas de otras { search-row }s.
    }
line-revise = <b>La { $row } pierde { line-revise-columns }:</b> una reina ahí atacaría todas las casillas que quedan en la { $other }.
line-revise-columns =
    { $labels ->
        [chess]
            { $count ->
                [one] la { search-file } { $columns }
               *[other] las { search-file }s { $columns }
            }
       *[other]
            { $count ->
                [one] la { search-column } { $columns }
               *[other] las { search-column }s { $columns }
            }
    }
line-guard = <b>Quedan casillas en cada { search-row }:</b> se baja un nivel más.
line-guard-empty = <b>La { $row } no tiene casillas:</b> no hay llamada para esta reina.
line-call = <b>La llamada de la { $row } invoca a search</b> y espera en esta línea.
line-resume =
    { $result ->
        [true] <b>Se reanuda la llamada de la { $row }</b> donde lo dejó. Recibe true.
        [false] <b>Se reanuda la llamada de la { $row }</b> donde lo dejó. Recibe false.
       *[none] <b>Se reanuda la llamada de la { $row }</b> donde lo dejó.
    }
line-loopEnd = <b>Acaba el bucle de la { $row }:</b> no quedan más { search-column }s.
line-return =
    { $result ->
        [false] <b>La llamada de la { $row } devuelve false:</b> por aquí no hay solución.
       *[none] <b>Termina la llamada de la { $row }</b> y se pierden sus variables.
    }
line-end = <b>Termina la primera llamada</b> y, con ella, el programa.

calls-none = No hay llamadas a search activas.
calls-row =
    { $by ->
        [columns] col={ $row }
       *[rows] row={ $row }
    }
calls-col =
    { $by ->
        [columns] row={ $col }
       *[rows] col={ $col }
    }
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
