export default { imprint: "Imprint", privacy: "Privacy" };
