export { think as default } from "./computer/think.ts";
