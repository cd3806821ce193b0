method-label = Método
method-min-conflicts = Mínimos conflictos
method-hill-climbing = Ascenso de colinas
method-annealing = Recocido simulado
method-genetic = Algoritmo genético
setting-seed = Semilla
setting-sideways = Mov. laterales
setting-restarts = Reinicios
setting-temperature = Temperatura inicial
setting-cooling = Enfriamiento
setting-population = Población
setting-mutation = Prob. de mutación
setting-limit = Límite de pasos
setting-usual = auto
local-more = Más ajustes
local-textbook = Tablero del libro, h = 17
local-textbook-population = Población del libro
setting-selection = Selección
selection-tournament = Selección por torneo
selection-roulette = Selección por aptitud
setting-parents = Primera generación
setting-random = al azar
trials-parents = una primera generación escrita
local-share = { $fitness } · { NUMERAL($chance, style: "percent") }
local-listing-size = Para un tablero pequeño
local-new-start = Otro inicio
local-run = Ejecutar
local-use = Usar { $method }
local-running = Buscando con { $n } reinas
local-cancelled = Se canceló la búsqueda.
local-too-large = El método «{ $method }» llega hasta { $max }×{ $max }.
local-keys-tab = Enfocar las casillas; Espacio mueve ahí una reina para definir el tablero inicial

local-pairs =
    { $h ->
        [one] { $h } par en ataque
       *[other] { $h } pares en ataque
    }
local-standing =
    { $how ->
       *[start] <b>{ local-pairs }.</b>
        [restart] <b>Reinicio, con { local-pairs }.</b>
        [down] <b>{ local-pairs }:</b> baja desde { $before }.
        [up] <b>{ local-pairs }:</b> sube desde { $before }.
        [same] <b>Aún { local-pairs }.</b>
    }
local-solved =
    { $n ->
        [1] <b>Resuelto:</b> nada puede atacar a una reina sola.
       *[other]
            <b>Resuelto:</b> ninguna de las { $n } reinas ataca a otra{ $event ->
                [start] , ya desde el inicio.
               *[other] .
            }
    }
local-at-limit =
    La búsqueda acaba en su límite de { $limit ->
        [one] { $limit } paso
       *[other] { $limit } pasos
    }{ $restarts ->
        [0] .
       *[other] , sin contar reinicios.
    } { $n ->
        [2] Con dos reinas no hay solución.
        [3] Con tres reinas no hay solución.
       *[other] Prueba un límite mayor u otros ajustes.
    }

local-scores = Cada casilla indica los pares que habría si la reina de su { $line ->
        [column] columna
       *[row] fila
    } fuera ahí.
local-best =
    { $ties ->
        [one] El mejor movimiento deja { $least }.
       *[other] Los { $ties } mejores movimientos dejan { $least }.
    }
local-sideways =
    Es una meseta: nada mejora, así que hace { $ties ->
        [one] el único movimiento lateral, que no empeora.
       *[other] uno de los { $ties } movimientos laterales, que no empeoran.
    }
local-plateau = Es una meseta: nada mejora y no dispone de movimientos laterales.
local-minimum = Es un mínimo local: todo movimiento empeora.
local-restarts = Se reinicia.
local-stuck = Se atasca.

local-conflicts =
    { $least ->
        [0] 0 conflictos
        [one] { $least } conflicto
       *[other] { $least } conflictos
    }
local-repairs =
    La reina atacada de { $queen } va a { $to }: { local-conflicts }, el mínimo de su { $line ->
        [column] columna.
       *[row] fila.
    }
local-stays =
    La reina atacada de { $queen } se queda, con { local-conflicts }: es el mínimo de su { $line ->
        [column] columna
       *[row] fila
    }.
local-cycling = Lleva mucho tiempo sin mejorar, así que se reinicia.

