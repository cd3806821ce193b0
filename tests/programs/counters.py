class NQueens:
    def __init__(self, size):
        self.size = size
        self.rows = {}
        self.lines = collections.Counter()

    def keys(self, row, col):
        return ("col", col), ("sum", row + col), ("gap", row - col)

    def solve(self, *, row=0):
        if row == self.size:
            return [[self.rows[r] for r in range(self.size)]]
        found = []
        for col in range(self.size):
            if not any(self.lines[key] for key in self.keys(row, col)):
                self.rows[row] = col
                for key in self.keys(row, col):
                    self.lines[key] += 1
                found += self.solve(row=row + 1)
                for key in self.keys(row, col):
                    self.lines[key] -= 1
                del self.rows[row]
        return found
