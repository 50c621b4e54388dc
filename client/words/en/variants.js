// The words of a variant's table.

export default {};
