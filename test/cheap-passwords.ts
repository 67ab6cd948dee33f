// For servers inside a test's own process. Those that a test starts as a command hash at full cost.
import { HASH_COST } from "../src/server/accounts/passwords.ts";

Object.assign(HASH_COST, { memoryCost: 8, timeCost: 1 });
