import * as glue from '../../target/glue/diagnose.js';
import source from '../../target/glue/diagnose_bg.wasm';

glue.initSync({ module: source.bytes() });

export const { Examination, limits } = glue;
export type Examination = glue.Examination;
