import { readFileSync, readdirSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const FOLDER = "explorer/page/scripts";
const FILES = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);

/** The names that a script declares at its top level. */
function declaredIn(file) {
  const source = readFileSync(file, "utf8");
  const declarations = source.matchAll(/^(?:const|class|function\*?) (\w+|\[[\w, ]+\])/gm);
  return [...declarations].flatMap(([, names]) => names.match(/\w+/g));
}

// The scripts share one scope, so each may use what the others declare, and may not declare it again.
export default FILES.map((file) => {
  const shared = FILES.filter((other) => other !== file).flatMap(declaredIn);
  return {
    files: [file],
    languageOptions: {
      ecmaVersion: 2022,
      sourceType: "script",
      globals: { ...globals.browser, ...Object.fromEntries(shared.map((name) => [name, false])) },
    },
    rules: {
      ...js.configs.recommended.rules,
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  };
});
