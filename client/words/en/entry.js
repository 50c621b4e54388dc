// The words of a club night before its start.

export default {};
