export { think } from "./computer/think.ts";
