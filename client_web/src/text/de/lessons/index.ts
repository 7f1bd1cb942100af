import basics from "./basics";
import bidding from "./bidding";
import counting from "./counting";
import declaring from "./declaring";
import defending from "./defending";

export default { ...basics, ...bidding, ...declaring, ...defending, ...counting };
