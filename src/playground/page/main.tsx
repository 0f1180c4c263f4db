import "./styles/base.css";
import "./styles/shell.css";
import "./styles/messages.css";
import "./styles/components.css";
import "./styles/markdown.css";
import "./styles/composer.css";
import "./styles/dialogs.css";
import { render } from "preact";
import logo from "./logo.svg";
import { App } from "./shell/app.tsx";

document.querySelector("link[rel=icon]")?.setAttribute("href", logo);
render(<App />, document.body);