local-chance = { NUMERAL($chance, style: "percent", maximumSignificantDigits: 2) }
local-chance-under = < { local-chance }
local-chance-over = > { local-chance }
local-temperature = T = { NUMERAL($temperature, maximumSignificantDigits: 3) }
local-temperature-under = T < { NUMERAL($temperature, maximumSignificantDigits: 3) }
local-proposes =
    Propuesta: mover de { $queen } a { $to }, Δh = { NUMERAL($rise, signDisplay: "exceptZero") }. { $outcome ->
       *[free] No empeora, así que incluso con { $temperature } <b>se acepta.</b>
        [taken] Con { $temperature }, probabilidad { $odds }: <b>se acepta.</b>
        [refused] Con { $temperature }, probabilidad { $odds }: <b>se rechaza.</b>
    }

local-first-generation = El más apto de los { $population } tableros iniciales tiene { $fitness } de sus { $perfect } pares sin ataque.
local-crossing = Hijo de aptitud { $fitness }. Sus padres, con { $first } y { $second }, se cortan antes de la { $cut }
local-child = { local-crossing }, y nada muta.
local-mutant = { local-crossing }, y muta la { $mutated }.
local-fittest = Los { $shown } más aptos de { $population }; una solución tiene { $perfect }
local-member = Aptitud { $fitness }: { $columns }
local-relative =
    { $role ->
        [child] Hijo, { $fitness }
       *[other] Padre, { $fitness }
    }

local-chart = Pares en ataque, h
local-ending =
    { $stop ->
       *[solved] Resuelto en el paso { $last }
        [stuck] Atascado en el paso { $last }
        [limit] Sin resolver en el paso { $last }
    }
local-ending-restarts =
    { $stop ->
       *[solved] Resuelto
        [stuck] Atascado
        [limit] Sin resolver
    } en el paso { $steps }, tras { $restarts ->
        [one] { $restarts } reinicio
       *[other] { $restarts } reinicios
    }
local-frame = Cuadro { $box }
local-frame-of = Cuadro { $box } de { $total }
local-chart-spoken = De { $first } al inicio a { $end } en el paso { $last }

trials-title = { $runs } ensayos, cada uno con inicio al azar
trials-invitation = Una sola ejecución puede salir bien por azar. ¿Con qué frecuencia funcionan estos ajustes y en cuántos pasos?
trials-add =
    { $rows ->
        [0] Hacer { $runs } ensayos
       *[other] Añadir estos ajustes
    }
trials-change = Cambia el método o un ajuste y añádelo aquí para comparar.
trials-full = Se comparan hasta { $max } filas. Quita una para añadir otra.
trials-csv = Descargar CSV
trials-remove = Quitar esta fila
trials-row =
    { $count ->
        [0] { $method }, n = { $n }
       *[other] { $method }, n = { $n }, { $parts }
    }
trials-setting =
    { $name ->
        [sideways]
            { $value ->
                [one] { $value } lateral
               *[other] { $value } laterales
            }
        [restarts]
            { $value ->
                [one] { $value } reinicio
               *[other] { $value } reinicios
            }
        [temperature] T = { NUMERAL($value, maximumFractionDigits: 9) }
        [cooling] enfriamiento { NUMERAL($value, maximumFractionDigits: 9) }
        [population] población { $value }
        [mutation] mutación { NUMERAL($value, maximumFractionDigits: 9) }
       *[limit] límite { $value }
    }
trials-solved = Resueltos (IC del 95 %)
trials-if-solved = Pasos con éxito
trials-if-not = Sin éxito
trials-share = { NUMERAL($share, style: "percent", maximumFractionDigits: 1) }
trials-interval = ({ NUMERAL($low, maximumFractionDigits: 1) }–{ NUMERAL($high, maximumFractionDigits: 1) })
trials-mean = { NUMERAL($steps, maximumSignificantDigits: 3) }
trials-histogram = Ensayos por número de pasos
trials-bar =
    { $width ->
        [1] Pasos: { $from }.
       *[other] Pasos: de { $from } a { $to }.
    } Resueltos: { $solved }; sin resolver: { $unsolved }.
trials-key = Rayado: sin resolver. Elige una barra para repetir.
trials-steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
trials-trial =
    { $outcome ->
        [solved] Semilla { $seed } ✓
       *[unsolved] Semilla { $seed } ✗
    }
