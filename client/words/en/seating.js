// The words for taking and leaving the seats of a variant.

export default {};
