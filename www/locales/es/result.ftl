result = Resultado
result-copy = Copiar resultado
result-print = Imprimir
result-name = Nombre: ____________________
