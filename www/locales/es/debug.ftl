debug-ready = Pulsa Ejecutar para ver tu código en el tablero.
debug-invitation =
    { $language ->
        [log] Pega el registro de movimientos de tu programa y pulsa Ejecutar.
       *[other] Pega tu solución y pulsa Ejecutar.
    }
debug-invitation-any = Pega tu programa, su salida o un registro de sus movimientos.
debug-try = O prueba un ejemplo con un error.
debug-program = Programa
debug-editor =
    { $language ->
        [log] Tu registro
       *[other] Tu programa
    }
debug-placeholder =
    { $language ->
        [log] place 0 0 of 4 …  o un tablero tras otro
        [javascript] var solveNQueens = function (n) …  tal como la enviarías
        [typescript] function solveNQueens(n: number) …  tal como la enviarías
        [c] int main() …  tal como la enviarías
       *[other] class Solution …  tal como la enviarías
    }
debug-automatic = Automático
debug-assumed = Automático: { $title }
debug-entry = Punto de entrada
debug-whole-script = Todo el script
debug-optional = opcional
debug-call-stack = la pila de llamadas
debug-examples = Ejemplos
debug-example =
    { $name ->
        [skeleton] Código inicial
        [right] Solución correcta
        [first] Busca el error, 1
        [second] Busca el error, 2
       *[third] Busca el error, 3
    }
debug-run = Ejecutar
debug-stop = Parar
debug-undo = Deshacer
debug-retry = Reintentar
debug-verdict = Veredicto
debug-go-to-fault = Ir al error
debug-go-to-effect = Ver ese paso
debug-board = El tablero se lee de { $variable }
debug-board-label = Variable que contiene el tablero
debug-no-board = Ninguna variable parece un tablero, así que no se dibujan reinas.
debug-logging = Otros lenguajes
debug-logging-languages = Lenguaje de las líneas de impresión
debug-logging-hint = Pon la primera línea donde se coloca una reina y la segunda donde se retira. Ejecuta tu programa y pega su salida en Registro.
debug-keys-run = Ejecutar
debug-keys-leave = Salir del editor
debug-missed = No hay paso { $step }: esta ejecución acaba en el paso { $last }.
move-previous = Movimiento anterior
move-next = Movimiento siguiente
move-speed = Velocidad, en movimientos por segundo

debug-loading = Descargando el editor
debug-fetching = Descargando { $name }, solo la primera vez
debug-runtime =
    { $runtime ->
       *[python] Python
        [java] Java
        [c] el compilador de C y C++
    }
debug-compiling = Compilando
debug-to-grades = Volver a los archivos de la clase
debug-starting = Iniciando
debug-running =
    { $n ->
        [0] Ejecutando
       *[other] Ejecutando para n = { $n }
    }

debug-abandoned = La ejecución se canceló antes de dar un resultado.
debug-empty = Aún no hay nada que ejecutar. Pega un programa o elige un ejemplo.
debug-too-long = El texto supera el límite de { $limit } caracteres.
debug-not-text = Ese archivo está vacío o no es de texto.
debug-one-file = El editor abre un solo archivo cada vez.
debug-other-language = Este lenguaje no se ejecuta aquí. Añade a tu programa las dos líneas de «Otros lenguajes» y pega su registro.
debug-needsDownload = C y C++ necesitan un compilador, que ocupa { $megabytes } MB. El navegador lo guarda para la próxima vez.
debug-outOfMemory = Este dispositivo se quedó sin memoria. Tu programa sigue aquí. Cierra otras pestañas y vuelve a ejecutarlo, o usa un ordenador.
debug-needsServer = Para cargar { $name } hace falta un servidor web, y esta página se abrió desde un archivo. JavaScript y los registros sí funcionan.
debug-runtimeMissing = No se pudo descargar { $name }. Revisa la conexión o copia la carpeta { $folder } en { $address }.
debug-runtimeBlocked = El navegador rechazó los archivos de { $address } porque su servidor no envía la cabecera Access-Control-Allow-Origin (CORS).
debug-runtimeDamaged = No se pudo iniciar { $name } porque uno de sus archivos está dañado o es de otra versión ({ $cause }). Vuelve a copiar la carpeta { $folder }.
debug-bad-size = La entrada de una función es n, un número entero de 1 a { $n }. Cambia la entrada o bórrala.
debug-workerFailed = No se pudo iniciar el programa: { $cause }
debug-sandboxRefused = El navegador se negó a cargar { $address } en un marco. Sirve ese archivo sin la cabecera { $header }.
debug-noMoves = Este registro no tiene movimientos. Necesita líneas como «place 0 2 of 4» y «remove 0 2 of 4», o un tablero tras otro.
debug-tooLarge = La línea { $line } del registro requiere un tablero que no está entre 1×1 y { $n }×{ $n }.
debug-offBoard = La línea { $line } del registro se sale de su tablero de { $n }×{ $n }.
debug-sandboxMissing = El entorno aislado no se inició. Copia nqueens-sandbox.html en { $address } y permítelo como marco en la Content-Security-Policy de la página.
debug-addOnMissing = No se pudo descargar el editor. Revisa la conexión o copia nqueens-debug.js en { $address }.

