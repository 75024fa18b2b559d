// The worker that runs wasm/scribe.

import { maths } from "../typeset.ts";
import { hostProgram } from "../worker/host.ts";

hostProgram({ services: () => ({ maths }) });
