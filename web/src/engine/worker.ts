import { expose } from "comlink";

import * as ferz from "../../generated/ferz";

const api = {
  ...ferz,
  start(module: WebAssembly.Module): void {
    ferz.initSync({ module });
  },
};

export type Api = typeof api;

expose(api);
