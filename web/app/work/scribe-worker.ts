// The worker that runs wasm/scribe.

import { highlight, maths } from "../typeset.ts";
import { hostProgram } from "../worker/host.ts";

hostProgram({ services: () => ({ maths, highlight }) });
