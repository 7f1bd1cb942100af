import { render } from "preact";

render(<h1>Vorhand</h1>, document.body);
