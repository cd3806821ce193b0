## The search tree

tree = Árbol de búsqueda
tree-legend-deadEnd = sin salida
tree-legend-solution = solución
tree-legend-fruitful = con soluciones
tree-legend-folded = más debajo
tree-root = El tablero vacío
tree-node-counted =
    { $count ->
        [one] Ir a { $square }: { $count } solución debajo
       *[other] Ir a { $square }: { $count } soluciones debajo
    }
tree-node =
    { $outcome ->
        [more] Ir a { $square }, con más a su lado
        [rejected] Ir a { $square }: atacada
        [deadEnd] Ir a { $square }: sin salida
        [solution] Ir a { $square }: una solución
       *[other] Ir a { $square }
    }
tree-level = reina { $depth }
