export default { why: "This server is for members only.", ownData: "Your data" };
