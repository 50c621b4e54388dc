// The words for showing a table on another site.

export default {};
