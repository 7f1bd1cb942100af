import type en from "../en/legal-links";

export default { imprint: "Impressum", privacy: "Datenschutz" } satisfies typeof en;
