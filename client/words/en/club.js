// The words for setting up a club night.

export default {};
