import javascript from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "eslint.config.js"] },
  javascript.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
  { files: ["src/**", "tools/**"], rules: { "@typescript-eslint/explicit-function-return-type": "error" } },
);
