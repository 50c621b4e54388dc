// The words that all who follow a club night need.

export default {};
