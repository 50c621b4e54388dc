-- Why the computer took this person's place at a table of three or four, or NULL if it has not.
ALTER TABLE seats ADD COLUMN replaced TEXT;
