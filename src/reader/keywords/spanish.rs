use super::Keyword::*;
use super::Table;

pub const TABLE: Table = &[
    (
        NoSolution,
        "no hay soluci*|no hay ninguna|no hay forma*|no hay manera*|sin soluci*|no existe*|\
         no tiene soluci*|no se encontr*|no se ha encontrado|no se han encontrado|no se pud*|\
         no se puede*|no es posible|ninguna soluci*|imposible|irresoluble",
    ),
    (Solution, "soluci*|forma|manera|caso"),
    (
        Solutions,
        "soluciones|formas|maneras|configuraciones|combinaciones|tableros|posibilidades",
    ),
    (Total, "numero|cantidad|cuenta|contador|encontr*|hay"),
    (
        Measure,
        "tiempo|segundo*|milisegundo*|nodo*|pasos|llamadas|intentos|iteraciones|generaciones|\
         conflicto*|visitad*|explorad*|movimientos|memoria|unica*|fundamentales|primeras",
    ),
    (Size, "tamano"),
    (Queens, "reina|reinas|damas"),
    (
        Expected,
        "esperad*|se esperaba*|salida esperada|resultado esperado|respuesta esperada",
    ),
    (Output, "salida|resultado|respuesta|obtenid*|se obtuv*"),
    (
        Start,
        "inicial|tablero inicial|estado inicial|tablero vacio|antes",
    ),
    (
        Progress,
        "depura*|probando|intentando|colocando|quitando|retrocediendo|comprobando|paso|intento|\
         iteracion|generacion|nivel|parcial",
    ),
    (
        Crash,
        "excepcion|violacion de segmento|error de ejecucion|error en tiempo de ejecucion",
    ),
    (ExitCode, "codigo de salida|estado de salida"),
];
