export type FigureChoices = object;
