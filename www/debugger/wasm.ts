import * as glue from '../../target/diagnose/glue/nqueens.js';
import packed, { length } from '../../target/diagnose/glue/nqueens_bg.wasm';
import { unpacked } from '../engine/unpack.js';

glue.initSync({ module: unpacked(packed, length) });

export const { Examination, limits } = glue;
export type Examination = glue.Examination;