debug-waiting = Las reinas de tu programa se moverán en este tablero.
debug-not-run = No hay grabación para n = { $n }. Pulsa Ejecutar para crearla.
debug-own-size = Este programa o registro usa un tamaño fijo de { $own }, no { $n }.
debug-step-start = Aquí empieza la ejecución con n = { $n }.
debug-step-end =
    { $gives ->
        [value] La ejecución termina y devuelve { $result }.
       *[nothing] La ejecución termina.
    }
debug-step-cut = La grabación llegó aquí a su límite. El resto no se grabó.
debug-step-call = Empieza otra llamada: { $call }.
debug-step-return =
    { $gives ->
        [value] { $call } devuelve { $result }.
       *[nothing] { $call } termina.
    }
debug-step-line = Se ejecuta la línea { $line }.
debug-step-prints = La línea { $line } imprime.
debug-step-sets = Tras la línea { $line }, { $variable } vale { $value }.
debug-step-placed = <b>Se coloca una reina en { $square }.</b>
debug-step-completed = <b>Una solución,</b> con la última reina en { $square }.
debug-step-attacked = <b>Se coloca una reina en { $square },</b> atacada por la de { $attacker }.
debug-step-removed = Se retira la reina de { $square }.
debug-step-changed = Varias reinas se mueven a la vez.
debug-step-solved = Hay <b>una solución</b> en el tablero.

debug-at-error = <b>El error ocurre aquí.</b>
debug-at-endless = <b>A partir de aquí el programa no termina.</b>
debug-at-shared-rows = <b>Una sola asignación ha creado todas estas reinas.</b>
debug-at-not-copied = <b>El tablero guardado acaba de cambiar.</b> Tenía la reina atenuada.
debug-at-not-reset = <b>Aquí empieza la segunda llamada,</b> con datos que dejó la primera.
debug-at-never-called = <b>La ejecución termina aquí</b> y la búsqueda no ha empezado.
debug-at-shared-variable = <b>Esta llamada termina</b> y ha cambiado la variable del bucle de quien la llamó.
debug-at-same-row = <b>Esta llamada es para la misma fila</b> que la anterior.
debug-at-off-board = <b>Esta llamada continúa con una reina fuera del tablero.</b>
debug-at-not-undone = <b>Esta llamada termina con un cambio en { $variable },</b> que afecta a la anterior.
debug-at-left = <b>Una segunda reina en la misma línea:</b> la primera nunca se retiró.
debug-at-incomplete = <b>Este tablero se guarda</b> antes de estar completo.
debug-at-format = <b>La búsqueda es correcta,</b> pero el resultado no tiene el formato pedido.
debug-at-skipped =
    { $how ->
        [refused] <b>Tu código rechaza { $square },</b>
        [notFollowed] <b>Tu código no sigue desde { $square },</b>
       *[other] <b>Tu código nunca elige { $square },</b>
    } pero ninguna reina la ataca y lleva a una solución.
debug-at-other =
    { $problem ->
        [wrongBoard] <b>Este tablero está en el resultado</b> y no es una solución.
        [repeated] <b>Este tablero está dos veces en el resultado.</b>
        [lost] <b>Esta solución está en el tablero,</b> pero no en el resultado.
        [missing] <b>Esta solución falta</b> en el resultado.
       *[other] <b>La ejecución termina aquí,</b> sin el resultado correcto.
    }
