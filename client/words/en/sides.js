// The words of a variant's result and score table.

export default {};
